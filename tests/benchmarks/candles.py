"""The CPU that six guttering candles take."""

import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks import usual_way
from benchmarks.figures import Figure, cpu_time
from benchmarks.live import mock_board, order, rushlight
from benchmarks.real_process import cpu_by_thread
from benchmarks.wire import wire
from support.stand_in_pi import StandInPi

SECONDS, ROUNDS = 4, 5
TO_THE_HEIGHT_OF_DREAD = "; ".join(["set countdown 1", "tick"] * 30)


def share_of_a_core():
    return cpu_time(lambda: time.sleep(SECONDS)) / SECONDS


def ours():
    """The whole daemon."""
    with wire(takes_time=True), mock_board() as board, rushlight(board, None) as daemon:
        order(daemon, TO_THE_HEIGHT_OF_DREAD)
        assert daemon.evening.table.groups[0].countdown.dread == 7
        time.sleep(4)
        return share_of_a_core()


def usual():
    with mock_board() as board, usual_way.candles(board):
        return share_of_a_core()


def with_lgpio():
    with TemporaryDirectory() as folder, StandInPi(Path(folder)) as pi:
        pi.run()
        time.sleep(4)
        before = cpu_by_thread(pi.process.pid)
        time.sleep(SECONDS)
        return (sum(cpu_by_thread(pi.process.pid).values()) - sum(before.values())) / SECONDS


def figures():
    mine, theirs = map(median, zip(*((ours(), usual()) for _ in range(ROUNDS)), strict=True))
    return [
        Figure(
            "CPU with six candles guttering, on mock pins",
            f"{mine:.1%} of a core: {mine / theirs:.0%} of the baseline",
            f"{theirs:.1%}",
            "60%",
            mine <= 0.6 * theirs,
        ),
        Figure(
            "What the real lgpio adds, to pulse them and watch the pins",
            f"{with_lgpio() - mine:.1%} of a core",
            "",
            "",
            None,
        ),
    ]

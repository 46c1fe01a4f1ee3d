"""The disk fails. Play goes on, and the saving catches up."""

import sqlite3
import threading
import time
from contextlib import closing

import pytest

from rushlight.device.daemon.assembly import run_daemon
from rushlight.device.evening.change import Source
from rushlight.device.evening.dice_cup import DiceCup
from rushlight.hardware.clock import RealClock
from rushlight.hardware.sim.simulator import Simulator
from rushlight.rules import Join
from support.configs import REFERENCE
from support.playing import NERVE_ROLL, each, play
from support.screens import says, text_on

FAILING_DISKS = {
    "slow": lambda faults: faults.slow_disk(5),
    "full": lambda faults: faults.full_disk(),
    "read-only": lambda faults: faults.read_only_disk(),
}


@pytest.mark.parametrize("fail", FAILING_DISKS.values(), ids=FAILING_DISKS)
def test_a_failing_disk_is_announced_and_catches_up(kept, fail):
    kept.serial.read()
    fail(kept.faults)
    play(kept, f"{NERVE_ROLL}; wait 0.2")
    kept.assert_says("30", "NOT SAVED")
    kept.assert_says("NOT SAVED", pod=True)
    kept.serial.write("set Ben luck 3\r")
    kept.wait(1)
    heard = kept.serial.read().splitlines()
    assert "ok" not in heard
    assert any("NOT SAVED" in line for line in heard)

    kept.faults.mend_disk()
    kept.wait(5)
    assert "NOT SAVED" not in text_on(kept)
    assert kept.serial.read().splitlines().count("ok") == 1
    kept.faults.cut_power()
    assert (each(kept, "nerve"), each(kept, "luck")) == ([7, 10], [10, 3])
    play(kept, "undo; undo")
    assert (each(kept, "nerve"), each(kept, "luck")) == ([10, 10], [10, 10])


@pytest.mark.parametrize("fail", ["full", "read-only"])
def test_a_disk_that_fails_from_the_start_says_so_before_the_first_roll(kept, fail):
    FAILING_DISKS[fail](kept.faults)
    kept.faults.cut_power()
    kept.assert_says("NOT SAVED")
    play(kept, f"{NERVE_ROLL}; evening same; set Ben luck 3")
    kept.faults.mend_disk()
    kept.wait(1.5)
    assert "NOT SAVED" not in text_on(kept)
    kept.faults.cut_power()
    assert (each(kept, "nerve"), each(kept, "luck")) == ([7, 10], [10, 3])


def test_a_folder_that_cannot_be_made_yet(make_gadget, tmp_path, monkeypatch):
    def read_only(*_, **__):
        raise OSError(30, "Read-only file system")

    with monkeypatch.context() as patch:
        patch.setattr("pathlib.Path.mkdir", read_only)
        first = make_gadget(state=tmp_path / "state")
        play(first, "join Ada; wait 2")
        first.assert_says("NOT SAVED")
    with make_gadget(state=tmp_path / "state") as second:
        second.send("join Ben")
        first.wait(2)
        first.assert_says("NOT SAVED")
    play(first, "wait 2; join Cy")
    first.faults.cut_power()
    assert each(first, "name") == ["Ada", "Cy"]
    with closing(sqlite3.connect(tmp_path / "state" / "journal.sqlite3")) as journal:
        assert "Ben" in str(journal.execute("SELECT events FROM entries").fetchall())


def test_on_real_threads_the_flames_burn_and_play_goes_on_while_a_commit_hangs(tmp_path):
    hung, mended = threading.Event(), threading.Event()

    class Hanging(sqlite3.Connection):
        def executemany(self, sql, rows):
            if threading.current_thread() is not threading.main_thread():
                hung.set()
                mended.wait()
            return super().executemany(sql, rows)

    def connect(*arguments, **options):
        return sqlite3.connect(*arguments, factory=Hanging, **options)

    config, clock = REFERENCE, RealClock()
    with closing(clock.loop("pins")) as pins:
        board = Simulator(config.wiring, pins)
        with run_daemon(config, board, clock, DiceCup(), tmp_path, host_page=None, connect=connect) as daemon:
            try:
                daemon.evening.loop.soon(lambda: daemon.evening.play(Join("Ada"), Source.KEYS))
                assert hung.wait(30)
                duties, deadline = set(), time.monotonic() + 30
                while len(duties) < 10 or not says(board.panels["table screen"].picture(), "NOT SAVED"):
                    assert time.monotonic() < deadline
                    duties.add(board.candle_duties()[0])
                    time.sleep(0.01)
            finally:
                mended.set()

"""Wires fall out, disks fail and code has bugs. Play goes on."""

import sqlite3
import threading
import time
from contextlib import closing

import pytest

from rushlight.device.daemon.assembly import run_daemon
from rushlight.device.evening.dice_cup import DiceCup
from rushlight.device.testing import Refusal
from rushlight.hardware.clock import RealClock
from rushlight.hardware.sim.simulator import Simulator
from rushlight.hardware.sim.virtual_clock import InjectedFault
from rushlight.rules import Join
from support.configs import REFERENCE
from support.playing import THREE_MATCH, each, group, play
from support.screens import is_blank, says, text_on

ROLL = f"{THREE_MATCH}; tap key1; tap seat1"
SPI = """
[screen]
bus = "spi"
dc = 25
[table]
seats = 2
pod = "none"
[pins]
seats = [4, 17]
keys = [5, 6, 16, 20]
green = 22
"""


@pytest.fixture
def kept(make_gadget, tmp_path):
    gadget = make_gadget(state=tmp_path / "state")
    play(gadget, "join Ada; join Ben")
    return gadget


@pytest.mark.parametrize("pod", [False, True])
@pytest.mark.parametrize("at_the_start", [False, True])
def test_a_screen_that_is_unplugged(kept, pod, at_the_start):
    kept.faults.unplug_screen(pod=pod)
    if at_the_start:
        kept.faults.cut_power()
    play(kept, f"{ROLL}; tap tick")
    assert each(kept, "nerve") == [7, 10]
    assert is_blank(kept.screen(pod=pod))
    assert not is_blank(kept.screen(pod=not pod))
    kept.wait(20)
    kept.faults.plug_in_screen(pod=pod)
    kept.wait(8)
    kept.assert_says("COUNTDOWN" if pod else "Ada", pod=pod)


@pytest.mark.parametrize("config", ["", 'screen.controller = "sh1106"', SPI])
def test_a_screen_that_loses_power_without_an_error(make_gadget, config):
    gadget = make_gadget(config)
    play(gadget, "join Ada; wait 10")
    picture = gadget.screen()
    gadget.faults.blink_screen()
    assert is_blank(gadget.screen())
    gadget.wait(8)
    assert gadget.screen().tobytes() == picture.tobytes()


def test_a_chattering_switch_rolls_nothing_and_blocks_nobody(four):
    for switch in ("seat2", "tick", "key3"):
        four.faults.chatter(switch, 2)
    play(four, f"{ROLL}; wait 3")
    assert (each(four, "nerve"), each(four, "luck")) == ([7, 10, 10, 10], [10] * 4)
    assert group(four)["countdown"] == 10


def test_a_tick_that_chatters_as_it_closes_and_opens_ticks_once(four):
    four.secret_dice(1, 1, 2, 2, 3, 3, 4, 4, 5, 6)
    four.press("tick", bounces=20)
    four.wait(0.2)
    four.release("tick", bounces=20)
    four.wait(0.2)
    assert group(four)["countdown"] == 8


def test_a_switch_that_is_stuck_from_the_start(kept):
    play(kept, "press seat2; press key3; wait 0.1")
    kept.faults.cut_power()
    play(kept, f"press seat2; press key3; wait 30; {ROLL}")
    assert (each(kept, "nerve"), each(kept, "luck")) == ([7, 10], [10, 10])


@pytest.mark.parametrize("lag", [0, 0.4])
def test_six_seats_in_one_millisecond(kept, lag):
    play(kept, "join Cy; join Dee; join Eve; join Fay; tap key1")
    kept.faults.slow_disk(lag)
    for lost in range(2, 8):
        kept.dice(*[6] * lost, *[1, 2, 3, 4, 5, 1, 2, 3][: 10 - lost])
    for seat in range(1, 7):
        kept.press(f"seat{seat}")
        kept.wait(0.0001)
    kept.wait(1)
    assert each(kept, "nerve") == [8, 7, 6, 5, 4, 3]
    kept.faults.cut_power()
    play(kept, "undo; " * 5)
    assert each(kept, "nerve") == [8, 10, 10, 10, 10, 10]


FAILING_DISKS = {
    "slow": lambda faults: faults.slow_disk(5),
    "full": lambda faults: faults.full_disk(),
    "read-only": lambda faults: faults.read_only_disk(),
}


@pytest.mark.parametrize("fail", FAILING_DISKS.values(), ids=FAILING_DISKS)
def test_a_failing_disk_is_announced_and_catches_up(kept, fail):
    kept.serial.read()
    fail(kept.faults)
    play(kept, f"{ROLL}; wait 0.2")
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
    play(kept, f"{ROLL}; evening same; set Ben luck 3")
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
        with run_daemon(
            config, board, clock, DiceCup().dice, tmp_path, host_page=None, connect=connect
        ) as desk:
            try:
                desk.loop.soon(lambda: desk.evening.play(Join("Ada")))
                assert hung.wait(30)
                duties, deadline = set(), time.monotonic() + 30
                while len(duties) < 10 or not says(board.panels["table screen"].picture(), "NOT SAVED"):
                    assert time.monotonic() < deadline
                    duties.add(board.candle_duties()[0])
                    time.sleep(0.01)
            finally:
                mended.set()


def assert_logged_without_secrets(caplog):
    assert "unexpected InjectedFault" in caplog.text
    assert "dice=" not in caplog.text


def test_a_crash_in_a_roll(four, caplog):
    before = four.state()
    four.faults.crash("command")
    play(four, ROLL)
    assert four.state() == before
    four.assert_says("try again")
    four.tap("seat1")
    assert each(four, "nerve") == [7, 10, 10, 10]
    assert_logged_without_secrets(caplog)


def test_a_crash_half_way_through_a_tick(four, caplog):
    play(four, "give Ash lantern")
    before = four.state()
    four.faults.crash("command")
    assert four.serial.send("tick")[-1].startswith("error: A fault")
    assert four.state() == before
    assert four.serial.send("tick")[-1] == "ok"
    assert_logged_without_secrets(caplog)


def test_a_crash_while_catching_up_does_not_end_the_saving(kept, monkeypatch, caplog):
    def crash(entries, _):
        raise InjectedFault(entries)

    kept.faults.full_disk()
    kept.send("set Ben luck 3")
    kept.faults.mend_disk()
    with monkeypatch.context() as patch:
        patch.setattr("rushlight.device.evening.journal.journal.rows_of", crash)
        kept.wait(3)
    kept.wait(1)
    kept.faults.cut_power()
    assert each(kept, "luck") == [10, 3]
    assert_logged_without_secrets(caplog)


def test_a_crash_in_a_screen(four, caplog):
    four.faults.crash("screen")
    four.assert_says("SCREEN FAULT")
    play(four, f"{ROLL}; wait 1")
    four.assert_says("30")
    assert_logged_without_secrets(caplog)


def test_a_crash_in_a_callback(four, caplog):
    before = four.state()
    four.faults.crash("callback")
    four.tap("tick")
    assert four.state() == before
    play(four, ROLL)
    assert each(four, "nerve") == [7, 10, 10, 10]
    assert_logged_without_secrets(caplog)


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda faults: faults.crash("scren"), "did you mean screen"),
        (lambda faults: faults.chatter("seat9", 1), "no switch"),
        (lambda faults: faults.chatter("seat1", 1e9), "600"),
        (lambda faults: faults.slow_disk(-1), "0 or more"),
    ],
)
def test_a_fault_that_makes_no_sense(gadget, mistake, words):
    with pytest.raises(Refusal, match=words):
        mistake(gadget.faults)

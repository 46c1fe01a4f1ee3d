"""Wires fall out, disks fail and code has bugs. Play goes on."""

import pytest

from rushlight.hardware.sim.virtual_clock import InjectedFault
from support.playing import NERVE_ROLL, each, group, play
from support.screens import is_blank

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


@pytest.mark.parametrize("pod", [False, True])
@pytest.mark.parametrize("at_the_start", [False, True])
def test_a_screen_that_is_unplugged(kept, pod, at_the_start):
    kept.faults.unplug_screen(pod=pod)
    if at_the_start:
        kept.faults.cut_power()
    play(kept, f"{NERVE_ROLL}; tap tick")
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
    play(four, f"{NERVE_ROLL}; wait 3")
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
    play(kept, f"press seat2; press key3; wait 30; {NERVE_ROLL}")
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


def assert_logged_without_secrets(caplog):
    assert "unexpected InjectedFault" in caplog.text
    assert "dice=" not in caplog.text


def test_a_crash_in_a_roll(four, caplog):
    before = four.state()
    four.faults.crash("command")
    play(four, NERVE_ROLL)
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
    play(four, f"{NERVE_ROLL}; wait 1")
    four.assert_says("30")
    assert_logged_without_secrets(caplog)


def test_a_crash_in_a_callback(four, caplog):
    before = four.state()
    four.faults.crash("callback")
    four.tap("tick")
    assert four.state() == before
    play(four, NERVE_ROLL)
    assert each(four, "nerve") == [7, 10, 10, 10]
    assert_logged_without_secrets(caplog)

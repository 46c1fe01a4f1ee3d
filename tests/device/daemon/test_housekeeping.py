"""The self-test and Shut down, from the Keeper's menu."""

import pytest

from rushlight.device.testing import Refusal
from support.playing import THREE_MATCH, each, play
from support.screens import is_blank, text_on


def test_the_self_test_borrows_everything_and_rolls_nothing(four):
    before = four.state()
    four.choose("Self-test")
    four.assert_says("TABLE SCREEN")
    four.assert_says("POD SCREEN", pod=True)
    play(four, "tap key1; wait 2.5")
    assert four.candles() == [0, 1, 0, 0, 0, 0]
    play(four, "wait 10; tap key1; tap seat1; turn 2; tap tick")
    four.assert_says("TICK")
    play(four, "press danger; wait 8; release danger; wait 1")
    assert four.state() == before
    four.assert_says("COUNTDOWN", pod=True)
    assert min(four.candles()) > 0.5
    play(four, f"{THREE_MATCH}; tap key1; tap seat1")
    assert each(four, "nerve") == [7, 10, 10, 10]


def test_shut_down_saves_says_when_to_unplug_and_goes_dark(kept):
    kept.faults.slow_disk(4)
    kept.send("set Ben luck 3")
    kept.wait(0.5)
    kept.choose("Shut down", "Yes, unsaved")
    kept.assert_says("SAVING")
    play(kept, "tap key1; tap seat1; wait 3")
    kept.assert_says("ALL SAVED", "Unplug 15 s after")
    kept.wait(5)
    assert is_blank(kept.screen())
    assert max(kept.candles()) == 0
    with pytest.raises(Refusal, match="has shut down"):
        kept.send("tick")
    kept.faults.cut_power()
    assert (each(kept, "nerve"), each(kept, "luck")) == ([10, 10], [10, 3])


def test_shut_down_does_not_claim_to_have_saved_on_a_full_disk(kept):
    kept.faults.full_disk()
    play(kept, "set Ben luck 3; wait 1")
    kept.choose("Shut down", "Yes, unsaved")
    kept.wait(6)
    kept.assert_says("NOT SAVED", "Unplug 15 s after")
    assert "ALL SAVED" not in text_on(kept)
    kept.wait(5)
    assert is_blank(kept.screen())


def test_one_push_too_many_does_not_shut_down(four):
    four.choose("Shut down")
    play(four, "tap knob; wait 20")
    four.assert_says("Ash")

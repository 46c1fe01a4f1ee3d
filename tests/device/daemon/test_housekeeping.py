"""The self-test and Shut down, from the Keeper's menu."""

import pytest

from rushlight.device.testing import Refusal
from support.playing import THREE_MATCH, choose, each, play
from support.reading import is_blank, shows


@pytest.fixture
def kept(build, tmp_path):
    gadget = build(state=tmp_path / "state")
    play(gadget, "join Ada; join Ben")
    return gadget


def test_the_self_test_borrows_everything_and_rolls_nothing(four):
    before = four.state()
    choose(four, "Self-test")
    assert shows(four.screen(), "TABLE SCREEN")
    assert shows(four.screen(pod=True), "POD SCREEN")
    play(four, "tap key1; wait 2.5")
    assert four.candles() == [0, 1, 0, 0, 0, 0]
    play(four, "wait 10; tap key1; tap seat1; turn 2; tap tick")
    assert shows(four.screen(), "TICK")
    play(four, "press danger; wait 8; release danger; wait 1")
    assert four.state() == before
    assert shows(four.screen(pod=True), "COUNTDOWN")
    assert min(four.candles()) > 0.5
    play(four, f"{THREE_MATCH}; tap key1; tap seat1")
    assert each(four, "nerve") == [7, 10, 10, 10]


def test_shut_down_saves_says_when_to_unplug_and_goes_dark(kept):
    kept.faults.slow_disk(4)
    kept.send("set Ben luck 3")
    kept.wait(0.5)
    choose(kept, "Shut down", "Yes, unsaved")
    assert shows(kept.screen(), "SAVING")
    play(kept, "tap key1; tap seat1; wait 3")
    assert shows(kept.screen(), "ALL SAVED", "Unplug 15 s after")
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
    choose(kept, "Shut down", "Yes, unsaved")
    kept.wait(6)
    assert shows(kept.screen(), "NOT SAVED", "Unplug 15 s after")
    assert not shows(kept.screen(), "ALL SAVED")
    kept.wait(5)
    assert is_blank(kept.screen())


def test_one_push_too_many_does_not_shut_down(four):
    choose(four, "Shut down")
    play(four, "tap knob; wait 20")
    assert shows(four.screen(), "Ash")

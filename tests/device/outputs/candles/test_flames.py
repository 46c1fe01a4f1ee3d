from itertools import combinations
from statistics import correlation, fmean

import pytest

from rushlight.device.testing import Candlelight
from rushlight.rules.darkness.dread import MOST_DREAD
from support.playing import group, play, turn_to


def raise_dread(gadget, level):
    tick_until(gadget, level)
    gadget.wait(5)


def tick_until(gadget, level):
    """Dread lands on exactly `level`, and no time passes."""
    for _ in range(200):
        if (dread := group(gadget)["dread"]) == level:
            return
        gadget.send("tick" if dread < level else "undo")
    raise AssertionError(f"dread never reached {level}")


class Photometer:
    """Reads the candles' pins at every frame, with no gap between one step and the next."""

    def __init__(self, gadget):
        self._gadget = gadget
        self._frames = []

    def watch(self, seconds):
        self._frames += zip(*(candle.duties for candle in self._gadget.watch_candles(seconds)), strict=True)

    def play(self, script, seconds_each):
        for line in script.split(";"):
            self._gadget.send(line)
            self.watch(seconds_each)

    def choose(self, label):
        self.play("press knob; release knob", 0.04)
        turn_to(self._gadget, label)
        self.play("press knob; release knob", 0.04)

    def most_flashes(self):
        """In any second, of any one candle or of all of them together."""
        traces = [*zip(*self._frames, strict=True), [fmean(frame) for frame in self._frames]]
        return max(Candlelight(trace).flashes for trace in traces)


def test_flames_sink_and_gutter_as_dread_rises(four):
    calm = four.watch_candles(20)
    raise_dread(four, 3)
    uneasy = four.watch_candles(20)
    raise_dread(four, 7)
    for early, middle, late in zip(calm, uneasy, four.watch_candles(20), strict=True):
        assert early.mean > 0.8 > middle.mean > late.mean
        assert early.flicker < middle.flicker < late.flicker
        assert late.flicker > max(0.005, 8 * early.flicker)


def test_each_flame_is_its_own(four):
    raise_dread(four, 7)
    duties = [candle.duties for candle in four.watch_candles(30)]
    assert max(correlation(*pair) for pair in combinations(duties, 2)) < 0.5


def test_an_encounter_blows_them_out_then_embers_glow_and_they_relight_one_by_one(four):
    four.hold("danger")
    assert four.candles() == [0] * 6
    four.wait(5)
    assert all(0 < duty < 0.05 for duty in four.candles())
    four.tap("danger")
    relit_at = [
        next(at for at, duty in enumerate(candle.duties) if duty > 0.5) for candle in four.watch_candles(5)
    ]
    assert relit_at == sorted(set(relit_at))


def test_in_cthulhu_dark_each_follows_its_owner(four):
    play(four, "game cthulhu-dark; set Bram insanity 3; set Crow insanity 5; wait 5")
    ash, bram, crow, *_ = (candle.flicker for candle in four.watch_candles(20))
    assert ash < bram < crow


def test_one_burns_alone_for_the_last_scene(four):
    play(four, "set Bram insanity 6; wait 2")
    assert [duty > 0.8 for duty in four.candles()] == [False, True, False, False, False, False]
    assert sorted(four.candles())[-2] < 0.1
    play(four, "retire Bram; wait 2")
    assert min(four.candles()) > 0.8


def test_undo_restores_dread(four):
    play(four, "secret-dice 1 1 1 1 1 1 1 1 2 3; tick; wait 5")
    assert max(four.candles()) < 0.82
    play(four, "undo; wait 5")
    assert min(four.candles()) > 0.82


@pytest.mark.parametrize("from_menu", [False, True])
def test_steady_flames_show_dread_by_brightness_alone(make_gadget, from_menu):
    gadget = make_gadget("" if from_menu else "candles.steady = true")
    if from_menu:
        gadget.choose("Steady the flames")
    bright = gadget.candles()[0]
    raise_dread(gadget, 7)
    (level,) = set(gadget.watch_candles(3)[0].duties)
    assert level < bright / 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "steady"), [*((level, False) for level in range(MOST_DREAD + 1)), (0, True), (MOST_DREAD, True)]
)
def test_three_flashes_a_second_at_most_at_each_dread_and_through_each_change(four, level, steady):
    if steady:
        four.choose("Steady the flames")
    raise_dread(four, max(0, level - 1))
    meter = Photometer(four)
    meter.watch(1)
    tick_until(four, level)
    meter.watch(3 if steady else 10)
    for script, seconds_each in [
        ("undo; redo" if level else "tick; undo", 1.5),
        ("danger; safe", 2),
        ("set Ash insanity 6; undo", 1),
        # Bram's candle is blown out, relights with no dread, and leaps back to the party's.
        ("split Bram; encounter Bram; safe Bram; merge", 1.5),
        ("encounter; undo; redo; safe", 2),
    ]:
        assert group(four)["dread"] == level
        meter.play(script, seconds_each)
    meter.watch(1.5)
    assert 0 < meter.most_flashes() <= 3


@pytest.mark.slow
@pytest.mark.parametrize("level", [0, MOST_DREAD])
def test_three_flashes_a_second_at_most_under_a_keeper_who_cannot_keep_still(four, level):
    raise_dread(four, level)
    meter = Photometer(four)
    for script in ["encounter; undo", "set Ash insanity 6; undo", "danger; safe", "tick; undo"]:
        meter.play(";".join([script] * 8), 0.12)
        meter.watch(1)
    assert 0 < meter.most_flashes() <= 3


@pytest.mark.slow
@pytest.mark.parametrize("level", range(MOST_DREAD + 1))
def test_three_flashes_a_second_at_most_as_the_flames_are_steadied_and_let_go(four, level):
    """The only change with no fade. From dread 5 up, it is the limiter that keeps this within bounds."""
    raise_dread(four, level)
    meter = Photometer(four)
    for label in ["Steady the flames", "Let flames flicker"] * 4:
        meter.choose(label)
    assert meter.most_flashes() <= 3


def test_three_flashes_a_second_at_most_as_insanity_rises_to_a_last_scene(four):
    four.send("game cthulhu-dark")
    meter = Photometer(four)
    meter.play(";".join(f"set Ash insanity {insanity}" for insanity in range(2, 7)), 4)
    meter.play("undo; redo; retire Ash", 2)
    assert 0 < meter.most_flashes() <= 3


def test_in_a_split_party_each_follows_its_own_group(four):
    play(four, "split Bram; wait 1; encounter Bram; wait 1")
    assert [duty == 0 for duty in four.candles()] == [False, True, False, False, False, False]

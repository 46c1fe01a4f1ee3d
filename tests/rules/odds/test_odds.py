"""The odds against icepool, which is given the rules afresh here and shares no code with Rushlight."""

import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from functools import cache

import icepool
import pytest
from icepool import d6

from rushlight.rules import Refusal, Settings
from rushlight.rules.odds.pool_outcomes import _sums_by_loss, pool_outcomes
from rushlight.rules.odds.pools import _falling_short, countdown_odds, harm_odds, sum_odds, task_chance
from rushlight.rules.odds.small_rolls import action_odds, insanity_rolls_to_go, success_odds
from rushlight.rules.state.injury import Band
from rushlight.rules.state.settings import Erosion
from support.playing import play

USUAL = Settings()
every_rule = pytest.mark.parametrize("rule", Erosion)
SLOW_WORK = (_falling_short, _sums_by_loss, sum_odds)


def forget_the_odds():
    for each in SLOW_WORK:
        each.cache_clear()


@cache
def oracle(dice, rule):
    """The sum and the dice left."""

    def outcome(faces):
        sets = [faces.count(face) for face in range(1, 7) if faces.count(face) > 1]
        if rule == "ones" or dice == 1:
            left = dice - faces.count(1)
        elif rule == "all-matches":
            left = dice - sum(sets)
        else:
            left = dice - max(sets, default=0)
            left += left == 1
        return sum(faces), left

    return d6.pool(dice).expand().map(outcome, star=False)


@every_rule
@pytest.mark.parametrize("dice", [1, 2, 3, 6, 7, 12])
def test_every_outcome_of_a_pool(dice, rule):
    ours = {
        (total, left): ways
        for left, sums in pool_outcomes(dice, rule).items()
        for total, ways in sums.items()
    }
    theirs = oracle(dice, rule)
    assert {key: Fraction(ways, 6**dice) for key, ways in ours.items()} == {
        key: theirs.probability(key) for key in theirs
    }


@every_rule
def test_twenty_dice_lose_no_roll_in_the_packing(rule):
    assert sum(sum(sums.values()) for sums in pool_outcomes(20, rule).values()) == 6**20


@every_rule
@pytest.mark.parametrize(("dice", "difficulty"), [(1, 7), (2, 20), (4, 33), (7, 50), (3, 64), (3, 65)])
def test_tasks(dice, difficulty, rule):
    def roll(progress, left):
        if progress >= difficulty or not left:
            return progress, left
        return oracle(left, rule).map(
            lambda total, after: (min(difficulty, progress + total), after), star=True
        )

    end = icepool.Die([(0, dice)]).map(roll, star=True, repeat=difficulty)
    expected = end.marginals[0].probability(difficulty)
    assert task_chance(dice, difficulty, Settings(erosion=rule)) == pytest.approx(float(expected), abs=1e-14)


def test_the_slimmest_chance_keeps_its_digits():
    reaching = [Fraction(1)] * 7
    for _ in range(499):
        reaching.append(sum(reaching[-6:-1]) / 6)
    assert task_chance(1, 500, USUAL) == pytest.approx(float(reaching[-1]), rel=1e-12, abs=0)


def test_threads_that_ask_at_once_get_the_same_answers():
    questions = [(dice, difficulty, USUAL) for dice in (12, 5, 9, 2) for difficulty in (300, 40, 500, 70)]
    expected = [task_chance(*question) for question in questions]
    forget_the_odds()
    usual_interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(8) as threads:
            assert list(threads.map(lambda question: task_chance(*question), questions)) == expected
    finally:
        sys.setswitchinterval(usual_interval)


@pytest.mark.parametrize("resumed_with", [20, 10])
def test_the_knob_finds_every_chance_already_worked_out(make_gadget, tmp_path, resumed_with):
    with make_gadget("rules.pool_dice = 20", state=tmp_path) as gadget:
        play(gadget, "game both; join Ada; join Ben; set Ada luck 19; set Ben nerve 13")
    forget_the_odds()
    gadget = make_gadget(f"rules.pool_dice = {resumed_with}", state=tmp_path)
    gadget.wait(1)
    worked_out = [each.cache_info().misses for each in SLOW_WORK]
    play(gadget, "turn 1; " * 100 + "tap knob; turn -1; turn 3")
    gadget.assert_says("HARM 30", pod=True)
    assert gadget.state()["task"]["difficulty"] == 500
    assert [each.cache_info().misses for each in SLOW_WORK] == worked_out


@every_rule
def test_the_countdown(rule):
    def tick(dice):
        return oracle(dice, rule).marginals[1] if dice else 0

    ours = countdown_odds(8, Settings(erosion=rule))
    assert ours.mean_ticks == icepool.Die([8]).mean_time_to_absorb(tick)
    assert ours.empty_by[4] == icepool.Die([8]).map(tick, repeat=5).probability(0)


@pytest.mark.parametrize(("luck", "severity"), [(0, 15), (3, 60), (10, 50), (20, 99)])
def test_harm(luck, severity):
    left = severity - luck @ d6
    theirs = left.map(lambda rest: sum(rest >= edge for edge in (1, 15, 30, 50)))
    assert harm_odds(luck, severity, USUAL) == {band: theirs.probability(int(band)) for band in Band}


@pytest.mark.parametrize(("against", "bonus"), [(7, 0), (11, 4), (9, -3)])
def test_success_rolls(against, bonus):
    miss = against - (2 @ d6 + bonus)
    theirs = miss.map(lambda by: sum(by >= edge for edge in (1, 2, 4, 5)))
    assert list(success_odds(against, bonus).values()) == [theirs.probability(index) for index in range(5)]


@pytest.mark.parametrize("dice", [1, 2])
def test_actions(dice):
    ours, best = action_odds(dice, True, USUAL), d6.highest(dice + 1)
    assert ours.degrees == {face: best.probability(face) for face in range(1, 7)}
    assert ours.failure_die_wins == (d6 > best).probability(True)
    assert ours.risk_triggers == (d6 > d6.highest(dice)).probability(True)


def test_the_figures_that_the_manual_quotes():
    ten = countdown_odds(10, USUAL)
    means = [round(float(countdown_odds(dice, USUAL).mean_ticks), 2) for dice in (4, 6, 10, 20)]
    assert means == [7.35, 8.46, 9.75, 11.70]
    assert [ten.percentile(percent) for percent in (10, 50, 90)] == [4, 8, 17]
    assert round(float(ten.ticks_at[2] / ten.mean_ticks), 3) == 0.597
    assert [round(task_chance(2, difficulty, USUAL), 3) for difficulty in (20, 30)] == [0.658, 0.509]
    assert round(float(harm_odds(10, 30, USUAL)[Band.NONE]), 3) == 0.843
    assert [action_odds(dice, True, USUAL).risk_triggers for dice in (0, 1, 2)] == [
        1,
        Fraction(5, 12),
        Fraction(55, 216),
    ]
    assert action_odds(2, True, USUAL).failure_die_wins == Fraction(25, 144)
    assert insanity_rolls_to_go()[1] == Fraction(137, 10)


def test_more_dice_is_not_always_better():
    three, four, five, six = (countdown_odds(dice, USUAL).mean_ticks for dice in (3, 4, 5, 6))
    assert three > four
    assert five > six


@pytest.mark.parametrize(("dice", "difficulty"), [(21, 30), (10, 501), (10**9, 10**9), (-1, 5), (5, 0)])
def test_beyond_the_limits_it_refuses(dice, difficulty):
    with pytest.raises(Refusal):
        task_chance(dice, difficulty, USUAL)

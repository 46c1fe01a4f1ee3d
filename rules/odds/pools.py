"""The odds of tasks, harm and the Countdown."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from operator import mul

from rushlight.rules.darkness.injury import WORST_SEVERITY, Band, band_of
from rushlight.rules.odds.pool_outcomes import pool_outcomes
from rushlight.rules.refusal import require_between
from rushlight.rules.settings import HARDEST, MOST_DICE, Erosion, Settings

_LARGEST_SUM = 6 * MOST_DICE


class _TaskCurves:
    """For each pool size, the chance of finishing each difficulty, worked out only as far as it is asked for.

    These are floats, good to about 1e-15: as fractions they would have hundreds of digits.
    """

    def __init__(self, rule: Erosion) -> None:
        self._rule = rule
        self._curves: list[list[float]] = []

    def chance(self, dice: int, difficulty: int) -> float:
        # Each curve starts with the difficulties below 1, which are already met.
        while len(self._curves) <= dice:
            self._curves.append([1.0] * _LARGEST_SUM)
        for size in range(dice + 1):
            self._extend(size, _LARGEST_SUM + difficulty)
        return min(1.0, self._curves[dice][_LARGEST_SUM + difficulty - 1])

    def _extend(self, dice: int, length: int) -> None:
        curve = self._curves[dice]
        for at in range(len(curve), length):
            curve.append(
                sum(
                    sum(map(mul, chances, self._curves[left][at - highest : at]))
                    for left, highest, chances in _steps(dice, self._rule)
                )
            )


@cache
def _steps(dice: int, rule: Erosion) -> list[tuple[int, int, list[float]]]:
    """For each number of dice left: the highest sum, and the chance of each sum from there down."""
    outcomes = pool_outcomes(dice, rule) if dice else {}
    return [
        (left, max(sums), [sums.get(total, 0) / 6**dice for total in range(max(sums), min(sums) - 1, -1)])
        for left, sums in outcomes.items()
    ]


_task_curves = cache(_TaskCurves)


def prepare(settings: Settings) -> None:
    """Do the slow part of `task_chance` and `harm_odds` ahead of time. Any thread may."""
    for dice in range(settings.pool_dice + 1):
        _steps(dice, settings.erosion)
        sum_odds(dice)


def task_chance(dice: int, difficulty: int, settings: Settings) -> float:
    """That a pool finishes a task before it is empty, with no rest on the way."""
    require_between("A pool", dice, 0, MOST_DICE)
    require_between("A difficulty", difficulty, 1, HARDEST)
    return float(_task_curves(settings.erosion).chance(dice, difficulty))


@cache
def sum_odds(dice: int) -> Mapping[int, Fraction]:
    ways: defaultdict[int, int] = defaultdict(int)
    for sums in pool_outcomes(dice, Erosion.ONES).values():
        for total, count in sums.items():
            ways[total] += count
    return {total: Fraction(ways[total], 6**dice) for total in sorted(ways)}


def harm_odds(luck: int, severity: int, settings: Settings) -> dict[Band, Fraction]:
    """Of each band of injury, after soaking with that much Luck."""
    require_between("A pool", luck, 0, MOST_DICE)
    require_between("A severity", severity, 1, WORST_SEVERITY)
    odds = dict.fromkeys(Band, Fraction(0))
    for total, chance in sum_odds(luck).items():
        odds[band_of(severity - total, settings.injury_bands)] += chance
    return odds


@dataclass(frozen=True)
class CountdownOdds:
    ticks_at: dict[int, Fraction]
    """The Ticks that it spends at each size, on average."""
    empty_by: list[Fraction]
    """The chance that it is empty after 1, 2, 3... Ticks, until that reaches 99%."""

    @property
    def mean_ticks(self) -> Fraction:
        return sum(self.ticks_at.values(), Fraction(0))

    def percentile(self, percent: int) -> int:
        return next(ticks for ticks, chance in enumerate(self.empty_by, 1) if 100 * chance >= percent)


def countdown_odds(dice: int, settings: Settings) -> CountdownOdds:
    require_between("The Countdown", dice, 1, MOST_DICE)
    falls = {
        size: {
            left: Fraction(sum(sums.values()), 6**size)
            for left, sums in pool_outcomes(size, settings.erosion).items()
        }
        for size in range(dice, 0, -1)
    }
    ticks_at: dict[int, Fraction] = {}
    for size, fall in falls.items():
        arrivals = sum(
            (ticks * falls[above].get(size, 0) for above, ticks in ticks_at.items()), Fraction(size == dice)
        )
        ticks_at[size] = arrivals / (1 - fall.get(size, 0))

    sizes, empty_by = {dice: Fraction(1)}, [Fraction(0)]
    while empty_by[-1] < Fraction(99, 100):
        following: defaultdict[int, Fraction] = defaultdict(Fraction)
        for size, chance in sizes.items():
            for left, step in falls[size].items():
                following[left] += chance * step
        empty_by.append(empty_by[-1] + following.pop(0, 0))
        sizes = following
    return CountdownOdds(ticks_at, empty_by[1:])

"""Every way in which a pool can fall, counted without listing them: twenty dice have 6**20."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from math import comb

from rushlight.rules.darkness.erosion import eroded
from rushlight.rules.odds.packing import BITS, unpack
from rushlight.rules.state.settings import Erosion


def pool_outcomes(dice: int, rule: Erosion) -> Mapping[int, Mapping[int, int]]:
    """For each number of dice left, and then each sum, how many of the 6**dice rolls give it."""
    return {
        left: {dice + above: ways for above, ways in enumerate(unpack(row, 5 * dice + 1)) if ways}
        for left, row in packed_outcomes(dice, rule).items()
    }


def packed_outcomes(dice: int, rule: Erosion) -> Mapping[int, int]:
    """The same, as packed rows that start at the lowest sum, which is `dice`."""
    outcomes: defaultdict[int, int] = defaultdict(int)
    if dice == 1:
        for face in range(1, 7):
            outcomes[1 - len(eroded((face,), rule))] += 1 << BITS * (face - 1)
        return outcomes
    for lost, row in _sums_by_loss(dice, 6, rule).items():
        outcomes[2 if rule is Erosion.LARGEST_SET and dice - lost == 1 else dice - lost] += row
    return outcomes


@cache
def _sums_by_loss(dice: int, highest: int, rule: Erosion) -> Mapping[int, int]:
    """Of the rolls with no face above `highest`: some dice show that face, and the rest are a lesser case."""
    if highest == 1:
        return {dice if dice > 1 or rule is Erosion.ONES else 0: 1}
    sums: defaultdict[int, int] = defaultdict(int)
    only_the_largest = rule is Erosion.LARGEST_SET
    for count in range(dice + 1):
        matching = count if count > 1 and rule is not Erosion.ONES else 0
        ways, shift = comb(dice, count), BITS * (highest - 1) * count
        for lost, row in _sums_by_loss(dice - count, highest - 1, rule).items():
            sums[max(lost, matching) if only_the_largest else lost + matching] += row * ways << shift
    return sums

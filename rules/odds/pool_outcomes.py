"""Every way in which a pool can fall, counted without listing them: twenty dice have 6**20."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from math import comb

from rushlight.rules.darkness.erosion import eroded
from rushlight.rules.settings import Erosion

# A count for each sum is packed into one long integer, so that adding a face to all of them is a shift.
_BITS = 64


@cache
def pool_outcomes(dice: int, rule: Erosion) -> Mapping[int, Mapping[int, int]]:
    """For each number of dice left, and then each sum, how many of the 6**dice rolls give it."""
    outcomes: defaultdict[int, defaultdict[int, int]] = defaultdict(lambda: defaultdict(int))
    if dice == 1:
        for face in range(1, 7):
            outcomes[1 - len(eroded((face,), rule))][face] = 1
        return outcomes
    for lost, packed in _sums_by_loss(dice, rule).items():
        left = 2 if rule is Erosion.LARGEST_SET and dice - lost == 1 else dice - lost
        for total in range(dice, 6 * dice + 1):
            if ways := packed >> _BITS * total & (1 << _BITS) - 1:
                outcomes[left][total] += ways
    return outcomes


def _sums_by_loss(dice: int, rule: Erosion) -> dict[int, int]:
    """Deals the dice out to one face after another, keeping only how many are dealt and lost so far."""
    states = {(0, 0): 1}
    for face in range(1, 7):
        following: defaultdict[tuple[int, int], int] = defaultdict(int)
        for (dealt, lost), packed in states.items():
            spare = dice - dealt
            for count in [spare] if face == 6 else range(spare + 1):
                state = (dealt + count, _lost_with(rule, lost, face, count))
                following[state] += packed * comb(spare, count) << _BITS * face * count
        states = following
    return {lost: packed for (_, lost), packed in states.items()}


def _lost_with(rule: Erosion, lost: int, face: int, count: int) -> int:
    if rule is Erosion.ONES:
        return count if face == 1 else lost
    matching = count if count > 1 else 0
    return max(lost, matching) if rule is Erosion.LARGEST_SET else lost + matching

"""Dread: the blurred, one-way reading of the Countdown that the candles follow.

A Countdown falls fast and then lingers at two dice. Candles tied to the count would peak by the fourth
Tick and give the number away, so dread mixes the dice lost with the time passed, and adds noise.
"""

from fractions import Fraction
from math import floor

from rushlight.rules.state.dice import Die
from rushlight.rules.state.player import INCURABLE
from rushlight.rules.state.settings import Game
from rushlight.rules.state.table import Table

MOST_DREAD = 7
_STEEPEST_RISE = 2
_LINGERS_AT = 2


def wobble(die: Die) -> int:
    """-1, 0 or 1, equally likely."""
    return (die() - 1) // 2 - 1


def next_dread(dread: int, *, dice: int, size: int, rolls: int, noise: int) -> int:
    """Dread after the Countdown's `rolls`-th roll has left `dice` of `size`."""
    # An empty Countdown must look like any other that lingers.
    dice = dice or min(_LINGERS_AT, size)
    lost = Fraction(4 * (size - dice), max(1, size - _LINGERS_AT))
    waited = Fraction(5 * rolls, rolls + 8)
    target = floor(lost + waited + Fraction(1, 2)) - 1 + noise
    return max(dread, min(target, dread + _STEEPEST_RISE, MOST_DREAD))


def dread_of(table: Table, seat: int) -> float:
    """That of its group; or, in Cthulhu Dark alone, its player's Insanity on the same scale."""
    if table.plays(Game.DARKNESS):
        return table.groups[group_followed(table, seat)].countdown.dread
    # One step from the end is as bad as a flame gets.
    worst = INCURABLE - 1
    insanity = table.player(seat).insanity if table.is_taken(seat) else 1
    return MOST_DREAD * (min(insanity, worst) - 1) / (worst - 1)


def group_followed(table: Table, seat: int) -> int:
    """The candle of an empty seat burns with the first group."""
    return table.group_index(seat) if table.is_taken(seat) else 0

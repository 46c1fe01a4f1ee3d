"""How bright a flame looks at a moment, from 0 to 1. Being a function of time, it can skip frames."""

import math
from itertools import pairwise
from random import Random

from rushlight.rules.darkness.dread import MOST_DREAD

STEADY_EMBER = 0.17

# The same every night, so that the pattern itself says nothing. Its length is prime, so layers never align.
_PERIOD = 509
_KNOTS = [byte / 255 for byte in Random(0).randbytes(_PERIOD)]
_SPANS = [(start, end - start) for start, end in pairwise([*_KNOTS, _KNOTS[0]])]
_STRAND_SPACING = 83.7
_DRAUGHT_SECONDS = 7.0
_DRAUGHT_LAG = 0.28
"""From one candle to the next."""


def _noise(position: float) -> float:
    """Wanders smoothly between 0 and 1, with about one turn for each unit of `position`."""
    knot = int(position)
    part = position - knot
    start, rise = _SPANS[knot % _PERIOD]
    return start + rise * part * part * (3 - 2 * part)


def steady_flame(dread: float) -> float:
    return 0.95 - 0.3 * dread / MOST_DREAD


def flame(candle: int, time: float, dread: float) -> float:
    unease = dread / MOST_DREAD
    strand = candle * _STRAND_SPACING
    sway = (0.015 + 0.13 * unease) * (_noise(strand + 1.9 * time) - 0.5)
    tremble = (0.008 + 0.15 * unease**1.5) * (_noise(2 * strand + 8.3 * time) - 0.5)
    # The lower the bar, the more of the noise clears it: dips come both oftener and deeper.
    bar = 0.95 - 0.5 * unease
    dip = 0.55 * unease * max(0, _noise(3 * strand + 2.3 * time) - bar) / (1 - bar)
    draught = 0.4 * max(0, unease - 0.3) * _gust(time - candle * _DRAUGHT_LAG)
    return min(1, steady_flame(dread) * (1 + sway + tremble) * (1 - dip) * (1 - draught))


def _gust(time: float) -> float:
    gust, since = divmod(time, _DRAUGHT_SECONDS)
    # Each gust comes at its own moment within its period, so that the draught has no beat.
    peak = 1.5 + (_DRAUGHT_SECONDS - 3) * _KNOTS[int(gust) % _PERIOD]
    return math.exp(-(((since - peak) / 0.4) ** 2))


def ember(candle: int, time: float) -> float:
    return STEADY_EMBER + 0.08 * (_noise(candle * _STRAND_SPACING + 0.6 * time) - 0.5)

"""Measures a candle's light."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

SAMPLES_A_SECOND = 50
_SWING = 0.1
"""The least change of duty that counts towards a flash, in WCAG 2.3.1."""


@dataclass(frozen=True, repr=False)
class Candlelight:
    """One candle over a stretch of time."""

    duties: Sequence[float]
    """Its pin's duty, from 0 to 1, every 20 ms."""

    def __post_init__(self) -> None:
        if len(self.duties) < 2:
            raise ValueError(f"Candlelight needs at least 2 duties, not {len(self.duties)}")

    @property
    def mean(self) -> float:
        """How bright it was, from 0 to 1."""
        return fmean(self.duties)

    @property
    def flicker(self) -> float:
        """How far the duty moved in 20 ms on average, as a share of the mean. 0 if it was out."""
        movement = fmean(abs(later - earlier) for earlier, later in pairwise(self.duties))
        return movement and movement / self.mean

    @property
    def flashes(self) -> float:
        """The most in any one second. A flash is two opposite swings of the duty, each of 0.1 or more."""
        starts = range(max(1, len(self.duties) - SAMPLES_A_SECOND))
        return max(_swings(self.duties[start : start + SAMPLES_A_SECOND + 1]) for start in starts) / 2

    def __repr__(self) -> str:
        return f"<Candlelight mean={self.mean:.3f} flicker={self.flicker:.4f} flashes={self.flashes:g}>"


def _swings(duties: Sequence[float]) -> int:
    count, direction, low, high = 0, 0, duties[0], duties[0]
    for duty in duties:
        low, high = min(low, duty), max(high, duty)
        if direction <= 0 and duty - low >= _SWING:
            count, direction, high = count + 1, 1, duty
        elif direction >= 0 and high - duty >= _SWING:
            count, direction, low = count + 1, -1, duty
    return count

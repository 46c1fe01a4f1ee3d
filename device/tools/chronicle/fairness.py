"""Counts the faces, and says whether fair dice would give them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import erfc, exp, pi, sqrt

from rushlight.device.tools.chronicle.lines import Passage
from rushlight.device.tools.chronicle.wording import dice

FACES = range(1, 7)
FEWEST_TO_JUDGE = 30
"""The chi-squared test wants five of each face to be expected."""
_UNUSUAL, _SUSPECT = 0.05, 0.001


@dataclass(frozen=True)
class Tally:
    counts: tuple[int, ...]
    by_hand: bool = False

    @property
    def title(self) -> str:
        return "Real dice, entered by hand" if self.by_hand else "The gadget's dice"

    @property
    def total(self) -> int:
        return sum(self.counts)

    @property
    def expected(self) -> float:
        return self.total / len(FACES)

    @property
    def chi_squared(self) -> float:
        return sum((count - self.expected) ** 2 / self.expected for count in self.counts)

    @property
    def chance(self) -> float | None:
        """That fair dice would fall at least this unevenly. None if there are too few to say."""
        if self.total < FEWEST_TO_JUDGE:
            return None
        # The upper tail of chi-squared, which has a closed form for five degrees of freedom.
        x = self.chi_squared
        return min(1.0, erfc(sqrt(x / 2)) + sqrt(2 * x / pi) * exp(-x / 2) * (1 + x / 3))

    @property
    def verdict(self) -> str:
        chance = self.chance
        if chance is None:
            return f"Too few to judge: {dice(self.total)} fell, and it takes {FEWEST_TO_JUDGE}."
        if chance < _SUSPECT:
            return (
                "This is not what fair dice would give. They fall this unevenly "
                f"on fewer than one evening in {1 / _SUSPECT:,.0f}."
            )
        if chance < _UNUSUAL:
            return (
                "This is unusual, but no proof of anything. Fair dice fall at least this unevenly "
                f"on about one evening in {float(f'{1 / chance:.2g}'):,.0f}."
            )
        often = "nearly every evening" if chance >= 0.995 else f"about {chance * 100:.0f} evenings in 100"
        return f"This is what fair dice would give. They fall at least this unevenly on {often}."


def tallies(passages: Iterable[Passage]) -> tuple[Tally, ...]:
    """The gadget's; and apart from them any real dice, for which it cannot answer. Undone rolls count."""
    counters: dict[bool, Counter[int]] = {False: Counter()}
    for passage in passages:
        for roll in filter(None, (line.roll for line in passage.lines)):
            counters.setdefault(passage.by_hand, Counter()).update(roll.every_face)
    return tuple(Tally(tuple(seen[face] for face in FACES), by_hand) for by_hand, seen in counters.items())

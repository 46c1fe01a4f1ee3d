"""Success rolls: two dice and Traits against a number."""

from dataclasses import KW_ONLY, dataclass
from enum import StrEnum

from rushlight.rules.core import Move, PublicEvent, Ruling
from rushlight.rules.dice import Faces, roll, spell
from rushlight.rules.guards import free_to_roll, require_game
from rushlight.rules.refusal import require_between
from rushlight.rules.settings import Game
from rushlight.rules.table import Table

TRAIT_BONUS = 2
MOST_TRAITS = 18
"""Six players who all help, with three each."""
LARGEST_MODIFIER = 99
HARDEST = 500
STANDARD_NUMBERS = {5: "simple", 7: "normal", 9: "difficult", 11: "very hard"}


class Outcome(StrEnum):
    SUCCESS = "success"
    ADEQUATE = "adequate"
    SLIGHT_ERROR = "slight error"
    DEFINITE_ERROR = "definite error"
    SEVERE_ERROR = "severe error"

    @property
    def succeeds(self) -> bool:
        return self in (Outcome.SUCCESS, Outcome.ADEQUATE)


_BY_MISS = {
    0: Outcome.SUCCESS,
    1: Outcome.ADEQUATE,
    2: Outcome.SLIGHT_ERROR,
    3: Outcome.SLIGHT_ERROR,
    4: Outcome.DEFINITE_ERROR,
}


def outcome_of(total: int, against: int) -> Outcome:
    return _BY_MISS.get(max(0, against - total), Outcome.SEVERE_ERROR)


@dataclass(frozen=True)
class Tried(PublicEvent, stored_as="tried"):
    seat: int
    faces: Faces
    bonus: int
    against: int | None
    outcome: Outcome | None

    @property
    def total(self) -> int:
        return sum(self.faces) + self.bonus

    @property
    def hardest_met(self) -> int | None:
        return max((number for number in STANDARD_NUMBERS if self.total >= number), default=None)

    @property
    def verdict(self) -> str:
        if self.outcome:
            return f"{self.outcome} vs {self.against}"
        if self.hardest_met:
            return f"makes {self.hardest_met}: {STANDARD_NUMBERS[self.hardest_met]}"
        return f"short of {min(STANDARD_NUMBERS)}"

    def _apply(self, table: Table) -> Table:
        return table

    def _tell(self, table: Table) -> str:
        bonus = f" {self.bonus:+}" if self.bonus else ""
        return (
            f"{table.player(self.seat).name} tries: {spell(self.faces)}{bonus} = {self.total}, {self.verdict}"
        )


@dataclass(frozen=True)
class Try(Move):
    """A Success roll, against a number if the Keeper has set one."""

    seat: int
    _: KW_ONLY
    traits: int = 0
    modifier: int = 0
    against: int | None = None

    def _decide(self, ruling: Ruling) -> None:
        require_game(ruling.table, Game.DARKNESS, "Success rolls")
        free_to_roll(ruling.table, self.seat)
        require_between("The number of Traits", self.traits, 0, MOST_TRAITS)
        require_between("A modifier", self.modifier, -LARGEST_MODIFIER, LARGEST_MODIFIER)
        if self.against is not None:
            require_between("The number to meet", self.against, 1, HARDEST)
        faces = roll(ruling.dice.public, 2)
        bonus = TRAIT_BONUS * self.traits + self.modifier
        outcome = None if self.against is None else outcome_of(sum(faces) + bonus, self.against)
        ruling.record(Tried(self.seat, faces, bonus, self.against, outcome))

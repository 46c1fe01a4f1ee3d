"""What a table agrees before it plays."""

from dataclasses import dataclass
from enum import StrEnum

from rushlight.rules.refusal import require_between

MOST_SEATS = 6
MOST_DICE = 20


class Game(StrEnum):
    CTHULHU_DARK = "cthulhu-dark"
    DARKNESS = "darkness"
    BOTH = "both"

    @property
    def full_name(self) -> str:
        return _FULL_NAMES[self]

    def includes(self, other: "Game") -> bool:
        return self in (other, Game.BOTH)


_FULL_NAMES = {Game.CTHULHU_DARK: "Cthulhu Dark", Game.DARKNESS: "Darkness", Game.BOTH: "Both games"}


class Erosion(StrEnum):
    """Which dice leave a pool after it is rolled."""

    LARGEST_SET = "largest-set"
    ALL_MATCHES = "all-matches"
    ONES = "ones"


@dataclass(frozen=True, kw_only=True)
class Settings:
    seats: int = MOST_SEATS
    pool_dice: int = 10
    countdown_dice: int = 10
    erosion: Erosion = Erosion.LARGEST_SET
    encounter_springs_itself: bool = False
    risk_triggers_on_ties: bool = False
    reroll_failure_die: bool = True
    insanity_die_in_pools: bool = True
    empty_nerve_costs_insanity: bool = True

    def __post_init__(self) -> None:
        require_between("The number of seats", self.seats, 1, MOST_SEATS)
        require_between("A pool", self.pool_dice, 1, MOST_DICE)
        require_between("The Countdown", self.countdown_dice, 1, MOST_DICE)

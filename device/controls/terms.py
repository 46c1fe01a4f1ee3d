"""What the Keeper has laid down for the players' next roll. It is never stored: it waits for a press."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from rushlight.rules.core import Command
from rushlight.rules.dice import Faces


@dataclass(frozen=True)
class Terms:
    label: str
    """The players see it."""
    keys: Collection[str]
    """The names of the rolls that it applies to."""
    adapt: Callable[[Any], Command]
    """Makes the real command out of the everyday one that the keys spell."""
    one_player: bool = False


@dataclass(frozen=True)
class RealDice:
    faces: Faces


@dataclass
class Pending:
    terms: Terms | None = None
    real_dice: RealDice | None = None

    def clear(self) -> None:
        self.terms = self.real_dice = None

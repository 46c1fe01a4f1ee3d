"""What the Keeper has laid down for the players' next roll. It is never stored: it waits for a press."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from typing import Any

from rushlight.rules.engine import Command
from rushlight.rules.state.dice import Faces


@dataclass(frozen=True)
class RollModifiers:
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


@dataclass(frozen=True)
class Repeatable:
    """A blow in a fight, which the menu offers again for as long as its creature stands."""

    label: str
    creature: str
    outcome: Command | RollModifiers


@dataclass
class Pending:
    terms: RollModifiers | None = None
    real_dice: RealDice | None = None
    blows: dict[str, Repeatable] = field(default_factory=dict)
    """The last of each kind, by its label."""

    def cancel(self) -> None:
        self.terms = self.real_dice = None

    def clear(self) -> None:
        self.cancel()
        self.blows.clear()

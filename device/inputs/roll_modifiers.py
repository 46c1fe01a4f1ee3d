"""What the Keeper has laid down for the players' next roll. It is never stored: it waits for a press."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import Struct, field

from rushlight.device.evening.prompts import KeyRoll
from rushlight.rules.engine import Command
from rushlight.rules.state.dice import Faces
from rushlight.rules.state.messages import Message


class RollModifiers(Struct, frozen=True):
    label: Message
    """The players see it."""
    keys: Sequence[KeyRoll]
    adapt: Callable[[Any], Command]
    """Makes the real command out of the everyday one that the keys spell."""
    one_player: bool = False


class RealDice(Struct, frozen=True):
    faces: Faces


class Repeatable(Struct, frozen=True):
    """A blow in a fight, which the menu offers again for as long as its creature stands."""

    label: Message
    creature: str
    outcome: Command | RollModifiers


class Pending(Struct):
    modifiers: RollModifiers | None = None
    real_dice: RealDice | None = None
    blows: dict[type, Repeatable] = field(default_factory=dict)
    """The last of each kind."""

    def cancel(self) -> None:
        self.modifiers = self.real_dice = None

    def clear(self) -> None:
        self.cancel()
        self.blows.clear()

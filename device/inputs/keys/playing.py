"""Plays for the players. If a command is refused, the table screen says why."""

from rushlight.device.evening.change import Source
from rushlight.device.evening.evening import Evening
from rushlight.device.inputs.roll_modifiers import Pending
from rushlight.rules.engine import Command
from rushlight.rules.real_dice import ByHand
from rushlight.rules.state.refusal import Refusal


def play(evening: Evening, command: Command, seat: int | None = None, source: Source = Source.KEYS) -> bool:
    try:
        evening.play(command, source)
    except Refusal as refusal:
        evening.feeds.refuse(refusal, source, seat)
        return False
    return True


def roll(
    evening: Evening,
    pending: Pending,
    command: Command,
    seat: int | None = None,
    source: Source = Source.KEYS,
) -> bool:
    """With the faces of any real dice that the Keeper has entered."""
    rolled = play(
        evening, ByHand(command, pending.real_dice.faces) if pending.real_dice else command, seat, source
    )
    if rolled:
        pending.real_dice = None
    return rolled

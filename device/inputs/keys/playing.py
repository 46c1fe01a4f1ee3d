"""Plays for the players. If a command is refused, the table screen says why."""

from rushlight.device.evening.change import Change, Source
from rushlight.device.evening.evening import Evening
from rushlight.device.inputs.roll_modifiers import Pending, RollModifiers
from rushlight.rules.darkness.harm import TakeHarm
from rushlight.rules.engine import Command
from rushlight.rules.real_dice import ByHand
from rushlight.rules.state.refusal import Refusal


def play(
    evening: Evening, command: Command, seat: int | None = None, source: Source = Source.KEYS
) -> Change | None:
    try:
        return evening.play(command, source)
    except Refusal as refusal:
        evening.feeds.refuse(refusal, source, seat)
        return None


def roll(
    evening: Evening,
    pending: Pending,
    command: Command,
    seat: int | None = None,
    source: Source = Source.KEYS,
    modifiers: RollModifiers | None = None,
) -> bool:
    """With the faces of any real dice that the Keeper has entered. `modifiers` are already in `command`."""
    real_dice = None if isinstance(command, TakeHarm) else pending.real_dice
    change = play(evening, ByHand(command, real_dice.faces) if real_dice else command, seat, source)
    if change:
        pending.spend(change.step, modifiers, real_dice)
    return change is not None

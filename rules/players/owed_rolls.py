"""Which roll pays which debt."""

from rushlight.rules.cthulhu_dark.insanity import RollInsanity
from rushlight.rules.darkness.pools import RollPanic
from rushlight.rules.engine import Move
from rushlight.rules.state.player import Debt, Player


def roll_owed(player: Player) -> Move | None:
    """The one that they must make next."""
    rolls = {Debt.PANIC: RollPanic(player.seat), Debt.INSANITY: RollInsanity(player.seat)}
    return rolls[player.next_debt] if player.next_debt else None

"""What each seat's candle may hint at: dread, and never the count behind it."""

from dataclasses import dataclass
from enum import Enum, auto

from rushlight.rules.darkness.dread import MOST_DREAD
from rushlight.rules.player import INCURABLE
from rushlight.rules.settings import Game
from rushlight.rules.table import Table


class Burn(Enum):
    LIT = auto()
    EMBERS = auto()
    """Its group is in danger."""
    DIMMED = auto()
    """Somebody else is playing their last scene."""


@dataclass(frozen=True)
class CandleView:
    dread: float
    burn: Burn


def candle_view(table: Table, seat: int) -> CandleView:
    """The candle of an empty seat burns with the first group."""
    player = table.player(seat) if table.is_taken(seat) else None
    group = table.groups[table.group_index(seat) if player else 0]
    if player and player.in_last_scene:
        return CandleView(0, Burn.LIT)
    if table.plays(Game.DARKNESS):
        dread, burn = float(group.countdown.dread), Burn.EMBERS if group.danger else Burn.LIT
    else:
        # One step from the end is as bad as a flame gets.
        worst = INCURABLE - 1
        dread, burn = MOST_DREAD * (min(player.insanity, worst) - 1) / (worst - 1) if player else 0, Burn.LIT
    if burn is Burn.LIT and any(other.in_last_scene for other in table.players):
        burn = Burn.DIMMED
    return CandleView(dread, burn)


def seats_lit_by(table: Table, group: int, seats: range) -> list[int]:
    """Those of `seats` whose candles follow `group`."""
    return [seat for seat in seats if (table.group_index(seat) if table.is_taken(seat) else 0) == group]

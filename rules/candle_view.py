"""What each seat's candle may hint at: dread, and never the count behind it."""

from enum import Enum, auto

from rushlight.rules.darkness.dread import MOST_DREAD
from rushlight.rules.frozen import frozen
from rushlight.rules.player import INCURABLE
from rushlight.rules.settings import Game
from rushlight.rules.table import Table


class Burn(Enum):
    LIT = auto()
    EMBERS = auto()
    """Its group is in danger."""
    DIMMED = auto()
    """Somebody else is playing their last scene."""


@frozen
class CandleView:
    dread: float
    burn: Burn


def dread_of(table: Table, seat: int) -> float:
    """That of its group; or, in Cthulhu Dark alone, its player's Insanity on the same scale."""
    if table.plays(Game.DARKNESS):
        return table.groups[_group_followed(table, seat)].countdown.dread
    # One step from the end is as bad as a flame gets.
    worst = INCURABLE - 1
    insanity = table.player(seat).insanity if table.is_taken(seat) else 1
    return MOST_DREAD * (min(insanity, worst) - 1) / (worst - 1)


def candle_view(table: Table, seat: int) -> CandleView:
    last_scenes = [player.seat for player in table.players if player.in_last_scene]
    if seat in last_scenes:
        return CandleView(0, Burn.LIT)
    if table.plays(Game.DARKNESS) and table.groups[_group_followed(table, seat)].danger:
        return CandleView(dread_of(table, seat), Burn.EMBERS)
    return CandleView(dread_of(table, seat), Burn.DIMMED if last_scenes else Burn.LIT)


def seats_lit_by(table: Table, group: int, seats: range) -> list[int]:
    """Those of `seats` whose candles follow `group`."""
    return [seat for seat in seats if _group_followed(table, seat) == group]


def _group_followed(table: Table, seat: int) -> int:
    """The candle of an empty seat burns with the first group."""
    return table.group_index(seat) if table.is_taken(seat) else 0

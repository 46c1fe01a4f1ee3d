"""What the players may know. These types have no field for a secret, so none can leak by mistake."""

from collections.abc import Iterable
from dataclasses import dataclass

from rushlight.rules.core import Event, PublicEvent
from rushlight.rules.cthulhu_dark.board import Board
from rushlight.rules.player import Player, new_character
from rushlight.rules.settings import Game
from rushlight.rules.table import Table


@dataclass(frozen=True, kw_only=True)
class PublicView:
    game: Game | None
    seats: int
    players: tuple[Player, ...]
    board: Board
    danger: bool
    playing: bool
    untouched: bool
    """Nothing has happened yet but picking a game and sitting down."""

    def plays(self, game: Game) -> bool:
        return self.game is not None and self.game.includes(game)

    def player(self, seat: int) -> Player:
        return next(player for player in self.players if player.seat == seat)

    def is_taken(self, seat: int) -> bool:
        return any(player.seat == seat for player in self.players)


def public_view(table: Table) -> PublicView:
    danger = table.plays(Game.DARKNESS) and any(group.danger for group in table.groups)
    fresh = all(
        player == new_character(player.seat, player.name, table.settings.pool_dice)
        for player in table.players
    )
    return PublicView(
        game=table.game,
        seats=table.settings.seats,
        players=table.players,
        board=table.board,
        danger=danger,
        playing=table.playing,
        untouched=fresh and not table.playing and not danger,
    )


def public_events(events: Iterable[Event]) -> tuple[PublicEvent, ...]:
    return tuple(event for event in events if isinstance(event, PublicEvent))

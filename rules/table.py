"""The whole state of an evening, secrets included."""

from dataclasses import dataclass, field, replace

from rushlight.rules.cthulhu_dark.board import Board
from rushlight.rules.dice import Faces
from rushlight.rules.player import Player
from rushlight.rules.refusal import Refusal
from rushlight.rules.settings import Game, Settings


@dataclass(frozen=True)
class Countdown:
    dice: int
    rolls: int = 0
    bias: int = 0
    dread: int = 0
    last_faces: Faces = ()


@dataclass(frozen=True, kw_only=True)
class Group:
    """Players who are in one place, and so share a Countdown and its danger."""

    seats: tuple[int, ...] = ()
    countdown: Countdown
    danger: bool = False


@dataclass(frozen=True, kw_only=True)
class Table:
    """Start with `new_table`, and change it through `apply`."""

    settings: Settings
    groups: tuple[Group, ...]
    game: Game | None = None
    players: tuple[Player, ...] = ()
    board: Board = field(default_factory=Board)
    playing: bool = False
    ticks: int = 0

    def plays(self, game: Game) -> bool:
        return self.game is not None and self.game.includes(game)

    def is_taken(self, seat: int) -> bool:
        return any(player.seat == seat for player in self.players)

    def player(self, seat: int) -> Player:
        for player in self.players:
            if player.seat == seat:
                return player
        raise Refusal(f"Seat {seat} is empty", "join first")

    def group_index(self, seat: int) -> int:
        player = self.player(seat)
        return next(index for index, group in enumerate(self.groups) if player.seat in group.seats)

    def with_player(self, player: Player) -> "Table":
        others = (other for other in self.players if other.seat != player.seat)
        return replace(self, players=tuple(sorted((*others, player), key=lambda each: each.seat)))

    def with_group(self, index: int, group: Group) -> "Table":
        return replace(self, groups=(*self.groups[:index], group, *self.groups[index + 1 :]))

    def with_countdown(self, index: int, countdown: Countdown) -> "Table":
        return self.with_group(index, replace(self.groups[index], countdown=countdown))


def new_table(settings: Settings | None = None) -> Table:
    """A table with no game picked and every seat empty."""
    settings = settings or Settings()
    return Table(settings=settings, groups=(Group(countdown=Countdown(settings.countdown_dice)),))

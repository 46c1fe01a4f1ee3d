"""Who sits where."""

from dataclasses import dataclass, replace

from rushlight.rules.engine import Command, PublicEvent, Ruling
from rushlight.rules.game import GamePicked
from rushlight.rules.state.messages import _
from rushlight.rules.state.names import checked_name, unused_name
from rushlight.rules.state.player import new_character
from rushlight.rules.state.refusal import Refusal, require_between
from rushlight.rules.state.settings import Game
from rushlight.rules.state.table import Table
from rushlight.rules.story.casting import cast, next_spare_name


@dataclass(frozen=True)
class Joined(PublicEvent, stored_as="joined"):
    seat: int
    name: str
    pool_dice: int
    has_played: bool = False

    def _apply(self, table: Table) -> Table:
        player = replace(new_character(self.seat, self.name, self.pool_dice), has_played=self.has_played)
        group = replace(table.groups[0], seats=tuple(sorted((*table.groups[0].seats, self.seat))))
        return table.with_player(player).with_group(0, group)


@dataclass(frozen=True)
class Join(Command):
    """Sit down in `seat`, or in the lowest free one."""

    name: str
    seat: int | None = None

    def _decide(self, ruling: Ruling) -> None:
        table = ruling.table
        name = checked_name(self.name, (player.name for player in table.players))
        seat = self._free_seat(table)
        if table.game is None:
            ruling.record(GamePicked(Game.BOTH))
        ruling.record(Joined(seat, name, table.settings.pool_dice))
        cast(ruling, seat)

    def _free_seat(self, table: Table) -> int:
        if self.seat is not None:
            require_between(_("A seat cannot be {value}"), self.seat, 1, table.settings.seats)
            if table.is_taken(self.seat):
                raise Refusal(_("Seat {seat} is taken", seat=self.seat), _("choose another"))
            return self.seat
        for seat in range(1, table.settings.seats + 1):
            if not table.is_taken(seat):
                return seat
        raise Refusal(_("Every seat is taken"), _("someone must leave first"))


@dataclass(frozen=True)
class SitDown(Command):
    """Join as the scenario's next character, or else under a `placeholder` of a name."""

    seat: int
    placeholder: str

    def _decide(self, ruling: Ruling) -> None:
        name = next_spare_name(ruling.table) or unused_name(self.placeholder, ruling.table.players)
        ruling.carry_out(Join(name, self.seat))


@dataclass(frozen=True)
class Left(PublicEvent, stored_as="left"):
    seat: int

    def _apply(self, table: Table) -> Table:
        players = tuple(player for player in table.players if player.seat != self.seat)
        groups = tuple(
            replace(group, seats=tuple(seat for seat in group.seats if seat != self.seat))
            for group in table.groups
        )
        return replace(
            table,
            players=players,
            groups=tuple(group for group in groups if group.seats) or groups[:1],
            board=table.board.without(self.seat),
            lights=tuple(light for light in table.lights if light.holder != self.seat),
        )


@dataclass(frozen=True)
class Leave(Command):
    seat: int

    def _decide(self, ruling: Ruling) -> None:
        ruling.record(Left(ruling.table.player(self.seat).seat))


@dataclass(frozen=True)
class SeatsSwapped(PublicEvent, stored_as="seats-swapped"):
    seat: int
    other: int

    def _apply(self, table: Table) -> Table:
        def moved(seat: int) -> int:
            return {self.seat: self.other, self.other: self.seat}.get(seat, seat)

        players = (replace(player, seat=moved(player.seat)) for player in table.players)
        actions = (replace(action, seat=moved(action.seat)) for action in table.board.actions)
        return replace(
            table,
            players=tuple(sorted(players, key=lambda player: player.seat)),
            groups=tuple(
                replace(group, seats=tuple(sorted(map(moved, group.seats)))) for group in table.groups
            ),
            board=replace(
                table.board,
                actions=tuple(sorted(actions, key=lambda action: action.seat)),
                awaited=frozenset(map(moved, table.board.awaited)),
            ),
            lights=tuple(replace(light, holder=moved(light.holder)) for light in table.lights),
        )


@dataclass(frozen=True)
class ChangeSeat(Command):
    """Move to another seat, swapping with whoever is in it."""

    seat: int
    to: int

    def _decide(self, ruling: Ruling) -> None:
        require_between(_("A seat cannot be {value}"), self.to, 1, ruling.table.settings.seats)
        ruling.record(SeatsSwapped(ruling.table.player(self.seat).seat, self.to))


@dataclass(frozen=True)
class CharacterReplaced(PublicEvent, stored_as="character-replaced"):
    seat: int
    name: str
    pool_dice: int

    def _apply(self, table: Table) -> Table:
        table = table.with_player(new_character(self.seat, self.name, self.pool_dice))
        return replace(table, board=table.board.without(self.seat))


@dataclass(frozen=True)
class Retire(Command):
    """The character is gone, and the player takes a new one: the scenario's next, if it has a spare."""

    seat: int
    name: str | None = None

    def _decide(self, ruling: Ruling) -> None:
        player = ruling.table.player(self.seat)
        others = (other.name for other in ruling.table.players if other is not player)
        name = (
            next_spare_name(ruling.table) or player.name
            if self.name is None
            else checked_name(self.name, others)
        )
        ruling.record(CharacterReplaced(self.seat, name, ruling.table.settings.pool_dice))
        cast(ruling, self.seat)

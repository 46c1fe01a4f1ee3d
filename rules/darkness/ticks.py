"""The Keeper's clock: Ticks, rest, noise, danger and the encounter."""

from dataclasses import dataclass, replace

from rushlight.rules.core import Command, Move, PublicEvent, Ruling
from rushlight.rules.cthulhu_dark.actions import clear_board
from rushlight.rules.darkness.countdown import CountdownRefilled, roll_countdown
from rushlight.rules.guards import require_a_game, require_game
from rushlight.rules.player import Pool
from rushlight.rules.refusal import Refusal
from rushlight.rules.settings import Game
from rushlight.rules.table import Table


@dataclass(frozen=True)
class TimePassed(PublicEvent, stored_as="time-passed"):
    groups: tuple[int, ...]
    rest: bool

    def _apply(self, table: Table) -> Table:
        return replace(table, ticks=table.ticks + 1)

    def _tell(self, table: Table) -> str:
        return f"Tick {table.ticks + 1}{', at rest' if self.rest else ''}"


@dataclass(frozen=True)
class Recovered(PublicEvent, stored_as="recovered"):
    seat: int
    pools: tuple[Pool, ...]

    def _apply(self, table: Table) -> Table:
        player = table.player(self.seat)
        for pool in self.pools:
            player = player.with_pool(pool, player.dice_in(pool) + 1)
        return table.with_player(player)

    def _tell(self, table: Table) -> str:
        return f"{table.player(self.seat).name} wins back a die of {', '.join(map(str.title, self.pools))}"


@dataclass(frozen=True)
class DangerChanged(PublicEvent, stored_as="danger-changed"):
    group: int
    danger: bool

    def _apply(self, table: Table) -> Table:
        return table.with_group(self.group, replace(table.groups[self.group], danger=self.danger))

    def _tell(self, table: Table) -> str:
        return "In danger" if self.danger else "At ease"


@dataclass(frozen=True)
class EncounterSprung(PublicEvent, stored_as="encounter-sprung"):
    group: int

    def _apply(self, table: Table) -> Table:
        return table.with_group(self.group, replace(table.groups[self.group], danger=True))

    def _tell(self, table: Table) -> str:
        return "An encounter"


@dataclass(frozen=True, kw_only=True)
class _ForGroups(Command):
    seat: int | None = None
    """Limits the command to this player's group."""

    def _groups(self, table: Table) -> tuple[int, ...]:
        return tuple(range(len(table.groups))) if self.seat is None else (table.group_index(self.seat),)


@dataclass(frozen=True)
class Tick(_ForGroups, Move):
    """Time passes. In Cthulhu Dark alone there is no Countdown, so it only clears the board."""

    def _decide(self, ruling: Ruling) -> None:
        require_a_game(ruling.table)
        _pass_time(ruling, self._groups(ruling.table), rest=False)


@dataclass(frozen=True)
class Rest(_ForGroups, Move):
    """A Tick that gives a die back to each pool."""

    def _decide(self, ruling: Ruling) -> None:
        table = ruling.table
        require_game(table, Game.DARKNESS, "rest")
        groups = self._groups(table)
        if any(table.groups[group].danger for group in groups):
            raise Refusal("Nobody rests in danger", "end the danger first")
        _pass_time(ruling, groups, rest=True)


@dataclass(frozen=True)
class Noise(_ForGroups):
    """A Countdown roll that takes no time, and is made even in danger."""

    def _decide(self, ruling: Ruling) -> None:
        require_game(ruling.table, Game.DARKNESS, "Countdown")
        for group in self._groups(ruling.table):
            _count_down(ruling, group)


@dataclass(frozen=True)
class SetDanger(_ForGroups):
    """In danger, Ticks leave the Countdown alone and nobody can rest."""

    danger: bool

    def _decide(self, ruling: Ruling) -> None:
        require_game(ruling.table, Game.DARKNESS, "danger")
        for group in self._groups(ruling.table):
            ruling.record(DangerChanged(group, self.danger))


@dataclass(frozen=True)
class Encounter(_ForGroups):
    """The danger arrives, and the Countdown starts again."""

    def _decide(self, ruling: Ruling) -> None:
        require_game(ruling.table, Game.DARKNESS, "encounters")
        for group in self._groups(ruling.table):
            _spring_encounter(ruling, group)


def _pass_time(ruling: Ruling, groups: tuple[int, ...], *, rest: bool) -> None:
    ruling.record(TimePassed(groups, rest))
    clear_board(ruling)
    for group in groups:
        if rest:
            _recover(ruling, group)
        if ruling.table.plays(Game.DARKNESS) and not ruling.table.groups[group].danger:
            _count_down(ruling, group)


def _recover(ruling: Ruling, group: int) -> None:
    table = ruling.table
    for seat in table.groups[group].seats:
        worn = tuple(pool for pool in Pool if table.player(seat).dice_in(pool) < table.settings.pool_dice)
        if worn:
            ruling.record(Recovered(seat, worn))


def _count_down(ruling: Ruling, group: int) -> None:
    if roll_countdown(ruling, group).left == 0 and ruling.table.settings.encounter_springs_itself:
        _spring_encounter(ruling, group)


def _spring_encounter(ruling: Ruling, group: int) -> None:
    ruling.record(EncounterSprung(group))
    ruling.record(CountdownRefilled(group, ruling.table.settings.countdown_dice))

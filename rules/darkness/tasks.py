"""Tasks: pool rolls that add up to a difficulty."""

from dataclasses import KW_ONLY, dataclass, replace
from enum import StrEnum

from rushlight.rules.darkness.places import surroundings
from rushlight.rules.darkness.success import Try, roll_success
from rushlight.rules.engine import Command, Event, Move, PublicEvent, Ruling
from rushlight.rules.guards import require_game
from rushlight.rules.state.light import Aim
from rushlight.rules.state.messages import _
from rushlight.rules.state.player import Pool
from rushlight.rules.state.refusal import Refusal, require_between
from rushlight.rules.state.settings import HARDEST, MOST_SEATS, Game
from rushlight.rules.state.table import Table, Task

SIDE_ACTION_STAKE = 5
_DIFFICULTY_PER_POINT_OF_LIGHT = 2


class TaskKind(StrEnum):
    """The three that the game has names for. The values are stored."""

    CHASE = "chase"
    HIDE = "hide"
    CONFRONT = "confront"


@dataclass(frozen=True)
class TaskSet(PublicEvent, stored_as="task-set"):
    difficulty: int
    pool: Pool | None
    fresh: bool
    """A new task, as opposed to a change to the one in hand."""
    kind: TaskKind | None = None

    def _apply(self, table: Table) -> Table:
        return replace(_without_task(table) if self.fresh else table, task=Task(self.difficulty, self.pool))


@dataclass(frozen=True)
class TaskNamed(Event, stored_as="task-named"):
    """What a scenario calls the task just set. It is secret, since it may name a creature or a twist."""

    name: str


@dataclass(frozen=True)
class TaskEnded(PublicEvent, stored_as="task-ended"):
    def _apply(self, table: Table) -> Table:
        return _without_task(table)


def _without_task(table: Table) -> Table:
    return replace(table, task=None, players=tuple(replace(player, progress=0) for player in table.players))


@dataclass(frozen=True)
class ProgressSet(PublicEvent, stored_as="progress-set"):
    seat: int
    progress: int

    def _apply(self, table: Table) -> Table:
        return table.with_player(replace(table.player(self.seat), progress=self.progress))


@dataclass(frozen=True)
class SetTask(Command):
    """`crowd` people get in each other's way. `aim` lets the first group's lighting count."""

    difficulty: int
    pool: Pool | None = None
    _: KW_ONLY
    crowd: int | None = None
    aim: Aim | None = None
    kind: TaskKind | None = None
    name: str = ""

    def _decide(self, ruling: Ruling) -> None:
        table, difficulty = ruling.table, self.difficulty
        require_game(table, Game.DARKNESS, _("This game has no tasks"))
        require_between(_("A difficulty cannot be {value}"), difficulty, 1, HARDEST)
        if self.crowd is not None:
            require_between(_("A crowd cannot be {value}"), self.crowd, 1, MOST_SEATS)
            difficulty += self.crowd if table.settings.crowding_counts_everyone else self.crowd - 1
        if self.aim:
            difficulty -= _DIFFICULTY_PER_POINT_OF_LIGHT * surroundings(table, 0).modifier(self.aim)
        ruling.record(TaskSet(min(max(1, difficulty), HARDEST), self.pool, fresh=True, kind=self.kind))
        if self.name:
            ruling.record(TaskNamed(self.name))


@dataclass(frozen=True)
class EndTask(Command):
    def _decide(self, ruling: Ruling) -> None:
        ruling.record(TaskEnded())


@dataclass(frozen=True)
class SideAction(Move):
    """A Success roll that wins `stake` progress or loses it."""

    attempt: Try
    stake: int = SIDE_ACTION_STAKE

    def _decide(self, ruling: Ruling) -> None:
        require_between(_("A side action's stake cannot be {value}"), self.stake, 1, HARDEST)
        player = ruling.table.player(self.attempt.seat)
        if _task_in_hand(ruling.table).done_by(player):
            raise Refusal(_("{name} has finished the task", name=player.name), _("make a plain Success roll"))
        won = roll_success(ruling, self.attempt.against_something()).succeeded
        ruling.record(
            ProgressSet(player.seat, max(0, player.progress + (self.stake if won else -self.stake)))
        )


@dataclass(frozen=True)
class CorrectProgress(Command):
    seat: int
    progress: int

    def _decide(self, ruling: Ruling) -> None:
        _task_in_hand(ruling.table)
        require_between(_("Progress cannot be {value}"), self.progress, 0, HARDEST)
        ruling.record(ProgressSet(self.seat, self.progress))


@dataclass(frozen=True)
class CorrectDifficulty(Command):
    """Everyone keeps their progress."""

    difficulty: int

    def _decide(self, ruling: Ruling) -> None:
        require_between(_("A difficulty cannot be {value}"), self.difficulty, 1, HARDEST)
        ruling.record(TaskSet(self.difficulty, _task_in_hand(ruling.table).pool, fresh=False))


def add_progress(ruling: Ruling, seat: int, pool: Pool, total: int) -> None:
    task, player = ruling.table.task, ruling.table.player(seat)
    if task is None or task.pool not in (None, pool):
        return
    if task.pool is None:
        ruling.record(TaskSet(task.difficulty, pool, fresh=False))
    if not task.done_by(player):
        ruling.record(ProgressSet(seat, player.progress + total))


def _task_in_hand(table: Table) -> Task:
    if table.task is None:
        raise Refusal(_("There is no task"), _("set one first"))
    return table.task

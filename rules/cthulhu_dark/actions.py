"""Actions, the failure die and rerolls."""

from dataclasses import KW_ONLY, dataclass, replace

from rushlight.rules.debts import owe_if_risk_triggers
from rushlight.rules.engine import Command, Move, PublicEvent, Ruling
from rushlight.rules.guards import free_to_roll, require_game, require_insanity_die
from rushlight.rules.state.board import ActionBoard, ActionRoll
from rushlight.rules.state.dice import Faces, roll
from rushlight.rules.state.messages import _
from rushlight.rules.state.refusal import Refusal
from rushlight.rules.state.settings import Game
from rushlight.rules.state.table import Table


@dataclass(frozen=True)
class Acted(PublicEvent, stored_as="acted"):
    seat: int
    faces: Faces
    risk: int | None
    reroll: bool

    @property
    def action(self) -> ActionRoll:
        return ActionRoll(self.seat, self.faces, self.risk)

    def _apply(self, table: Table) -> Table:
        return replace(table, board=table.board.with_action(self.action))


@dataclass(frozen=True)
class Act(Move):
    """A Cthulhu Dark action, with a die for each of the three reasons that holds."""

    seat: int
    _: KW_ONLY
    human: bool = False
    job: bool = False
    risk: bool = False

    def _decide(self, ruling: Ruling) -> None:
        require_game(ruling.table, Game.CTHULHU_DARK, _("This game has no actions"))
        player = free_to_roll(ruling.table, self.seat)
        if not (self.human or self.job or self.risk):
            raise Refusal(_("An action needs a die"), _("add human, job or risk"))
        if self.risk:
            require_insanity_die(ruling.table, player)
        board = ruling.table.board
        if board.action_of(self.seat) or board.failure is not None:
            clear_board(ruling)
        _roll_action(ruling, self.seat, self.human + self.job, risk=self.risk, reroll=False)


@dataclass(frozen=True)
class Reroll(Move):
    seat: int

    def _decide(self, ruling: Ruling) -> None:
        table = ruling.table
        require_game(table, Game.CTHULHU_DARK, _("This game has no rerolls"))
        player = free_to_roll(table, self.seat)
        action = table.board.action_of(self.seat)
        if action is None:
            raise Refusal(_("{name} has nothing to reroll", name=player.name), _("act first"))
        if player.incurable:
            raise Refusal(
                _("A reroll needs the {track} die", track=table.settings.track),
                _("the mad keep their result"),
            )
        _roll_action(ruling, self.seat, len(action.faces), risk=True, reroll=True)
        if table.board.failure is not None and table.settings.reroll_failure_die:
            ruling.record(FailureDieRolled(ruling.dice.public()))


def _roll_action(ruling: Ruling, seat: int, dice: int, *, risk: bool, reroll: bool) -> None:
    faces = roll(ruling.dice.public, dice)
    risk_face = ruling.dice.public() if risk else None
    ruling.record(Acted(seat, faces, risk_face, reroll))
    owe_if_risk_triggers(ruling, seat, risk_face, faces)


@dataclass(frozen=True)
class FailureDieRolled(PublicEvent, stored_as="failure-die-rolled"):
    face: int

    def _apply(self, table: Table) -> Table:
        return replace(table, board=replace(table.board, failure=self.face))


@dataclass(frozen=True)
class RollFailureDie(Move):
    def _decide(self, ruling: Ruling) -> None:
        require_game(ruling.table, Game.CTHULHU_DARK, _("This game has no failure die"))
        if not ruling.table.board.actions:
            raise Refusal(_("There is no action to fail"), _("act first"))
        clue = ruling.table.story.clue
        if ruling.table.board.essential or (clue and clue.essential):
            raise Refusal(_("An essential clue cannot be failed"), _("the result stands"))
        if ruling.table.board.failure is not None:
            raise Refusal(_("The failure die is already rolled"), _("reroll, or act afresh"))
        ruling.record(FailureDieRolled(ruling.dice.public()))


@dataclass(frozen=True)
class ClueMarked(PublicEvent, stored_as="clue-marked"):
    def _apply(self, table: Table) -> Table:
        return replace(table, board=replace(table.board, essential=True))


@dataclass(frozen=True)
class MarkEssential(Command):
    """Protects the actions on the board, or on an empty board the next ones."""

    next: bool = False
    """Clear the board first."""

    def _decide(self, ruling: Ruling) -> None:
        require_game(ruling.table, Game.CTHULHU_DARK, _("This game has no failure die"))
        if self.next:
            clear_board(ruling)
        if ruling.table.board.failure is not None:
            raise Refusal(_("The failure die is already rolled"), _("undo it first"))
        ruling.record(ClueMarked())


@dataclass(frozen=True)
class BoardCleared(PublicEvent, stored_as="board-cleared"):
    def _apply(self, table: Table) -> Table:
        return replace(table, board=ActionBoard(), story=replace(table.story, sought=""))


@dataclass(frozen=True)
class ClearBoard(Command):
    def _decide(self, ruling: Ruling) -> None:
        clear_board(ruling)


def clear_board(ruling: Ruling) -> None:
    if ruling.table.board != ActionBoard():
        ruling.record(BoardCleared())


@dataclass(frozen=True)
class OnNewBoard(Command):
    """Clears the board first, in the same step."""

    command: Command

    def _decide(self, ruling: Ruling) -> None:
        clear_board(ruling)
        ruling.carry_out(self.command)

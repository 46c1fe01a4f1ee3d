"""Actions, the failure die and rerolls."""

from dataclasses import KW_ONLY, dataclass, replace

from rushlight.rules.cthulhu_dark.boards import BoardRenewed, clear_board, tied_with
from rushlight.rules.debts import owe_if_risk_triggers
from rushlight.rules.engine import Command, Move, PublicEvent, Ruling
from rushlight.rules.guards import free_to_roll, require_game, require_insanity_die
from rushlight.rules.state.board import ActionRoll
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
        awaited = table.board.awaited
        if self.reroll:
            awaited = awaited or tied_with(table, self.seat)
        elif self.seat not in awaited:
            # A newcomer makes it another contest.
            awaited = frozenset()
        board = replace(table.board, awaited=awaited - {self.seat})
        return replace(table.having_played(self.seat), board=board.with_action(self.action))


@dataclass(frozen=True)
class Act(Move):
    """A Cthulhu Dark action, with a die for each of the three reasons that holds."""

    seat: int
    _: KW_ONLY
    human: bool = False
    job: bool = False
    risk: bool = False

    def _decide(self, ruling: Ruling) -> None:
        _require_an_action(ruling.table, self)
        board = ruling.table.board
        if board.action_of(self.seat) or board.failure is not None:
            ruling.record(BoardRenewed((), ()))
        _roll_action(ruling, self.seat, self.human + self.job, risk=self.risk, reroll=False)


@dataclass(frozen=True)
class ActBeside(Move):
    """An action on a board that keeps, of the actions already there, only those of `others`."""

    act: Act
    others: frozenset[int]
    _: KW_ONLY
    breaks_tie: bool = False
    """The board is still in view, so that a tie on it is what a second action is for."""
    opposed: bool = False
    """The failure die is rolled with it."""

    def _decide(self, ruling: Ruling) -> None:
        table, act = ruling.table, self.act
        _require_an_action(table, act)
        if not table.board.seats <= self.others:
            tied = tied_with(table, act.seat) - self.others if self.breaks_tie else frozenset()
            ruling.record(BoardRenewed(tuple(sorted(self.others)), tuple(sorted(tied))))
        if self.opposed:
            require_failable(ruling.table)
        # It was picked up first, so it is the first to be drawn.
        failure = ruling.dice.public() if self.opposed else None
        _roll_action(ruling, act.seat, act.human + act.job, risk=act.risk, reroll=False)
        if failure:
            ruling.record(FailureDieRolled(failure))


def _require_an_action(table: Table, act: Act) -> None:
    require_game(table, Game.CTHULHU_DARK, _("This game has no actions"))
    player = free_to_roll(table, act.seat)
    if not (act.human or act.job or act.risk):
        raise Refusal(_("An action needs a die"), _("add human, job or risk"))
    if act.risk:
        require_insanity_die(table, player)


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
        require_failable(ruling.table)
        ruling.record(FailureDieRolled(ruling.dice.public()))


def require_failable(table: Table) -> None:
    clue = table.story.clue
    if table.board.essential or (clue and clue.essential):
        raise Refusal(_("An essential clue cannot be failed"), _("the result stands"))
    if table.board.failure is not None:
        raise Refusal(_("The failure die is already rolled"), _("reroll, or act afresh"))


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

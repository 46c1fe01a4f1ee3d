"""Cthulhu Dark's board: one action, several to compare, and the failure die."""

from dataclasses import dataclass

from rushlight.device.outputs.screens.cards.card import (
    CENTRE,
    Card,
    Column,
    Scene,
    draw_columns,
    draw_footer,
    draw_header,
)
from rushlight.device.outputs.screens.drawing.canvas import Align, Canvas
from rushlight.device.outputs.screens.drawing.dice import draw_dice
from rushlight.device.outputs.screens.drawing.legible import name_of
from rushlight.device.outputs.screens.drawing.typeface import HEADLINE, HUGE, NARROW, fit
from rushlight.rules.state.board import ActionBoard, ActionRoll
from rushlight.rules.state.dice import spell
from rushlight.rules.state.messages import Message, Words, _
from rushlight.rules.state.player import Debt
from rushlight.rules.views.public import PublicView

_DEGREES = {
    1: _("ONLY JUST"),
    2: _("ROUGHLY"),
    3: _("WELL ENOUGH"),
    4: _("COMPETENTLY"),
    5: _("ALL A HUMAN CAN"),
    6: _("SUPERBLY, AND MORE"),
}


@dataclass(frozen=True)
class BoardCard(Card):
    seconds = 12
    board: ActionBoard

    @property
    def seats(self) -> frozenset[int]:
        return frozenset(action.seat for action in self.board.actions)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if len(self.board.actions) == 1:
            self._draw_one(canvas, scene, self.board.actions[0])
        else:
            self._draw_several(canvas, scene)

    def _draw_one(self, canvas: Canvas, scene: Scene, action: ActionRoll) -> None:
        player, failure = scene.view.player(action.seat), self.board.failure
        canvas.text(CENTRE, str(action.degree), [HUGE], Align.LEFT)
        draw_dice(canvas, CENTRE, action.faces, action.risk)
        if failure is None:
            draw_header(canvas, player, _("ACTS"))
            draw_footer(canvas, scene, _DEGREES[action.degree])
        else:
            fails = self.board.fails(action.degree)
            canvas.text(CENTRE.inset(20, 74), f"{'<' if fails else '≥'}{failure}", HEADLINE)
            draw_header(canvas, player, _("FAILS") if fails else _("SUCCEEDS"))
            draw_footer(canvas, scene, _("FAILURE DIE: {face}", face=failure))

    def _draw_several(self, canvas: Canvas, scene: Scene) -> None:
        view, board = scene.view, self.board
        # A tie is broken by Insanity as it stands once the rolls owed are made.
        unsettled = len(board.leaders()) > 1 and any(
            Debt.INSANITY in view.player(seat).owes for seat in board.leaders()
        )
        winners = board.leaders() if unsettled else board.winners(lambda seat: view.player(seat).insanity)
        columns = [
            Column(action.seat, action.degree, _details(board, action), marked=action.seat in winners)
            for action in board.actions
        ]
        draw_columns(canvas, view, columns)
        draw_footer(canvas, scene, self._verdict(view, winners).given(best=board.best))

    def _verdict(self, view: PublicView, winners: tuple[int, ...]) -> Message:
        board = self.board
        if board.fails(board.best):
            return _("BEST {best} FAILS vs {face}", face=board.failure)
        if board.failure is not None:
            return _("BEST {best} HOLDS vs {face}", face=board.failure)
        if len(winners) > 1:
            owed = any(Debt.INSANITY in view.player(seat).owes for seat in winners)
            return _("BEST {best}: A TIE") if owed else _("{best}s TIE: ROLL AGAIN")
        return _("BEST {best}: {name} WINS", name=fit(name_of(view.player(winners[0])), [NARROW], 42)[0])


def _details(board: ActionBoard, action: ActionRoll) -> tuple[Words, ...]:
    if board.fails(action.degree):
        return (_("under {face}", face=board.failure), f"<{board.failure}")
    spelt = spell(action.faces, action.risk)
    return (spelt, spelt.replace(" ", ""), spelt.translate(str.maketrans("", "", " []")))

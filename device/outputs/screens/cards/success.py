"""The results of Success rolls."""

from dataclasses import dataclass

from rushlight.device.outputs.screens.cards.card import (
    CENTRE,
    DETAIL,
    MIDDLE,
    Card,
    Column,
    Scene,
    draw_columns,
    draw_footer,
    draw_header,
)
from rushlight.device.outputs.screens.cards.results import Results
from rushlight.device.outputs.screens.drawing.canvas import Align, Canvas
from rushlight.device.outputs.screens.drawing.dice import DIE, draw_dice
from rushlight.device.outputs.screens.drawing.legible import name_of
from rushlight.device.outputs.screens.drawing.typeface import BIG, HUGE, NARROW, TEXT, fit
from rushlight.device.wording.descriptions import describe_verdict
from rushlight.rules.darkness.opposed import Opposed
from rushlight.rules.darkness.success import Tried
from rushlight.rules.state.dice import Faces, spell
from rushlight.rules.state.messages import Words, _
from rushlight.rules.views.public import PublicView


class TryResults(Results[Tried]):
    title = _("TRY")

    def draw_one(self, canvas: Canvas, roll: Tried) -> None:
        _draw_two_dice(canvas, roll.faces, roll.bonus)

    def caption(self, roll: Tried, view: PublicView) -> Words:
        return describe_verdict(roll).upper()

    def column(self, roll: Tried) -> Column:
        if roll.outcome:
            verdict = _("OK") if roll.outcome.succeeds else _("NO")
            in_full = _("{outcome} vs {against}", outcome=verdict, against=roll.against)
            return Column(roll.seat, roll.total, (in_full, verdict))
        met = roll.hardest_met
        return Column(
            roll.seat, roll.total, (_("MEETS {met}", met=met), f"≥{met}") if met else (_("SHORT"), "-")
        )


@dataclass(frozen=True)
class OpposedCard(Card):
    seconds = 12
    throw: Opposed

    @property
    def seats(self) -> frozenset[int]:
        return frozenset(side.seat for side in self.throw.sides)

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        sides, won = self.throw.sides, self.throw.lead > 0
        if len(sides) == 1:
            draw_header(canvas, scene.view.player(sides[0].seat), _("OPPOSES"))
            _draw_two_dice(canvas, sides[0].faces, sides[0].bonus)
            draw_footer(canvas, scene, _("WINS") if won else _("LOSES"))
            return
        winner = sides[0 if won else 1]
        columns = [
            Column(side.seat, side.total, (f"{spell(side.faces)} {side.bonus:+}",), marked=side is winner)
            for side in sides
        ]
        draw_columns(canvas, scene.view, columns)
        name = fit(name_of(scene.view.player(winner.seat)), [NARROW], 80)[0]
        draw_footer(canvas, scene, _("{name} WINS", name=name))


def _draw_two_dice(canvas: Canvas, faces: Faces, bonus: int) -> None:
    width = canvas.text(CENTRE.inset(right=2 * DIE + 8), str(sum(faces) + bonus), [HUGE, BIG], Align.LEFT)
    draw_dice(canvas, MIDDLE if bonus else CENTRE, faces)
    canvas.text(DETAIL.inset(left=width + 4), f"{bonus:+}" if bonus else "", TEXT, Align.RIGHT)

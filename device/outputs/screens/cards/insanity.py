"""The results of Insanity rolls and of suppressing knowledge."""

from collections.abc import Hashable
from dataclasses import dataclass

from rushlight.device.outputs.screens.cards.card import CENTRE, Column
from rushlight.device.outputs.screens.cards.results import Results
from rushlight.device.outputs.screens.drawing.canvas import Align, Canvas
from rushlight.device.outputs.screens.drawing.dice import DIE, draw_die
from rushlight.device.outputs.screens.drawing.typeface import HUGE, TEXT
from rushlight.rules.cthulhu_dark.insanity import InsanityRolled, KnowledgeSuppressed
from rushlight.rules.state.messages import Message, Words, _
from rushlight.rules.state.player import SUPPRESSION_OPENS_AT
from rushlight.rules.views.public import PublicView


@dataclass(frozen=True)
class InsanityResults(Results[InsanityRolled | KnowledgeSuppressed]):
    # Brief, so that the action which called for it comes back afterwards.
    seconds = 7
    track: Message

    @property
    def topic(self) -> Hashable:
        return self.rolls[0].stored_as

    @property
    def title(self) -> Words:
        return self.track.upper() if isinstance(self.rolls[0], InsanityRolled) else _("SUPPRESS")

    def draw_one(self, canvas: Canvas, roll: InsanityRolled | KnowledgeSuppressed) -> None:
        draw_die(canvas, 0, CENTRE.top + (CENTRE.height - DIE) // 2, roll.face, insanity=True)
        beside = CENTRE.inset(left=DIE + 6)
        if roll.after == roll.before:
            width = canvas.text(beside, str(roll.after), [HUGE], Align.RIGHT)
            canvas.text(beside.inset(right=width + 6), _("stays at"), TEXT, Align.RIGHT)
        else:
            canvas.text(beside, f"{roll.before}→{roll.after}", [HUGE], Align.RIGHT)

    def caption(self, roll: InsanityRolled | KnowledgeSuppressed, view: PublicView) -> Words:
        if isinstance(roll, KnowledgeSuppressed):
            return _("IT WON'T FADE") if roll.after == roll.before else _("IT FADES A LITTLE")
        if roll.after == roll.before:
            return _("HOLDS TOGETHER")
        return _("SLIPS; MAY SUPPRESS") if roll.after == SUPPRESSION_OPENS_AT else _("LOSES CONTROL")

    def column(self, roll: InsanityRolled | KnowledgeSuppressed) -> Column:
        details = tuple(
            each.given(face=roll.face) for each in (_("rolled {face}"), _("die {face}"), _("d{face}"))
        )
        return Column(roll.seat, roll.after, details, marked=roll.after != roll.before)

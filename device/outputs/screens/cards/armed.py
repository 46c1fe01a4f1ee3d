"""What the next seat press will roll."""

from collections.abc import Sequence
from dataclasses import dataclass

from rushlight.device.evening.prompts import TAKES_RISK, InHand, KeyRoll
from rushlight.device.outputs.screens.cards.card import Card, Scene, draw_footer
from rushlight.device.outputs.screens.drawing.canvas import PANEL, Canvas
from rushlight.device.outputs.screens.drawing.typeface import BIG, LARGE, SMALL, TEXT
from rushlight.rules.state.messages import Words, _, listed, ngettext
from rushlight.rules.state.settings import Game
from rushlight.rules.views.public import PublicView

_HINTS = {
    KeyRoll.TRY: _("tap again for a Trait"),
    KeyRoll.REROLL: _("adds the {track} die"),
    KeyRoll.INSANITY: _("or add its die to a key"),
    KeyRoll.RISK_ALONE: _("keep holding: suppress"),
}


@dataclass(frozen=True)
class ArmedCard(Card):
    title: Words
    details: Sequence[Words]
    hint: Words

    @property
    def call(self) -> Words:
        """The same in one line, for the foot of another card."""
        return (
            listed([self.title, listed(self.details)], " ")
            if self.details
            else _("NOW {roll}", roll=self.title)
        )

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        canvas.text(PANEL.band(0, 22), self.title, [BIG, LARGE])
        canvas.text(PANEL.band(25, 12), listed(self.details), TEXT)
        canvas.text(PANEL.band(40, 9), self.hint, [SMALL])
        draw_footer(canvas, scene, _("PRESS YOUR BUTTON"))


def armed_card(roll: KeyRoll, hand: InHand, view: PublicView) -> ArmedCard:
    track, hint = view.settings.track, _HINTS.get(roll)
    details = [hand.modifiers] if hand.modifiers else []
    if hand.answers_harm:
        details = [_("TO SOAK HARM") if roll is KeyRoll.LUCK else _("TO TAKE HARM")]
    if roll is KeyRoll.RISK_ALONE:
        details.append(_("{track} DIE ONLY", track=track.upper()))
    elif roll is KeyRoll.TRY and hand.traits:
        details.append(ngettext("{count} TRAIT", "{count} TRAITS", hand.traits))
    elif roll in TAKES_RISK and hand.risk:
        details.append(_("RISK") if details else _("+ {track} DIE", track=track.upper()))
    elif roll in TAKES_RISK and view.plays(Game.CTHULHU_DARK):
        hint = _("Green adds {track} die")
    title = track.upper() if roll is KeyRoll.INSANITY else roll.word
    return ArmedCard(title, details, hint.given(track=track) if hint else "")

"""Screens that wait for a press."""

from dataclasses import dataclass

from rushlight.device.evening.prompts import CHOICE_SECONDS
from rushlight.device.outputs.screens.cards.card import HEADER, STILL, Card, Scene
from rushlight.device.outputs.screens.cards.character_sheet import draw_key
from rushlight.device.outputs.screens.drawing.canvas import PANEL, Align, Canvas
from rushlight.device.outputs.screens.drawing.legible import name_of, spoken
from rushlight.device.outputs.screens.drawing.typeface import (
    BODY,
    HEADLINE,
    LARGE,
    NARROW,
    SMALL,
    TEXT,
    fit,
)
from rushlight.rules.state.messages import _
from rushlight.rules.state.player import Debt, Player
from rushlight.rules.views.public import PublicView


class Summons(Card):
    """Calls by name those who owe a roll."""

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        debt, players = debtors(scene.view)
        canvas.text(STILL.band(0, 15), _cry(debt, scene.view), [LARGE])
        canvas.paragraph(STILL.band(17, 33), _roll_call(players), HEADLINE)
        footer = STILL.band(52, 11)
        canvas.text(footer, _("PRESS YOUR BUTTON"), [NARROW])
        canvas.invert(footer)


class HarmPrompt(Card):
    def draw(self, canvas: Canvas, scene: Scene) -> None:
        facing = [player for player in scene.view.players if player.faces_harm]
        severity = facing[0].faces_harm[0]
        canvas.text(STILL.band(0, 15), _("HARM {severity}", severity=severity), [LARGE])
        names = _roll_call([player for player in facing if player.faces_harm[0] == severity])
        canvas.paragraph(STILL.band(16, 22), names, TEXT)
        choices = {"3": _("LUCK: SOAK IT"), "4": _("TRY: TAKE ALL")}
        for (key, choice), row in zip(choices.items(), STILL.band(39, 24).inset(left=8).rows(2), strict=True):
            canvas.text(draw_key(canvas, row, key), choice, [BODY], Align.LEFT)


@dataclass(frozen=True)
class LastScene(Card):
    seat: int

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        canvas.text(STILL.band(2, 16), name_of(scene.view.player(self.seat)), [LARGE, BODY, NARROW])
        banner = STILL.band(23, 19)
        canvas.text(banner, _("LAST SCENE"), [LARGE])
        canvas.invert(banner)
        canvas.paragraph(STILL.band(43, 20), _("When it is over, hold your button"), [SMALL])


@dataclass(frozen=True)
class AfterLastScene(Card):
    seconds = CHOICE_SECONDS
    seat: int

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        canvas.text(HEADER, name_of(scene.view.player(self.seat)), [BODY, NARROW])
        canvas.dotted_line(14)
        mad = scene.view.player(self.seat).in_last_scene
        choices = (_("NEW CHARACTER"), _("PLAY ON, MAD") if mad else _("NOT YET"))
        for number, (choice, row) in enumerate(zip(choices, PANEL.band(19, 42).rows(2), strict=True), 1):
            canvas.text(draw_key(canvas, row, str(number)), choice, [BODY], Align.LEFT)


def _cry(debt: Debt | None, view: PublicView) -> str:
    return spoken(_("PANIC!") if debt is Debt.PANIC else _("{track}!", track=view.settings.track.upper()))


def _roll_call(players: list[Player]) -> str:
    """Their names, each cut so that all fit on two lines."""
    share = STILL.width // -(-len(players) // 2) - 7
    return ", ".join(fit(name_of(player), [SMALL], share)[0] for player in players)


def debtors(view: PublicView) -> tuple[Debt | None, list[Player]]:
    """The most pressing kind of roll that is owed, and who owes it."""
    for debt in (Debt.PANIC, Debt.INSANITY):
        if players := [player for player in view.players if debt in player.owes]:
            return debt, players
    return None, []


def short_summons(view: PublicView) -> str:
    """`Summons` in one line, for the foot of another card."""
    debt, players = debtors(view)
    if debt is None:
        return ""
    if len(players) == 1:
        call = _("{name}: {cry} PRESS", cry=_cry(debt, view))
        room = PANEL.width - 3 - SMALL.width(spoken(call.given(name="")))
        return spoken(call.given(name=fit(name_of(players[0]), [SMALL], room)[0]))
    label = _cry(debt, view)
    share = (PANEL.width - 2 - SMALL.width(label)) // len(players) - 4
    return " ".join([label, *(fit(name_of(player), [SMALL], share)[0] for player in players)])

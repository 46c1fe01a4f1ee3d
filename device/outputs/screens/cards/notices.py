"""Short messages."""

from dataclasses import dataclass
from typing import Self

from rushlight.device.evening.prompts import Refused
from rushlight.device.outputs.screens.cards.card import HEADER, Card, Scene
from rushlight.device.outputs.screens.drawing.canvas import PANEL, Canvas
from rushlight.device.outputs.screens.drawing.legible import legible, spoken
from rushlight.device.outputs.screens.drawing.typeface import HEADLINE, LARGE, NARROW, SMALL, TEXT
from rushlight.rules.state.messages import Message, Words, _


@dataclass(frozen=True)
class Notice(Card):
    seconds = 2
    title: Words
    detail: Words = ""

    @classmethod
    def of(cls, sentence: Message) -> Self:
        """Its first line is the title."""
        return cls(*spoken(sentence).split("\n", 1))

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if self.detail:
            canvas.text(PANEL.band(4, 20), legible(self.title), HEADLINE)
            canvas.paragraph(PANEL.band(28, 36), legible(self.detail), TEXT)
        else:
            canvas.paragraph(PANEL, legible(self.title), HEADLINE)


class Aside(Notice):
    """It is no reason to take a result or a prompt from the players, so it shows only on a quiet screen."""


@dataclass(frozen=True)
class Report(Card):
    """Something to read, rather than to glance at."""

    seconds = 8
    title: Words
    text: Words

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        canvas.text(HEADER, legible(self.title), TEXT)
        canvas.dotted_line(13)
        canvas.paragraph(PANEL.band(15, 49), legible(self.text), HEADLINE)


class EncounterCard(Card):
    seconds = 5

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        banner = PANEL.band(10, 27)
        canvas.text(banner, _("ENCOUNTER"), [LARGE])
        canvas.invert(banner)
        canvas.text(PANEL.band(44, 12), _("Something is here"), TEXT)


@dataclass(frozen=True)
class RefusalCard(Card):
    seconds = 3.5
    refusal: Refused

    @property
    def seats(self) -> frozenset[int]:
        return frozenset(filter(None, [self.refusal.seat]))

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        canvas.paragraph(PANEL.band(0, 35), legible(self.refusal.problem), TEXT)
        canvas.dotted_line(36)
        canvas.paragraph(PANEL.band(38, 26), legible(self.refusal.remedy), [NARROW, SMALL])

"""A number under the knob, with each player's chance where there is one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rushlight.device.outputs.screens.cards.card import HEADER, Card, Scene
from rushlight.device.outputs.screens.drawing.canvas import PANEL, Align, Canvas
from rushlight.device.outputs.screens.drawing.names import draw_names, legible
from rushlight.device.outputs.screens.drawing.typeface import BODY, HUGE, LARGE, NARROW, SMALL, TEXT, TINY
from rushlight.rules.state.player import Player, Pool


@dataclass(frozen=True)
class DialCard(Card):
    title: str
    value: str

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        canvas.text(HEADER, legible(self.title), TEXT)
        canvas.dotted_line(13)
        canvas.text(PANEL.band(16, 36), self.value, [HUGE])
        canvas.text(PANEL.band(54, 8), "turn, then push", [SMALL])


@dataclass(frozen=True)
class TaskDial(Card):
    difficulty: int
    players: Sequence[Player]
    chances: Mapping[Pool, Sequence[float]]

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        _draw_heading(canvas, f"TASK {self.difficulty}", "%; push sets")
        draw_names(canvas, PANEL.band(13, 12).inset(left=8).columns(len(self.players)), self.players)
        for (pool, chances), row in zip(self.chances.items(), PANEL.band(28, 36).rows(3), strict=False):
            canvas.text(row, pool[0].upper(), [SMALL], Align.LEFT)
            for cell, chance in zip(row.inset(left=8).columns(len(chances)), chances, strict=True):
                canvas.text(cell.inset(right=2), _percent(chance), [NARROW, SMALL])


@dataclass(frozen=True)
class HarmDial(Card):
    severity: int
    players: Sequence[Player]
    chances: Sequence[float]

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        _draw_heading(canvas, f"HARM {self.severity}", "% unhurt")
        draw_names(canvas, PANEL.band(15, 12).columns(len(self.players)), self.players)
        for column, player, chance in zip(
            PANEL.columns(len(self.players)), self.players, self.chances, strict=True
        ):
            canvas.text(column.band(31, 18).inset(2, 3), _percent(chance), [LARGE, NARROW, SMALL, TINY])
            canvas.text(column.band(53, 9), f"L{player.luck}", [SMALL])


def _draw_heading(canvas: Canvas, title: str, legend: str) -> None:
    width = canvas.text(HEADER, title, [BODY], Align.LEFT)
    canvas.text(HEADER.inset(left=width + 3), legend, [SMALL], Align.RIGHT)


def _percent(chance: float) -> str:
    """0 and 100 are kept for what is all but certain."""
    return str(round(100 * chance) if not 1e-9 < chance < 1 - 1e-9 else min(99, max(1, round(100 * chance))))

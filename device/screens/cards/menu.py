"""A page of the Keeper's menu."""

from dataclasses import dataclass

from rushlight.device.screens.canvas import PANEL, Align, Canvas
from rushlight.device.screens.cards.card import Card, Scene
from rushlight.device.screens.names import legible
from rushlight.device.screens.typeface import SMALL, TEXT

_VISIBLE = 3


@dataclass(frozen=True)
class MenuCard(Card):
    title: str
    labels: tuple[str, ...]
    selected: int

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        heading = PANEL.band(0, 9)
        width = canvas.text(heading, f"{self.selected + 1}/{len(self.labels)}", [SMALL], Align.RIGHT)
        canvas.text(heading.inset(right=width + 4), legible(self.title), [SMALL], Align.LEFT)
        canvas.dotted_line(11)
        first = max(0, min(self.selected - 1, len(self.labels) - _VISIBLE))
        for index, row in zip(
            range(first, len(self.labels)), PANEL.band(13, 51).rows(_VISIBLE), strict=False
        ):
            canvas.text(row.inset(3, 1), legible(self.labels[index]), TEXT, Align.LEFT)
            if index == self.selected:
                canvas.invert(row)

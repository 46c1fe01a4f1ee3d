"""A page of the Keeper's menu."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from rushlight.device.outputs.screens.cards.card import Card, Scene
from rushlight.device.outputs.screens.drawing.canvas import PANEL, Align, Canvas
from rushlight.device.outputs.screens.drawing.names import legible
from rushlight.device.outputs.screens.drawing.typeface import SMALL, TEXT, wrap

_VISIBLE = 3
_TEXT_ROWS = PANEL.band(13, 50).rows(5)


@dataclass(frozen=True)
class MenuCard(Card):
    title: str
    labels: tuple[str, ...]
    selected: int

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        _draw_heading(canvas, self.title, self.selected, len(self.labels))
        first = max(0, min(self.selected - 1, len(self.labels) - _VISIBLE))
        for index, row in zip(
            range(first, len(self.labels)), PANEL.band(13, 51).rows(_VISIBLE), strict=False
        ):
            canvas.text(row.inset(3, 1), legible(self.labels[index]), TEXT, Align.LEFT)
            if index == self.selected:
                canvas.invert(row)


@dataclass(frozen=True)
class TextPage(Card):
    title: str
    text: str
    first_line: int = 0

    @property
    def last_line(self) -> int:
        """The furthest that it scrolls."""
        return max(0, len(_lines(self.text)) - len(_TEXT_ROWS))

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        _draw_heading(canvas, self.title, self.first_line, self.last_line + 1)
        for row, line in zip(_TEXT_ROWS, _lines(self.text)[self.first_line :], strict=False):
            canvas.text(row, line, [SMALL], Align.LEFT)


def _draw_heading(canvas: Canvas, title: str, at: int, count: int) -> None:
    heading = PANEL.band(0, 9)
    width = canvas.text(heading, f"{at + 1}/{count}", [SMALL], Align.RIGHT)
    canvas.text(heading.inset(right=width + 4), legible(title), [SMALL], Align.LEFT)
    canvas.dotted_line(11)


@lru_cache(maxsize=1)
def _lines(text: str) -> list[str]:
    wrapped = (line for each in text.splitlines() for line in wrap(legible(each), SMALL, PANEL.width))
    return [piece for line in wrapped for piece in _pieces(line)]


def _pieces(line: str) -> Iterator[str]:
    """A word that is wider than the panel, such as a file's path, is broken rather than cut short."""
    while line:
        length = len(line) if SMALL.width(line) <= PANEL.width else PANEL.width // 7
        yield line[:length]
        line = line[length:]

"""What every screen has in common."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from typing import ClassVar

from msgspec import Struct
from PIL import Image

from rushlight.device.outputs.screens.drawing.canvas import PANEL, Align, Box, Canvas
from rushlight.device.outputs.screens.drawing.legible import name_of, spoken
from rushlight.device.outputs.screens.drawing.names import draw_names
from rushlight.device.outputs.screens.drawing.typeface import BODY, NARROW, NUMBER, SMALL, TINY
from rushlight.rules.state.messages import Words
from rushlight.rules.state.player import Player
from rushlight.rules.views.public import NO_TABLE, PublicView

HEADER = PANEL.band(0, 12)
MIDDLE = PANEL.band(13, 26)
DETAIL = PANEL.band(40, 11)
FOOTER = PANEL.band(52, 12)
CENTRE = PANEL.band(13, 38)
"""The middle and the detail together."""
STILL = Box(0, 0, PANEL.width - 2, PANEL.height - 1)
"""A screen that can stay up for hours keeps to this, which leaves room to shift it against burn-in."""


class Scene(Struct, frozen=True):
    view: PublicView
    call: Words = ""
    """What the table is waiting for. It takes the place of a card's own footer."""


BARE_SCENE = Scene(NO_TABLE)
"""For a card that is about the gadget, and not the game."""


class Card(ABC):
    seconds: ClassVar[float] = 3
    """How long it stays up, if it is the kind that comes and goes."""

    @property
    def topic(self) -> Hashable:
        """A card replaces any other on the same topic."""
        return type(self)

    @property
    def seats(self) -> frozenset[int]:
        """The players who are waiting to read it."""
        return frozenset()

    @abstractmethod
    def draw(self, canvas: Canvas, scene: Scene) -> None: ...


def picture_of(card: Card) -> Image.Image:
    canvas = Canvas()
    card.draw(canvas, BARE_SCENE)
    return canvas.picture


def draw_header(canvas: Canvas, player: Player, title: Words) -> None:
    title_width = canvas.text(HEADER, title, [BODY], Align.RIGHT)
    canvas.text(HEADER.inset(right=title_width + 5), name_of(player), [BODY, NARROW], Align.LEFT)


def draw_footer(canvas: Canvas, scene: Scene, caption: Words) -> None:
    canvas.text(FOOTER.inset(1, 1), scene.call or caption, [NARROW, SMALL])
    if scene.call:
        canvas.invert(FOOTER)


class Column(Struct, frozen=True):
    """One player's part in a group's results."""

    seat: int
    number: int
    details: tuple[Words, ...]
    """The fullest first: the first that fits is drawn."""
    marked: bool = False


def draw_columns(canvas: Canvas, view: PublicView, columns: Sequence[Column]) -> None:
    columns = sorted(columns, key=lambda column: column.seat)
    draw_names(canvas, HEADER.columns(len(columns)), [view.player(column.seat) for column in columns])
    boxes = CENTRE.columns(len(columns))
    room = boxes[0].width - 2
    # Wide digits need wide gaps, or neighbours read as one number.
    widest = [(font, max(font.width(str(each.number)) for each in columns)) for font in NUMBER]
    font = next((font for font, width in widest if width * 1.15 <= room), TINY)
    for box in boxes[1:]:
        canvas.pen.point([(box.left - 1, top) for top in range(box.top + 1, box.bottom, 3)], fill=255)
    detail_fonts = [NARROW, SMALL] if len(columns) <= 2 else [SMALL, TINY]
    for box, column in zip(boxes, columns, strict=True):
        canvas.text(box.inset(0, 1).band(1, 26), str(column.number), [font])
        details = [spoken(each) for each in column.details]
        detail = next((text for text in details if SMALL.width(text) <= room), details[-1])
        canvas.text(box.band(28, 10), detail, detail_fonts)
        if column.marked:
            canvas.invert(box.inset(0, 1))

"""Several players' results, side by side."""

from collections.abc import Sequence

from msgspec import Struct

from rushlight.device.outputs.screens.cards.card import CENTRE, HEADER, first_that_fits
from rushlight.device.outputs.screens.drawing.canvas import PANEL, Canvas
from rushlight.device.outputs.screens.drawing.names import draw_names
from rushlight.device.outputs.screens.drawing.typeface import NARROW, NUMBER, SMALL, TINY
from rushlight.rules.state.messages import Words
from rushlight.rules.views.public import PublicView

_ABOVE_A_CAPTION = PANEL.band(13, 29)


class Column(Struct, frozen=True):
    seat: int
    number: int
    details: tuple[Words, ...]
    """The fullest first: the first that fits is drawn."""
    marked: bool = False


def draw_columns(canvas: Canvas, view: PublicView, columns: Sequence[Column], *, squat: bool) -> None:
    """`squat` leaves a line for a caption above the footer."""
    columns = sorted(columns, key=lambda column: column.seat)
    draw_names(canvas, HEADER.columns(len(columns)), view, (column.seat for column in columns))
    boxes = (_ABOVE_A_CAPTION if squat else CENTRE).columns(len(columns))
    room, tall, low = boxes[0].width - 2, *((20, 7) if squat else (26, 10))
    # Wide digits need wide gaps, or neighbours read as one number.
    widest = [(font, max(font.width(str(each.number)) for each in columns)) for font in NUMBER]
    font = next((font for font, width in widest if width * 1.15 <= room and font.height <= tall), TINY)
    for box in boxes[1:]:
        canvas.pen.point([(box.left - 1, top) for top in range(box.top + 1, box.bottom, 3)], fill=255)
    detail_fonts = [NARROW, SMALL] if len(columns) <= 2 else [SMALL, TINY]
    for box, column in zip(boxes, columns, strict=True):
        canvas.text(box.inset(0, 1).band(1, tall), str(column.number), [font])
        canvas.text(box.band(box.height - low, low), first_that_fits(column.details, room - 1), detail_fonts)
        if column.marked:
            canvas.invert(box.inset(0, 1).band(0, tall + 1 if squat else box.height))

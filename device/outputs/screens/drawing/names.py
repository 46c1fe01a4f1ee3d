"""Players' names, as the panel can draw them."""

from collections.abc import Sequence

from rushlight.device.outputs.screens.drawing.canvas import Box, Canvas
from rushlight.device.outputs.screens.drawing.legible import name_of, seat_label
from rushlight.device.outputs.screens.drawing.typeface import BODY, NARROW, Font, fit
from rushlight.rules.state.player import Player


def draw_names(canvas: Canvas, boxes: Sequence[Box], players: Sequence[Player]) -> None:
    """Names over columns: all in one font, and no two alike however short they get."""
    width = boxes[0].width - 3
    names = [name_of(player) for player in players]
    font = BODY if max(map(BODY.width, names)) <= width else NARROW
    labels = [fit(name, [font], width)[0] for name in names]
    for box, player, name, label in zip(boxes, players, names, labels, strict=True):
        unclear = labels.count(label) > 1 or (label != name == seat_label(player))
        canvas.text(box, _numbered(name, player.seat, font, width) if unclear else label, [font])


def _numbered(name: str, seat: int, font: Font, width: int) -> str:
    while name and font.width(f"{name}{seat}") > width:
        name = name[:-1]
    return f"{name}{seat}"

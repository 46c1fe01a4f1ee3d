"""Players' names, as the panel can draw them."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from rushlight.device.outputs.screens.drawing.canvas import Box, Canvas
from rushlight.device.outputs.screens.drawing.typeface import BODY, NARROW, SMALL, Font, fit
from rushlight.rules.state.player import Player


@lru_cache(maxsize=256)
def legible(text: str) -> str:
    """`text` without the accents that the fonts lack, and with "?" for the letters that they do."""
    return "".join(map(_nearest_letters, text))


def name_of(player: Player) -> str:
    """A name that is mostly lost on the fonts gives way to the seat's number."""
    name = legible(player.name)
    lost = name.count("?") - player.name.count("?")
    return name if 2 * lost < len(name.replace(" ", "")) else f"Seat {player.seat}"


def draw_names(canvas: Canvas, boxes: Sequence[Box], players: Sequence[Player]) -> None:
    """Names over columns: all in one font, and no two alike however short they get."""
    width = boxes[0].width - 3
    names = [name_of(player) for player in players]
    font = BODY if max(map(BODY.width, names)) <= width else NARROW
    labels = [fit(name, [font], width)[0] for name in names]
    for box, player, name, label in zip(boxes, players, names, labels, strict=True):
        unclear = labels.count(label) > 1 or (label != name == f"Seat {player.seat}")
        canvas.text(box, _numbered(name, player.seat, font, width) if unclear else label, [font])


def _numbered(name: str, seat: int, font: Font, width: int) -> str:
    while name and font.width(f"{name}{seat}") > width:
        name = name[:-1]
    return f"{name}{seat}"


def _nearest_letters(letter: str) -> str:
    if _drawable(letter):
        return letter
    if unicodedata.category(letter)[0] in "CM":
        return ""
    return "".join(filter(_drawable, unicodedata.normalize("NFKD", letter))) or "?"


def _drawable(letter: str) -> bool:
    # The panel sets text from left to right, which would spell Hebrew and Arabic backwards.
    backwards = unicodedata.bidirectional(letter) in ("R", "AL")
    return not backwards and all(font.has(letter) for font in (BODY, NARROW, SMALL))

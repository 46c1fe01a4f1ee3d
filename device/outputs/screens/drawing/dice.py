"""Pictures of dice. The Insanity die is always the round one."""

from collections import Counter
from functools import cache

from PIL import Image, ImageDraw

from rushlight.device.outputs.screens.drawing.canvas import Box, Canvas
from rushlight.device.outputs.screens.drawing.typeface import SMALL, TINY
from rushlight.rules.state.dice import Faces

DIE = 21
"""The side of a die with pips."""
_PAIRS = [(-1, 1), (-1, -1), (-1, 0)]
"""One pip of each opposite pair, in the order that the faces gain them."""


def draw_die(canvas: Canvas, left: int, top: int, face: int, *, insanity: bool = False) -> None:
    outline = Box(left, top, DIE, DIE).corners
    canvas.pen.rounded_rectangle(outline, 8 if insanity else 2, fill=255 if insanity else 0, outline=255)
    pips = [(x * side, y * side) for x, y in _PAIRS[: face // 2] for side in (1, -1)] + [(0, 0)] * (face % 2)
    for x, y in pips:
        pip = Box(left + DIE // 2 - 1 + 4 * x, top + DIE // 2 - 1 + 5 * y, 3, 3)
        canvas.pen.rectangle(pip.corners, fill=0 if insanity else 255)


def draw_dice(canvas: Canvas, box: Box, faces: Faces, risk: int | None = None) -> None:
    """A few dice with pips, against the right of `box`."""
    dice = [(face, False) for face in faces] + ([(risk, True)] if risk else [])
    for index, (face, insanity) in enumerate(reversed(dice)):
        left = box.right - DIE - (DIE + 4) * index
        draw_die(canvas, left, box.top + (box.height - DIE) // 2, face, insanity=insanity)


def draw_pool(canvas: Canvas, box: Box, faces: Faces, lost: Faces = (), risk: int | None = None) -> None:
    """A row of up to 21 small dice: those lost are solid and come first."""
    kept = sorted((Counter(faces) - Counter(lost)).elements(), reverse=True)
    pitch = min(12, box.width // (len(faces) + bool(risk)))
    roomy = pitch >= 10
    fonts = [SMALL if pitch >= 8 else TINY]
    for index, face in enumerate([*sorted(lost, reverse=True), *kept]):
        cell = Box(box.left + pitch * index, box.top, pitch - 1 if pitch > 6 else pitch, box.height)
        canvas.text(cell, str(face), fonts)
        if index < len(lost):
            canvas.invert(cell)
        elif roomy:
            canvas.pen.bitmap((cell.left, cell.top), _outline(cell.width, cell.height), fill=255)
    if risk:
        width = min(box.height, box.width - pitch * len(faces))
        cell = Box(box.right - width, box.top, width, box.height)
        if width == box.height:
            canvas.text(cell, str(risk), fonts)
            canvas.pen.ellipse(cell.corners, outline=255)
        else:
            # An ellipse this narrow would cut the corners off its digit.
            canvas.text(cell, str(risk), [TINY])
            canvas.pen.rounded_rectangle(cell.corners, 2, outline=255)


@cache
def _outline(width: int, height: int) -> Image.Image:
    """Pillow is slow to round a corner, and a pool has forty."""
    outline = Image.new("1", (width, height))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, width - 1, height - 1), 1, outline=255)
    return outline

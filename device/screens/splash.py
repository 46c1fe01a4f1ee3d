"""The first picture, which is up while the rest of the program loads. So it imports nothing of the game."""

from PIL import Image

from rushlight.device.screens.canvas import PANEL, Canvas
from rushlight.device.screens.typeface import BODY

SPLASH_CONTRAST = 0x7F


def splash() -> Image.Image:
    canvas = Canvas()
    canvas.pen.polygon([(64, 2), (69, 14), (68, 20), (64, 23), (60, 20), (59, 14)], fill=255)
    canvas.pen.line((64, 17, 64, 27), fill=0)
    canvas.pen.line((64, 24, 64, 27), fill=255)
    canvas.pen.rectangle((60, 28, 68, 44), fill=255)
    canvas.text(PANEL.band(49, 13), "Rushlight", [BODY])
    return canvas.picture

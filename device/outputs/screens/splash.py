"""The first picture, which is up while the rest of the program loads. So it needs no font and no rule."""

from PIL import Image, ImageDraw

from rushlight.hardware.displays.oled_protocol import SIZE

SPLASH_CONTRAST = 0x7F


def splash() -> Image.Image:
    """A candle."""
    picture = Image.new("1", SIZE)
    pen = ImageDraw.Draw(picture)
    pen.polygon([(64, 3), (70, 17), (69, 24), (64, 28), (59, 24), (58, 17)], fill=255)
    pen.line((64, 21, 64, 28), fill=0)
    pen.line((64, 29, 64, 32), fill=255)
    pen.rectangle((59, 33, 69, 56), fill=255)
    pen.rectangle((50, 58, 78, 60), fill=255)
    return picture

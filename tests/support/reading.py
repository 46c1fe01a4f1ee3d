"""Searches a picture for the shapes of a given text, one way up.

Unlike `Gadget.read`, it finds a text inside a word and says where, so a secret has nowhere to hide from it.
"""

from PIL import Image, ImageChops

from rushlight.device.outputs.screens.drawing import typeface

_FONTS = [font for font in vars(typeface).values() if isinstance(font, typeface.Font)]


def find(picture, text, margin=1):
    """The centre of each place where `text` stands, in any font, light on dark or dark on light."""
    places = set()
    for font in _FONTS:
        line = font.render(text)
        _, top, _, bottom = line.getbbox()
        shape = _rows(line.crop((-margin, top, line.width + margin, bottom)))
        for polarity in (picture, ImageChops.invert(picture)):
            rows = _rows(polarity.crop((-margin, 0, picture.width + margin, picture.height)))
            for y in range(len(rows) - len(shape) + 1):
                x = -1
                while (x := rows[y].find(shape[0], x + 1)) >= 0:
                    if all(rows[y + down].startswith(row, x) for down, row in enumerate(shape)):
                        places.add((x + line.width // 2, y + len(shape) // 2))
    return sorted(places)


def shows(picture, *texts):
    return all(find(picture, text) for text in texts)


def numbers(picture, below=0):
    """The numbers from 0 to 20 that stand alone, row by row."""
    rows = {}
    for number in range(21):
        for x, y in find(picture, str(number), margin=3):
            if y > below:
                rows.setdefault(y, []).append((x, number))
    return [[number for _, number in sorted(row)] for _, row in sorted(rows.items())]


def is_blank(picture):
    return picture.getbbox() is None


def upside_down(picture):
    return picture.transpose(Image.Transpose.ROTATE_180)


def _rows(picture):
    pixels = picture.convert("L").tobytes()
    return [pixels[top : top + picture.width] for top in range(0, len(pixels), picture.width)]

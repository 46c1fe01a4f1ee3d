"""Draws a screen with characters, for the report of a test that failed."""

import sys
from collections.abc import Callable

from PIL import Image

_BLANK_BRAILLE = 0x2800
# In the order of their bits: braille had six dots before it had eight.
_BRAILLE_DOTS = ((0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (1, 2), (0, 3), (1, 3))
_ASCII_DOTS = ((0, 0), (0, 1))


def as_text(picture: Image.Image) -> str:
    """Every pixel, in a frame: 64 columns of braille, or 128 of ASCII if the terminal has nothing else."""
    if for_terminal(chr(_BLANK_BRAILLE)) == chr(_BLANK_BRAILLE):
        rows = _rows(picture, _BRAILLE_DOTS, lambda bits: chr(_BLANK_BRAILLE + bits))
    else:
        rows = _rows(picture, _ASCII_DOTS, ' ",#'.__getitem__)
    edge = f"+{'-' * len(rows[0])}+"
    return "\n".join([edge, *(f"|{row}|" for row in rows), edge])


def _rows(
    picture: Image.Image, dots: tuple[tuple[int, int], ...], character: Callable[[int], str]
) -> list[str]:
    def cell(left: int, top: int) -> str:
        return character(
            sum(1 << bit for bit, (x, y) in enumerate(dots) if picture.getpixel((left + x, top + y)))
        )

    across, down = (last + 1 for last in dots[-1])
    return [
        "".join(cell(left, top) for left in range(0, picture.width, across))
        for top in range(0, picture.height, down)
    ]


def for_terminal(text: str) -> str:
    """pytest escapes the whole of a report, newlines too, if the terminal lacks one of its characters."""
    # While a test runs, sys.stdout is pytest's capture, which takes anything.
    encoding = sys.__stdout__.encoding if sys.__stdout__ else "ascii"
    return text.encode(encoding, "backslashreplace").decode(encoding)

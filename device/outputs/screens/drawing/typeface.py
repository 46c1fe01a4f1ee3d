"""Bitmap lettering, set tightly because the panel is only 128 pixels wide."""

import gzip
import unicodedata
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

_NO_SUCH_LETTER = "\uffff"


class Font:
    """An X11 font such as "6x10", whose name gives its cell. `scale` enlarges its pixels, across and down."""

    def __init__(self, name: str, *, gap: int = 1, scale: tuple[int, int] = (1, 1)) -> None:
        self._name = name
        self._gap = gap * scale[0]
        self._scale = scale
        # Bounded, because users' text passes through them all night.
        self._glyph = lru_cache(maxsize=512)(self._cut_glyph)
        self.width = lru_cache(maxsize=512)(self._measure)
        self.render = lru_cache(maxsize=64)(self._set_line)
        """The picture is shared, and must not be drawn on."""

    @cached_property
    def _capital(self) -> tuple[int, int, int, int]:
        return self._glyph("H").getbbox() or (0, 0, 0, 0)

    @cached_property
    def headroom(self) -> int:
        """The rows of a line above its capitals, where accents go."""
        return self._capital[1]

    @cached_property
    def height(self) -> int:
        """Of a capital or a digit."""
        return self._capital[3] - self._capital[1]

    def has(self, letter: str) -> bool:
        if " " <= letter <= "~":
            return True
        # Spaces, joiners and marks that belong on another letter have no shape of their own.
        if unicodedata.category(letter)[0] in "CMZ":
            return letter == " "
        return _cell(self._name, letter).tobytes() != _cell(self._name, _NO_SUCH_LETTER).tobytes()

    def _measure(self, text: str) -> int:
        return max(0, sum(self._glyph(letter).width + self._gap for letter in text) - self._gap)

    def _set_line(self, text: str) -> Image.Image:
        line = Image.new("1", (self.width(text), self._glyph("H").height))
        left = 0
        for glyph in map(self._glyph, text):
            line.paste(glyph, (left, 0))
            left += glyph.width + self._gap
        return line

    def _cut_glyph(self, letter: str) -> Image.Image:
        cell = _cell(self._name, letter if self.has(letter) else "?")
        left, _, right, _ = cell.getbbox() or (0, 0, cell.width // 3, 0)
        glyph = cell.crop((left, 0, right, cell.height))
        size = (glyph.width * self._scale[0], glyph.height * self._scale[1])
        return glyph.resize(size, Image.Resampling.NEAREST)


@cache
def _face(name: str) -> tuple[ImageFont.FreeTypeFont, tuple[int, int]]:
    width, height = map(int, name.rstrip("B").split("x"))
    packed = (Path(__file__).with_name("fonts") / f"{name}.pcf.gz").read_bytes()
    face = ImageFont.truetype(BytesIO(gzip.decompress(packed)), height, layout_engine=ImageFont.Layout.BASIC)
    return face, (width, height)


@lru_cache(maxsize=1024)
def _cell(name: str, letter: str) -> Image.Image:
    face, size = _face(name)
    cell = Image.new("1", size)
    ImageDraw.Draw(cell).text((0, 0), letter, font=face, fill=255)
    return cell


TINY = Font("5x7")
SMALL = Font("6x10")
NARROW = Font("7x13B")
BODY = Font("8x13B")
LARGE = Font("10x20", gap=2)
BIG = Font("8x13B", scale=(2, 2))
HUGE = Font("10x20", gap=2, scale=(2, 2))
TALL = Font("8x13B", scale=(1, 2))

TEXT = (BODY, NARROW, SMALL)
HEADLINE = (LARGE, *TEXT)
NUMBER = (HUGE, BIG, TALL, NARROW, SMALL, TINY)


def fit(text: str, fonts: Sequence[Font], width: int) -> tuple[str, Font]:
    """The first of `fonts` in which `text` fits; or else the last, and as much of the text as does."""
    for font in fonts:
        if font.width(text) <= width:
            return text, font
    font = fonts[-1]
    # In a narrow column, one more letter tells more than a mark that letters are missing.
    mark = "…" if width >= font.width("ABCDEF") else ""
    while text and font.width(text + mark) > width:
        text = text[:-1].rstrip()
    return text + mark, font


def wrap(text: str, font: Font, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and font.width(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines

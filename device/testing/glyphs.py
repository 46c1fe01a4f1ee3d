"""The shapes of the screen fonts' letters, filed so that one can be looked up by its pixels."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import groupby

from PIL import Image

from rushlight.device.screens import typeface
from rushlight.device.screens.names import legible
from rushlight.device.screens.typeface import Font

Columns = tuple[int, ...]
"""A picture from left to right. Bit 0 of each column is its top pixel."""

# Where two letters have one shape, the earlier is the likelier.
_EVERYDAY = "".join(map(chr, range(0x21, 0x7F))) + "…→←≥≤’‘“”·\N{MINUS SIGN}\N{EN DASH}\N{EM DASH}£€°¡¿«»„"
_LATIN_CYRILLIC_GREEK = ((0xC0, 0x259), (0x1E02, 0x1EF3), (0x400, 0x491), (0x386, 0x3CE))
_FONTS_FOR_NAMES = (*typeface.HEADLINE, typeface.TINY)


@dataclass(frozen=True)
class Glyph:
    letters: str
    """All that the font draws in this way, such as a Latin and a Greek A."""
    columns: Columns
    rows: int
    """A mask of the rows that it has to itself: a capital's, and those of its accent or its tail."""
    lead: int
    """How many of its first columns have no ink at a capital's height."""
    ink: int


class Alphabet:
    """A glyph is filed under its first stroke: its first unbroken columns at a capital's height."""

    def __init__(self, font: Font, letters: str) -> None:
        self.headroom, self.height = font.headroom, font.height
        self.gap = font.width("HH") - 2 * font.width("H")
        self.space = font.width("H H") - 2 * font.width("H")
        shapes: dict[Columns, str] = defaultdict(str)
        for letter in filter(font.has, letters):
            shapes[columns_of(font.render(letter))] += letter
        self.by_first_stroke: dict[Columns, list[Glyph]] = {}
        """The inkiest first, so that an é is not taken for the e in it."""
        for glyph in sorted(map(self._glyph, shapes.values(), shapes), key=lambda glyph: -glyph.ink):
            _, stroke = next(iter(strokes(self._capital_rows(glyph.columns))), (0, ()))
            self.by_first_stroke.setdefault(stroke, []).append(glyph)

    def _capital_rows(self, columns: Columns) -> list[int]:
        return [column >> self.headroom & (1 << self.height) - 1 for column in columns]

    def _glyph(self, letters: str, columns: Columns) -> Glyph:
        top = min(self.headroom, *((column & -column).bit_length() - 1 for column in columns if column))
        bottom = max(self.headroom + self.height, max(columns).bit_length())
        lead, _ = next(iter(strokes(self._capital_rows(columns))), (0, ()))
        return Glyph(letters, columns, (1 << bottom) - (1 << top), lead, sum(map(int.bit_count, columns)))


@cache
def alphabets() -> list[Alphabet]:
    """One for each font."""
    others = (chr(code) for first, last in _LATIN_CYRILLIC_GREEK for code in range(first, last + 1))
    in_names = "".join(letter for letter in others if letter.isalpha() and legible(letter) == letter)
    fonts = (font for font in vars(typeface).values() if isinstance(font, Font))
    return [Alphabet(font, _EVERYDAY + in_names * (font in _FONTS_FOR_NAMES)) for font in fonts]


def columns_of(picture: Image.Image) -> Columns:
    packed = picture.transpose(Image.Transpose.TRANSPOSE).tobytes("raw", "1;R")
    size = len(packed) // picture.width
    return tuple(int.from_bytes(packed[at : at + size], "little") for at in range(0, len(packed), size))


def strokes(columns: list[int]) -> list[tuple[int, Columns]]:
    """Each stretch of columns that have ink, with where it starts."""
    found, left = [], 0
    for inked, group in groupby(columns, bool):
        stroke = tuple(group)
        if inked:
            found.append((left, stroke))
        left += len(stroke)
    return found

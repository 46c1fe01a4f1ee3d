"""Finds the lettering in a picture, by the exact shapes of the screen fonts."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from PIL import Image, ImageChops

from rushlight.device.outputs.screens.drawing.canvas import Box
from rushlight.device.testing.glyphs import Alphabet, Bitmap, Glyph, alphabets

_MARGIN = 16
"""Blank rows and columns around the picture, for the parts of a letter's cell that hang over its edge."""
_SIGNS_THAT_STAND_ALONE = "-+=<>%?!→←"
_LIKE_A_FRAME = "|_"
_TALL = 20
_LEAST_AGAINST_THE_GRAIN = 6
"""Letters. Shorter phrases, such as 96 and NO, can be read either way up."""


@dataclass(frozen=True)
class Phrase:
    """Letters that were set in one go."""

    letters: tuple[str, ...]
    """For each place, every letter that has the shape seen there. A space is one too."""
    box: Box
    """As high as a capital."""
    inverted: bool
    ink: int


def find_phrases(picture: Image.Image) -> list[Phrase]:
    """Their boxes are for the picture held so that most of its lettering is upright."""
    views = [_find_upright(view) for view in (picture, picture.transpose(Image.Transpose.ROTATE_180))]
    most, rest = sorted(views, key=lambda phrases: -sum(phrase.ink for phrase in phrases))
    turned = [
        replace(phrase, box=_turned(phrase.box, picture))
        for phrase in rest
        if len(phrase.letters) >= _LEAST_AGAINST_THE_GRAIN
    ]
    return _inkiest([*most, *turned])


def _find_upright(picture: Image.Image) -> list[Phrase]:
    found: list[Phrase] = []
    for inverted, view in enumerate((picture, ImageChops.invert(picture))):
        padded = view.crop((-_MARGIN, -_MARGIN, view.width + _MARGIN, view.height + _MARGIN))
        bitmap = Bitmap(padded)
        for alphabet in alphabets():
            for top in range(picture.height - alphabet.height + 1):
                found += _Line(bitmap, alphabet, top).phrases(bool(inverted))
    return _inkiest(found)


class _Line:
    """One place where a line of one font could stand."""

    def __init__(self, bitmap: Bitmap, alphabet: Alphabet, top: int) -> None:
        self._bitmap = bitmap
        self._alphabet = alphabet
        self._top = top
        self._cell_top = _MARGIN + top - alphabet.headroom

    def phrases(self, inverted: bool) -> Iterator[Phrase]:
        for placed in self._runs():
            if self._is_lettering(placed):
                left, (last, glyph) = placed[0][0], placed[-1]
                box = Box(left - _MARGIN, self._top, last + len(glyph.columns) - left, self._alphabet.height)
                yield Phrase(self._letters(placed), box, inverted, sum(glyph.ink for _, glyph in placed))

    def _runs(self) -> list[list[tuple[int, Glyph]]]:
        """The glyphs, parted wherever they are not spaced as the font spaces them."""
        runs: list[list[tuple[int, Glyph]]] = []
        right = -_MARGIN
        for left, glyph in self._glyphs():
            if left - right not in (self._alphabet.gap, self._alphabet.space):
                runs.append([])
            runs[-1].append((left, glyph))
            right = left + len(glyph.columns)
        return runs

    def _glyphs(self) -> Iterator[tuple[int, Glyph]]:
        filed, right = self._alphabet.by_stroke, 0
        for stroke in self._bitmap.strokes(_MARGIN + self._top, self._alphabet.height):
            for glyph in filed.get(stroke[0], ()):
                left = stroke.start() - glyph.lead
                if left >= right and self._stands_at(left, glyph):
                    yield left, glyph
                    right = left + len(glyph.columns)
                    for underscore in filed.get("", ()):
                        while self._stands_at(right + self._alphabet.gap, underscore):
                            yield right + self._alphabet.gap, underscore
                            right += self._alphabet.gap + len(underscore.columns)
                    break

    def _stands_at(self, left: int, glyph: Glyph) -> bool:
        columns = self._bitmap.columns[left : left + len(glyph.columns)]
        if tuple(column >> self._cell_top & glyph.rows for column in columns) != glyph.columns:
            return False
        return glyph.letters[0] not in _LIKE_A_FRAME or self._is_clear(left, glyph)

    def _is_clear(self, left: int, glyph: Glyph) -> bool:
        """Whether nothing touches it from above or below, as the rest of a drawing would."""
        rows = glyph.rows << self._cell_top
        edges = (rows << 1 | rows >> 1) ^ rows
        return not any(column & edges for column in self._bitmap.columns[left : left + len(glyph.columns)])

    def _is_unmistakable(self, glyph: Glyph) -> bool:
        """No drawing looks like a result's digit, which the tail of a y above it may touch."""
        return glyph.letters[0].isdigit() and self._alphabet.height >= _TALL

    def _is_lettering(self, placed: list[tuple[int, Glyph]]) -> bool:
        """Rules, pips and frames have the shapes of full stops, bars and brackets."""
        return any(
            (glyph.letters[0].isalnum() or glyph.letters[0] in _SIGNS_THAT_STAND_ALONE)
            and (self._is_unmistakable(glyph) or self._is_clear(left, glyph))
            for left, glyph in placed
        )

    def _letters(self, placed: list[tuple[int, Glyph]]) -> tuple[str, ...]:
        letters: list[str] = []
        right = placed[0][0]
        for left, glyph in placed:
            letters += [" ", glyph.letters] if left - right > self._alphabet.gap else [glyph.letters]
            right = left + len(glyph.columns)
        return tuple(letters)


def _inkiest(phrases: Iterable[Phrase]) -> list[Phrase]:
    """Where two readings claim the same pixels, the one that explains more of them."""
    kept: list[Phrase] = []
    for phrase in sorted(phrases, key=lambda phrase: -phrase.ink):
        if not any(_overlap(phrase.box, other.box) for other in kept):
            kept.append(phrase)
    return kept


def _overlap(one: Box, other: Box) -> bool:
    return (
        one.left < other.right
        and other.left < one.right
        and one.top < other.bottom
        and other.top < one.bottom
    )


def _turned(box: Box, picture: Image.Image) -> Box:
    return Box(picture.width - box.right, picture.height - box.bottom, box.width, box.height)

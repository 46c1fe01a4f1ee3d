"""A line is declared once. Its parsing, its errors and its help all follow from that."""

import re
from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from rushlight.device.errors import nearest, quoted
from rushlight.rules.core import Command
from rushlight.rules.refusal import Refusal
from rushlight.rules.table import Table

# A quote opens only at the start of a word, so O'Neill needs none.
_WORD = re.compile(
    r"""\s*(?:(?P<end>#.*|$)|"(.*?)"(?=[\s#]|$)|'(.*?)'(?=[\s#]|$)|“(.*?)”|([^\s#"“][^\s#]*))"""
)

Reply = Command | Sequence[str] | None


def split_words(text: str) -> list[str]:
    words: list[str] = []
    at = 0
    while found := _WORD.match(text, at):
        if found["end"] is not None:
            return words
        words.append(next(word for word in found.groups()[1:] if word is not None))
        at = found.end()
    raise Refusal(f"The quote in {quoted(text[at:].strip())} is not closed", 'end it with " and a space')


@dataclass(frozen=True)
class Part:
    """One argument of a line. `read` takes its words from the front of the queue."""

    keyword: str
    usage: str
    read: Callable[[deque[str], Table], object]
    applies: Callable[[str], bool] | None = None
    """Makes it optional, and says whether a word begins it. Optional parts come last, in any order."""


@dataclass(frozen=True)
class Line:
    verb: str
    run: Callable[..., Reply]
    """Called with each part's value by keyword. It returns a command to play, or what to print."""
    parts: Sequence[Part] = ()
    about: str = field(kw_only=True)
    example: str = field(kw_only=True, default="")

    @property
    def usage(self) -> str:
        return " ".join(
            [self.verb, *(f"[{part.usage}]" if part.applies else part.usage for part in self.parts)]
        )

    def read(self, words: Sequence[str], table: Table) -> dict[str, object]:
        rest = deque(words[len(self.verb.split()) :])
        values = {}
        try:
            for part in self.parts:
                if not part.applies:
                    values[part.keyword] = part.read(rest, table)
            while rest:
                part = self._optional_part(rest[0], values)
                values[part.keyword] = part.read(rest, table)
        except IndexError:
            raise Refusal(f"{part.usage} is missing", f"write {self.usage}") from None
        return values

    def _optional_part(self, word: str, values: dict[str, object]) -> Part:
        for part in self.parts:
            if part.applies and part.applies(word.casefold()) and part.keyword not in values:
                return part
        raise Refusal(f"{quoted(word)} does not belong here", f"write {self.usage}")


def parse(words: Sequence[str], lines: Sequence[Line], table: Table) -> tuple[Line, dict[str, object]]:
    """The line that `words` spell, and its values."""
    spoken = [word.casefold() for word in words]
    candidates = [line for line in lines if spoken[: len(line.verb.split())] == line.verb.split()]
    refusals = []
    for line in sorted(candidates, key=lambda line: -len(line.verb)):
        try:
            return line, line.read(words, table)
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0] if refusals else unknown_verb(words[0], lines)


def unknown_verb(word: str, lines: Sequence[Line]) -> Refusal:
    match = nearest(word, (line.verb.split()[0] for line in lines))
    return Refusal(f"There is no command {quoted(word)}", f"did you mean {match}?" if match else "try help")

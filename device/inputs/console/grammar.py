"""A line is declared once. Its parsing, its errors and its help all follow from that."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from rushlight.device.errors import nearest, quoted
from rushlight.rules.engine import Command
from rushlight.rules.state.refusal import Refusal
from rushlight.rules.state.table import Table

# A quote opens only at the start of a word, so O'Neill needs none.
_IN_SINGLE_QUOTES = r"'(.*?)'(?=[\s#]|$)|"
_WORD = re.compile(
    rf"""\s*(?:(?P<end>#.*|$)|"(.*?)"(?=[\s#]|$)|{_IN_SINGLE_QUOTES}“(.*?)”|(?P<bare>[^\s#"“][^\s#]*))"""
)
_WORD_WITHOUT_SINGLE_QUOTES = re.compile(_WORD.pattern.replace(_IN_SINGLE_QUOTES, ""))

LONGEST_LINE = 1024

Reply = Command | Sequence[str] | None


def require_sound(line: str) -> None:
    if len(line.encode(errors="replace")) > LONGEST_LINE:
        raise Refusal(f"That line is longer than {LONGEST_LINE:,} bytes", "shorten it")
    if "\N{REPLACEMENT CHARACTER}" in line:
        raise Refusal("That line is garbled", "check the cable, its speed, and that the terminal sends UTF-8")


def split_words(text: str) -> list[str]:
    words: list[str] = []
    at, pattern = 0, _WORD
    while found := pattern.match(text, at):
        if found["end"] is not None:
            return words
        words.append(next(word for word in found.groups()[1:] if word is not None))
        at = found.end()
        if found["bare"] and found["bare"].startswith("'"):
            # Nothing closed this one, so nothing will close the next. Looking each time would be quadratic.
            pattern = _WORD_WITHOUT_SINGLE_QUOTES
    raise Refusal(f"The quote in {quoted(text[at:].strip())} is not closed", 'end it with " and a space')


def any_word(word: str) -> bool:
    return True


@dataclass(frozen=True)
class Part:
    """One argument of a line. `read` takes its words from the front of the queue."""

    keyword: str
    usage: str
    read: Callable[[deque[str], Table], object]
    applies: Callable[[str], bool] | None = None
    """Makes it optional, and says whether a word begins it. Optional parts come last, in any order."""
    repeats: bool = False
    """It may be given again and again, and its value is a tuple."""


@dataclass(frozen=True)
class Line:
    verb: str
    run: Callable[..., Reply]
    """Called with each part's value by keyword. It returns a command to play, or what to print."""
    parts: Sequence[Part] = ()
    about: str = ""
    example: str = ""
    """What follows the verb."""
    sees_table: bool = False
    """`run` also gets the table, as `table`."""

    @property
    def usage(self) -> str:
        return " ".join(
            [self.verb, *(f"[{part.usage}]" if part.applies else part.usage for part in self.parts)]
        )

    def read(self, words: Sequence[str], table: Table) -> dict[str, object]:
        rest = deque(words[len(self.verb.split()) :])
        values: dict[str, Any] = {}
        try:
            for part in self.parts:
                if not part.applies:
                    values[part.keyword] = part.read(rest, table)
            while rest:
                part = self._optional_part(rest[0], values)
                value = part.read(rest, table)
                values[part.keyword] = (*values.get(part.keyword, ()), value) if part.repeats else value
        except IndexError:
            raise Refusal(f"{part.usage} is missing", f"write {self.usage}") from None
        return values | {"table": table} if self.sees_table else values

    def _optional_part(self, word: str, values: dict[str, object]) -> Part:
        # A part that would take any word at all gets only those that no other part wants.
        for part in sorted(self.parts, key=lambda part: part.applies is any_word):
            if (
                part.applies
                and part.applies(word.casefold())
                and (part.repeats or part.keyword not in values)
            ):
                return part
        match = nearest(word, set(re.findall(r"[a-z][-a-z]+", self.usage)) - {word.casefold(), self.verb})
        raise Refusal(
            f"{quoted(word)} does not belong here",
            f"did you mean {match}?" if match else f"write {self.usage}",
        )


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


def listed(sentences: Iterable[str]) -> list[str]:
    """The dash keeps a player's name from passing for JSON, or for the end of a reply."""
    return [f"- {sentence}" for sentence in sentences]


def unlisted(lines: Iterable[str]) -> list[str]:
    """For a reader that needs no dash to tell a reply's lines apart."""
    return [line.removeprefix("- ") for line in lines]

"""One file, from its text to a typed value."""

import re
import tomllib
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any, Self, TypeVar

from rushlight.device.errors import SetupError, printable, quoted
from rushlight.device.files.text import read_text
from rushlight.device.files.toml.locations import Mistake, Place, line_of, plain_key, spelt
from rushlight.device.files.toml.normalise import convert
from rushlight.device.files.toml.syntax_hints import blame
from rushlight.rules.state.refusal import Refusal

Schema = TypeVar("Schema")
Built = TypeVar("Built")

# Strings and comments are matched only to be skipped. A quote after one backslash ends nothing.
_SHOUTED_TRUTH = re.compile(
    r'""".*?(?:(?<![^\\]\\)"{3,5}|\Z)|".*?(?:(?<![^\\]\\)"|\Z)'
    r"|'''.*?(?:'{3,5}|\Z)|'[^']*'?|#[^\n]*|(?P<truth>=[ \t]*(?:true|false)\b)",
    re.IGNORECASE | re.DOTALL,
)
# tomllib takes time and memory in the square of a dotted key's length.
_ENDLESS_KEY = re.compile(
    r"""(?:^|[{,])[ \t\[]*+(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){64}""", re.MULTILINE
)
_CODE_FENCE = re.compile(r"\A(\s*)```\w*[ \t]*$(.*)^```\s*\Z", re.DOTALL | re.MULTILINE)


class TomlFile:
    """`name` is what an error calls it."""

    def __init__(self, name: str, text: str) -> None:
        self._name = name
        # An example copied whole from Markdown. Its lines keep their numbers.
        self._text = _CODE_FENCE.sub(r"\1\2", text)

    @classmethod
    def at(cls, path: Path) -> Self:
        return cls(str(path), read_text(path))

    def sections(self) -> set[str]:
        return set(map(plain_key, self._parsed))

    def read(self, schema: type[Schema], build: Callable[[Schema], Built]) -> Built:
        """`build` may raise `Mistake`, which is given its place in the file."""
        try:
            return build(convert(self._parsed, schema))
        except Mistake as mistake:
            blamed = max(mistake.places, key=lambda place: line_of(place, self._text) or 0)
            raise self._error(blamed, str(mistake)) from None
        except Refusal as refusal:
            raise SetupError(f"{self._name}: {refusal}") from None

    def _error(self, place: Place, message: str) -> SetupError:
        lines = (line_of(place[:length], self._text) for length in range(len(place), 0, -1))
        at = next((f", line {line}" for line in lines if line), "")
        return SetupError(f"{self._name}{at}: {quoted(spelt(place))[1:-1]}: {message}")

    @cached_property
    def _parsed(self) -> dict[str, Any]:
        # What a word processor or a web page does to a file that was right.
        text = self._text.replace("\N{NO-BREAK SPACE}", " ")
        text = _SHOUTED_TRUTH.sub(lambda found: found[0].lower() if found["truth"] else found[0], text)
        if found := _ENDLESS_KEY.search(text):
            line = text.count("\n", 0, found.start()) + 1
            raise self._syntax_error(f"Too many dots (at line {line})")
        try:
            return tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            raise self._syntax_error(str(error)) from None

    def _syntax_error(self, complaint: str) -> SetupError:
        lines = self._text.rstrip("\n").split("\n")
        number, fix = blame(lines, complaint)
        problem = printable(complaint.partition(" (at ")[0][:80])
        return SetupError(
            f"{self._name}, line {number}: cannot read {quoted(lines[number - 1])} ({problem}). {fix}"
        )

"""The kinds of argument that lines take."""

import re
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from rushlight.device.errors import quoted, suggest
from rushlight.device.inputs.console.grammar import Part, any_word
from rushlight.rules.state.names import name_key
from rushlight.rules.state.refusal import Refusal
from rushlight.rules.state.table import Table

Keyword = TypeVar("Keyword", bound=str)


def text(keyword: str, usage: str) -> Part:
    return Part(keyword, usage, lambda words, table: words.popleft())


def player(keyword: str = "seat", usage: str = "NAME") -> Part:
    """A player's name, read as their seat."""

    def read(words: deque[str], table: Table) -> int:
        name = words.popleft()
        for seated in table.players:
            if name_key(seated.name) == name_key(name):
                return seated.seat
        names = [seated.name for seated in table.players]
        raise Refusal(f"Nobody is called {quoted(name)}", suggest(name, names) if names else "join first")

    return Part(keyword, usage, read)


def _whole_number(word: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", word):
        raise Refusal(f"{quoted(word)} is not a usable number", "write a whole number, in up to nine digits")
    return int(word)


def number(keyword: str, usage: str = "N") -> Part:
    return Part(keyword, usage, lambda words, table: _whole_number(words.popleft()))


def signed_number(keyword: str) -> Part:
    return replace(number(keyword, "+N|-N"), applies=lambda word: word.startswith(("+", "-")))


def choice(keyword: str, choices: Iterable[Keyword], usage: str = "") -> Part:
    by_word = {str(each): each for each in choices}

    def read(words: deque[str], table: Table) -> Keyword:
        word = words.popleft()
        if word.casefold() not in by_word:
            raise Refusal(f"{quoted(word)} is not a choice here", suggest(word, by_word))
        return by_word[word.casefold()]

    return Part(keyword, usage or "|".join(by_word), read)


def flag(word: str) -> Part:
    return Part(word.replace("-", "_"), word, lambda words, table: bool(words.popleft()), word.__eq__)


def labelled(label: str, part: Part) -> Part:
    """An optional part that follows a word of its own, such as `vs 7`."""

    def read(words: deque[str], table: Table) -> object:
        words.popleft()
        return part.read(words, table)

    return Part(part.keyword, f"{label} {part.usage}", read, label.__eq__)


def optional(part: Part) -> Part:
    return replace(part, applies=any_word)


def maybe(part: Part) -> Part:
    """A choice that may be left out."""
    return replace(part, applies=part.usage.split("|").__contains__)


def repeated(part: Part) -> Part:
    return replace(part, repeats=True)


def several(part: Part, more: Callable[[str], bool] = any_word, fewest: int = 1) -> Part:
    """A run of values, to the end of the line or to the first word that `more` turns down."""

    def read(words: deque[str], table: Table) -> tuple[object, ...]:
        values = [part.read(words, table) for _ in range(fewest)]
        while words and more(words[0].casefold()):
            values.append(part.read(words, table))
        return tuple(values)

    return Part(part.keyword, f"{part.usage}..." if fewest else f"[{part.usage}...]", read)


def numbers(keyword: str, usage: str = "N", fewest: int = 1) -> Part:
    return several(number(keyword, usage), str.isdigit, fewest)

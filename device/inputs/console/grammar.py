"""Reads a line of text as an action and its arguments."""

import re
from collections import deque
from collections.abc import Sequence
from itertools import islice
from typing import Any

from rushlight.device.errors import nearest, quoted
from rushlight.device.evening.actions.action import Action
from rushlight.device.evening.actions.arguments import Argument, Count
from rushlight.rules.state.refusal import Refusal
from rushlight.rules.state.table import Table

# A quote opens only at the start of a word, so O'Neill needs none.
_IN_SINGLE_QUOTES = r"'(.*?)'(?=[\s#]|$)|"
_WORD = re.compile(
    rf"""\s*(?:(?P<end>#.*|$)|"(.*?)"(?=[\s#]|$)|{_IN_SINGLE_QUOTES}“(.*?)”|(?P<bare>[^\s#"“][^\s#]*))"""
)
_WORD_WITHOUT_SINGLE_QUOTES = re.compile(_WORD.pattern.replace(_IN_SINGLE_QUOTES, ""))
LONGEST_LINE = 1024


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


def usage(action: Action) -> str:
    spelt = (_usage(each) if each.required else f"[{_usage(each)}]" for each in action.arguments)
    return " ".join([action.verb, *spelt])


def _usage(argument: Argument) -> str:
    shape = {Count.SEVERAL: "{}...", Count.ANY: "[{}...]"}.get(argument.count, "{}")
    return f"{argument.keyword} {shape.format(argument.usage)}".lstrip()


def parse(words: Sequence[str], actions: Sequence[Action], table: Table) -> tuple[Action, dict[str, Any]]:
    """The action that `words` spell, and its values. The longest verb that makes sense is the one."""
    spoken = [word.casefold() for word in words]
    candidates = [action for action in actions if spoken[: len(action.verb.split())] == action.verb.split()]
    refusals = []
    for action in sorted(candidates, key=lambda action: -len(action.verb)):
        try:
            return action, _LineReader(action, table).read(deque(words[len(action.verb.split()) :]))
        except Refusal as refusal:
            refusals.append(refusal)
    raise refusals[0] if refusals else unknown_verb(words[0], actions)


def unknown_verb(word: str, actions: Sequence[Action]) -> Refusal:
    match = nearest(word, (action.verb.split()[0] for action in actions))
    return Refusal(f"There is no command {quoted(word)}", f"did you mean {match}?" if match else "try help")


class _LineReader:
    """Required arguments come first, in order, and then optional ones in any order.

    A word is a keyword only if what follows it fits that keyword. Otherwise it may be a name.
    """

    def __init__(self, action: Action, table: Table) -> None:
        self._action, self._table = action, table
        self._values: dict[str, Any] = {}

    def read(self, words: deque[str]) -> dict[str, Any]:
        for argument in self._action.arguments:
            if argument.required:
                self._values[argument.name] = self._value(argument, words)
        while words:
            argument, value, words = self._optional(words)
            if argument.count is Count.REPEATED:
                value = (*self._values.get(argument.name, ()), value)
            self._values[argument.name] = value
        return self._values

    def _optional(self, words: deque[str]) -> tuple[Argument, object, deque[str]]:
        """The one that `words` begin with, its value, and the words after it."""
        unused = [
            each
            for each in self._action.arguments
            if each.count is Count.REPEATED or each.name not in self._values
        ]
        marked = [each for each in unused if _begins(each, words[0])]
        refusals = []
        for argument in [*marked, *(each for each in unused if _begins(each, words[0]) is None)]:
            rest = deque(islice(words, bool(argument.keyword), None))
            try:
                return argument, self._value(argument, rest), rest
            except Refusal as refusal:
                refusals.append(refusal)
        raise refusals[0] if refusals else self._stray(words[0])

    def _value(self, argument: Argument, words: deque[str]) -> object:
        try:
            if argument.count in (Count.ONE, Count.REPEATED):
                return argument.read(words, self._table)
            values = [argument.read(words, self._table)] if argument.count is Count.SEVERAL else []
            while words and self._goes_on(argument, words):
                values.append(argument.read(words, self._table))
        except IndexError:
            raise Refusal(f"{_usage(argument)} is missing", f"write {usage(self._action)}") from None
        return tuple(values)

    def _goes_on(self, argument: Argument, words: deque[str]) -> bool:
        if (fits := argument.looks_like(words[0])) is not None:
            return fits
        others = (each for each in self._action.arguments if each is not argument and _begins(each, words[0]))
        return not any(len(words) > 1 and each.looks_like(words[1]) for each in others)

    def _stray(self, word: str) -> Refusal:
        spelt = usage(self._action)
        match = nearest(word, set(re.findall(r"[a-z][-a-z]+", spelt)) - {word.casefold(), self._action.verb})
        remedy = f"did you mean {match}?" if match else f"write {spelt}"
        return Refusal(f"{quoted(word)} does not belong here", remedy)


def _begins(argument: Argument, word: str) -> bool | None:
    return word.casefold() == argument.keyword if argument.keyword else argument.looks_like(word)

"""How the device reports what a user can mend."""

import unicodedata
from collections.abc import Iterable

from rushlight.rules.state.messages import Message, _, listed

_LONGEST_QUOTE = 48


class SetupError(Exception):
    """A file, folder or port cannot be used. The message says where, why and what to do."""


def quoted(text: str) -> str:
    """A user's text, made short and safe to print inside a message."""
    short = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."
    return f'"{printable(short)}"'


def printable(text: str) -> str:
    return "".join(ascii(c)[1:-1] if unicodedata.category(c)[0] == "C" else c for c in text)


def nearest(word: str, choices: Iterable[str]) -> str | None:
    from difflib import get_close_matches

    by_key = {choice.casefold(): choice for choice in choices}
    # difflib is poor at the commonest slip, two letters swapped.
    shuffled = [key for key in by_key if sorted(key) == sorted(word.casefold())]
    matches = shuffled or get_close_matches(word[:_LONGEST_QUOTE].casefold(), by_key, n=1)
    return by_key[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str]) -> Message:
    """What to write instead of `word`."""
    choices = list(map(str, choices))
    match = nearest(word, choices)
    return _("did you mean {name}?", name=match) if match else _("use one of {names}", names=listed(choices))

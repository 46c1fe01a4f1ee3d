"""What may be a name."""

import unicodedata
from collections.abc import Iterable

from rushlight.rules.refusal import Refusal

LONGEST_NAME = 40

# Controls, lone surrogates and line breaks: a terminal would obey them, or SQLite refuse them.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}


def name_key(name: str) -> str:
    """Equal for two spellings of the same name."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def checked_name(name: str, taken: Iterable[str]) -> str:
    if any(unicodedata.category(letter) in _UNPRINTABLE for letter in name):
        raise Refusal("That name holds a control character", "use printable text")
    name = " ".join(unicodedata.normalize("NFC", name).split())
    if not 1 <= len(name) <= LONGEST_NAME:
        raise Refusal(f"That name has {len(name)} characters", f"use 1 to {LONGEST_NAME}")
    if name_key(name) in map(name_key, taken):
        raise Refusal(f"The name {name} is taken", "choose another")
    return name

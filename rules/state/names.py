"""What may be a name, and finding things by theirs."""

import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Protocol, TypeVar

from rushlight.rules.state.messages import Message, Words, _, listed, ngettext
from rushlight.rules.state.refusal import Refusal

LONGEST_NAME = 40

# Controls, lone surrogates and line breaks: a terminal would obey them, or SQLite refuse them.
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
# These would turn round whatever follows the name.
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI"}


def name_key(name: str) -> str:
    """Equal for two spellings of the same name."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def is_unprintable(letter: str) -> bool:
    return unicodedata.category(letter) in _UNPRINTABLE or unicodedata.bidirectional(letter) in _REORDERING


def checked_text(text: str, longest: int = LONGEST_NAME) -> str:
    if any(map(is_unprintable, text)):
        raise Refusal(_("That text holds a control character"), _("use printable text"))
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if not 1 <= len(text) <= longest:
        start = text[:20] + "..." * (len(text) > 20)
        problem = ngettext('"{text}" has {count} character', '"{text}" has {count} characters', len(text))
        raise Refusal(problem.given(text=start), _("use 1 to {longest}", longest=longest))
    return text


def checked_name(name: str, taken: Iterable[str]) -> str:
    name = checked_text(name)
    if name_key(name) in map(name_key, taken):
        raise Refusal(_("The name {name} is taken", name=name), _("choose another"))
    return name


class _HasName(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=_HasName)


def find_named(things: Iterable[Named], name: str) -> Named | None:
    key = name_key(name)
    return next((thing for thing in things if name_key(thing.name) == key), None)


def named(things: Sequence[Named], name: str, problem: Message, if_none: Words = "") -> Named:
    """The thing of that name. `if_none` is the remedy when there are no such things at all."""
    if found := find_named(things, name):
        return found
    names = {name_key(thing.name): thing.name for thing in things}
    close = get_close_matches(name_key(name), names, n=1)
    remedy = _("use one of {names}", names=listed(names.values()))
    if close:
        remedy = _("did you mean {name}?", name=names[close[0]])
    raise Refusal(problem.given(name=checked_text(name)), remedy if things else if_none)


def with_named(things: tuple[Named, ...], new: Named) -> tuple[Named, ...]:
    """`new` in place of its namesake, or else at the end."""
    old = find_named(things, new.name)
    return tuple(new if thing is old else thing for thing in things) if old else (*things, new)


def overlaid(own: Sequence[Named], others: Iterable[Named]) -> tuple[Named, ...]:
    """`own`, and then those `others` that have no namesake among them."""
    return (*own, *(other for other in others if not find_named(own, other.name)))


def unused_name(name: str, things: Sequence[_HasName]) -> str:
    """`name`, with a number after it if it is taken."""
    spares = (f"{name[: LONGEST_NAME - 3]} {number}" for number in range(2, len(things) + 2))
    return next(each for each in (name, *spares) if not find_named(things, each))

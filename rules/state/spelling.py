"""The ways in which people spell one name, from the strictest to the loosest."""

import re
import unicodedata
from collections import Counter
from functools import lru_cache

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘ʼʻ´`′＇", "'"))
# Not the marks of Japanese or Indian scripts, which make another letter.
_ACCENTS = dict.fromkeys(range(0x300, 0x370))
_PLAIN_LETTERS = str.maketrans(
    {**dict(zip("łøđðħı", "loddhi", strict=True)), "æ": "ae", "œ": "oe", "þ": "th", "'": ""}
)
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"})


def name_key(name: str) -> str:
    """Equal whatever the case and the spacing. Journals depend on it, so it can never be made looser."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def _key(name: str) -> str:
    return name_key(name).translate(_APOSTROPHES)


def same_name(one: str, other: str) -> bool:
    """Whether they differ in no more than case, spacing and the shape of an apostrophe."""
    return _key(one) == _key(other)


@lru_cache
def _plain_spellings(name: str) -> frozenset[tuple[str, ...]]:
    """Its words with no accents or punctuation: Jürgen is both `jurgen` and `juergen`."""
    key = _key(name)
    return frozenset(filter(None, map(_plain_words, {key, key.translate(_SPELT_OUT)})))


def _plain_words(key: str) -> tuple[str, ...]:
    plain = unicodedata.normalize("NFKD", key).casefold().translate(_ACCENTS).translate(_PLAIN_LETTERS)
    return tuple("".join(" " if unicodedata.category(each)[0] == "P" else each for each in plain).split())


def is_spelling_of(typed: str, name: str) -> bool:
    return not _plain_spellings(typed).isdisjoint(_plain_spellings(name))


def is_part_of(typed: str, name: str) -> bool:
    """Whether somebody might be called by it. A number alone is more likely a slip than a name."""
    if re.fullmatch(r"[\W\d]*", typed) or name_key(typed) in _particles(name):
        return False
    return words_are_in(typed, name)


def words_are_in(typed: str, name: str) -> bool:
    return any(
        Counter(part) <= Counter(whole)
        for part in _plain_spellings(typed)
        for whole in _plain_spellings(name)
    )


def _particles(name: str) -> list[str]:
    """Such as the `the` of Ada the Bold, by which nobody would call her."""
    return [] if name.islower() else [word for word in name.split()[1:-1] if word.islower()]

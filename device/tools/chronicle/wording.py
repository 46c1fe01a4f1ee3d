"""Small turns of English."""

from collections.abc import Iterable
from datetime import date

from rushlight.rules.state.names import is_unprintable

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def counted(count: int, one: str, many: str = "") -> str:
    number = _NUMBERS[count] if 0 <= count < len(_NUMBERS) else f"{count:,}"
    return f"{number} {one if count == 1 else many or f'{one}s'}"


def dice(count: int) -> str:
    return counted(count, "die", "dice")


def nth(number: int, thing: str) -> str:
    return f"The {_ORDINALS[number - 1]} {thing}" if number <= len(_ORDINALS) else f"Yet another {thing}"


def listed(words: Iterable[str]) -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} and {last}" if most else last


def agreeing(names: Iterable[str], one: str, many: str) -> str:
    """Those names, and the form of the verb that goes with them."""
    names = list(names)
    return f"{listed(names)} {one if len(names) == 1 else many}"


def stopped(sentence: str) -> str:
    return sentence if sentence.rstrip("\"'’”)").endswith((".", "!", "?", "…")) else f"{sentence}."


def long_date(day: date) -> str:
    return f"{day.day} {day:%B} {day.year}"


def harmless(text: str) -> str:
    """For a terminal. The rules refuse such letters, but a journal may have come from anywhere."""
    return "".join("\N{REPLACEMENT CHARACTER}" if is_unprintable(letter) else letter for letter in text)

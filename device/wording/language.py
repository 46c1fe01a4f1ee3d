"""Puts marked text into words."""

from collections.abc import Callable
from contextvars import ContextVar

from rushlight.rules.state.messages import ENGLISH, Message, Words

LANGUAGE = ContextVar("language", default=ENGLISH)
"""The gettext catalogue that `say` uses."""


def say(words: Words, shown: Callable[[object], object] | None = None) -> str:
    return words.in_words(LANGUAGE.get(), shown) if isinstance(words, Message) else words

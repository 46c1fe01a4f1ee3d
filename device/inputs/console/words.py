"""Cuts a line of text into words, between any language's quotation marks."""

import re
from collections.abc import Container

from rushlight.device.errors import quoted
from rushlight.rules.state.refusal import Refusal
from rushlight.rules.state.spelling import name_key

# Each mark that opens a quote, and those that close it.
_CLOSERS = {
    '"': '"',
    "'": "'",
    "“": "”",
    "”": "”",
    "„": '“”"',
    "‟": "”",
    "‘": "’'",
    "’": "’",
    "‚": "‘’'",
    "«": "»",
    "»": "«»",
    "‹": "›",
    "›": "‹›",
    "「": "」",
    "｢": "｣",
    "『": "』",
    "《": "》",
    "〈": "〉",
    "〝": "〞〟",
    "＂": "＂",
    "＇": "＇",
}
# The rest may just be how a word begins, as in 'tis.
_MUST_CLOSE = '"“'
_ALWAYS_QUOTE = "\"'“"
# A quote closes only at the end of a word, so ‘Mary O’Neill’ is one.
_AT_A_WORDS_END = r"(?=[\s#]|$)"
# Each is tried in turn. An editor may have curled only one mark of a pair, and a comma may follow it.
_ENDINGS = {mark: [f"[{closers}]{_AT_A_WORDS_END}"] for mark, closers in _CLOSERS.items()} | {
    '"': [f'"{_AT_A_WORDS_END}', f'["”],?{_AT_A_WORDS_END}'],
    "“": ["”", f'["“],?{_AT_A_WORDS_END}'],
}
_BARE_WORD = re.compile(r"\s*([^\s#]*)")


def split_words(text: str, names: Container[str] = ()) -> list[str]:
    """`names` holds the `name_key` of each name at the table. One that has marks of its own keeps them."""
    words: list[str] = []
    at, absent = 0, set[str]()
    while (bare := _BARE_WORD.match(text, at)) and (word := bare[1]):
        start, mark, at = bare.start(1), word[0], bare.end()
        if mark in _ENDINGS and (mark in _ALWAYS_QUOTE or name_key(word) not in names):
            if ending := _end_of_quote(text, start, absent):
                word, at = text[start + 1 : ending.start()], ending.end()
            elif mark in _MUST_CLOSE:
                problem = f"The quote in {quoted(text[start:].strip())} is not closed"
                raise Refusal(problem, f"end it with {_CLOSERS[mark]} and a space")
        words.append(word)
    return words


def _end_of_quote(text: str, start: int, absent: set[str]) -> re.Match[str] | None:
    """`absent` gathers the endings that were not found. To look for them each time would be quadratic."""
    for ending in _ENDINGS[text[start]]:
        if ending not in absent and (found := re.compile(ending).search(text, start + 1)):
            return found
        absent.add(ending)
    return None

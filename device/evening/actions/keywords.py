"""The grammar's own words and signs, however a keyboard or a table spells them."""

from rushlight.rules.state.settings import TrackName

COMMAS = ",，、،"
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
_PLAIN_SIGNS = _FULL_WIDTH | str.maketrans(dict.fromkeys("‐‑‒–—−", "-") | dict.fromkeys(COMMAS, ","))


def plainly(word: str) -> str:
    """Without an East Asian keyboard's wide letters, or a word processor's dashes."""
    return word.translate(_PLAIN_SIGNS)


def keyword_key(word: str) -> str:
    """Equal for two spellings of a keyword. Insight is one of Insanity."""
    key = plainly(word).casefold()
    return TrackName.INSANITY if key == TrackName.INSIGHT else key

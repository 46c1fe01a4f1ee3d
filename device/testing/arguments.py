"""Checks what a test passes in, so that a slip is named where it is made."""

import math
import reprlib
from collections.abc import Sequence

from rushlight.rules.state.messages import Message
from rushlight.rules.state.refusal import Refusal, require_between


def require_type(what: str, value: object, *types: type) -> None:
    if isinstance(value, bool) or not isinstance(value, types):
        names = " or ".join(kind.__name__ for kind in types)
        raise TypeError(f"{what} must be of type {names}, not {type(value).__name__}: {reprlib.repr(value)}")


def require_whole(what: str, value: int, lowest: int, highest: int) -> None:
    require_type(what, value, int)
    require_between(Message(what + " cannot be {value}", {}), value, lowest, highest)


def require_seconds(seconds: float) -> None:
    require_type("A number of seconds", seconds, int, float)
    if not (math.isfinite(seconds) and seconds >= 0):
        raise Refusal(f"Nobody can wait {seconds} seconds", "use a finite number, 0 or more")


def checked_faces(faces: Sequence[int]) -> Sequence[int]:
    for face in faces:
        require_whole("A die's face", face, 1, 6)
    return faces


def checked_texts(texts: Sequence[str]) -> Sequence[str]:
    for text in texts:
        require_type("Text to look for", text, str)
    if not (texts and all(map(str.strip, texts))):
        raise Refusal("There is no text to look for", "give some words")
    return texts

"""Chance, which the caller supplies."""

from collections.abc import Callable
from dataclasses import dataclass

Faces = tuple[int, ...]
Die = Callable[[], int]


@dataclass(frozen=True, kw_only=True)
class Dice:
    """Three six-sided dice, kept apart so that what players see tells nothing of the rest."""

    public: Die
    """Every roll that a player or a creature makes."""
    secret: Die
    """The Countdown, and nothing else: how many it has drawn must not show in any other roll."""
    dread: Die
    """The noise that stops the candles from giving the Countdown away."""


def roll(die: Die, times: int) -> Faces:
    return tuple(die() for _ in range(times))


def spell(faces: Faces, risk: int | None = None) -> str:
    """Faces as they are written in a sentence, the Insanity die in brackets."""
    return " ".join([*map(str, faces), *([f"[{risk}]"] if risk else [])])

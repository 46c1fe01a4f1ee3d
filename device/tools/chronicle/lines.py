"""What a story is made of, whatever the format."""

from dataclasses import dataclass
from enum import StrEnum

from rushlight.rules.state.dice import Faces
from rushlight.rules.state.messages import Words


class Tone(StrEnum):
    PLAIN = "plain"
    QUIET = "quiet"
    """Book-keeping."""
    GRAVE = "grave"
    """Something that the table will remember."""
    TICK = "tick"
    QUOTE = "quote"
    """Words that the Keeper had to read out."""
    GAP = "gap"


class RollKind(StrEnum):
    """The values are in the JSON Lines format."""

    NERVE = "nerve"
    STAMINA = "stamina"
    LUCK = "luck"
    SUCCESS = "success"
    ACTION = "action"
    FAILURE = "failure"
    INSANITY = "insanity"
    SUPPRESSION = "suppression"
    CREATURE = "creature"
    COUNTDOWN = "countdown"


@dataclass(frozen=True)
class Roll:
    kind: RollKind
    faces: Faces
    risk: int | None = None
    rerolls: Faces = ()
    taxed_to: Faces = ()
    """The pool once `rerolls` are in it."""
    lost: Faces = ()

    @property
    def every_face(self) -> Faces:
        return (*self.faces, *filter(None, [self.risk]), *self.rerolls)


@dataclass(frozen=True)
class Line:
    text: Words
    tone: Tone = Tone.PLAIN
    who: str = ""
    roll: Roll | None = None
    outcome: Words = ""
    """What follows the dice."""
    secret: bool = False
    """The players did not see it at the time."""


@dataclass(frozen=True)
class Passage:
    """One step, in words."""

    lines: tuple[Line, ...]
    ticks: int
    undone: bool = False
    by_hand: bool = False
    loaded: bool = False
    after_pause: bool = False
    """It began with a clear board, which is as near as the dice come to a new paragraph."""

    @property
    def is_brief(self) -> bool:
        """Whether it can run on from the last, as a sentence in a paragraph."""
        return not self.undone and all(
            line.tone in (Tone.PLAIN, Tone.QUIET) and not line.roll for line in self.lines
        )

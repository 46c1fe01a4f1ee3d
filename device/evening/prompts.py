"""What the controls are in the middle of, as values for the screens to draw."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rushlight.device.evening.change import Source
from rushlight.rules.state.messages import Term, Words, _
from rushlight.rules.state.player import Player, Pool
from rushlight.rules.state.settings import Game

CHOICE_SECONDS = 20


class KeyRoll(Term):
    NERVE = "nerve", _("NERVE")
    STAMINA = "stamina", _("STAMINA")
    LUCK = "luck", _("LUCK")
    TRY = "try", _("TRY")
    ONE_DIE = "one-die", _("ONE DIE")
    TWO_DICE = "two-dice", _("TWO DICE")
    FAILURE_DIE = "failure-die", _("FAILURE DIE")
    REROLL = "reroll", _("REROLL")
    INSANITY = "insanity"
    RISK_ALONE = "risk-alone", _("RISK")
    SUPPRESS = "suppress", _("SUPPRESS")


POOL_KEYS = {KeyRoll(pool): pool for pool in Pool}
TAKES_RISK = {*POOL_KEYS, KeyRoll.ONE_DIE, KeyRoll.TWO_DICE}


@dataclass(frozen=True)
class InHand:
    """What the next seat press will roll, if anything. Each press of a key starts a new `round`."""

    round: int
    roll: KeyRoll | None = None
    risk: bool = False
    traits: int = 0
    modifiers: Words = ""
    answers_harm: bool = False


@dataclass(frozen=True)
class GameUnderKnob:
    game: Game | None


@dataclass(frozen=True)
class SeatPressed:
    """With nothing to roll. The seat may be empty."""

    seat: int


@dataclass(frozen=True)
class NextCharacter:
    """Who has `CHOICE_SECONDS` to say what follows their character's end; or nobody any more."""

    seat: int | None


@dataclass(frozen=True)
class Refused:
    problem: Words
    remedy: Words
    seat: int | None = None
    source: Source = Source.KEYS


@dataclass(frozen=True)
class Announcement:
    title: Words
    text: Words


@dataclass(frozen=True)
class ListPage:
    title: Words
    labels: Sequence[Words]
    selected: int


@dataclass(frozen=True)
class DialPage:
    title: Words
    value: str


@dataclass(frozen=True)
class TextPage:
    title: Words
    text: Words
    first_line: int = 0


@dataclass(frozen=True)
class TaskOdds:
    difficulty: int
    chances: Mapping[Pool, Sequence[float]]
    players: Sequence[Player]


@dataclass(frozen=True)
class HarmOdds:
    severity: int
    chances: Sequence[float]
    players: Sequence[Player]


@dataclass(frozen=True)
class PairingCode:
    address: str
    code: str


@dataclass(frozen=True)
class PairingQuestion:
    number: str


Page = ListPage | DialPage | TextPage | TaskOdds | HarmOdds | PairingCode | PairingQuestion | Announcement


@dataclass(frozen=True)
class Menu:
    """It stays until the next one. None closes it."""

    page: Page | None

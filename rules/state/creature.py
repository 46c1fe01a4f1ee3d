"""An antagonist's sheet. All of it is secret until the Keeper reveals a piece."""

from dataclasses import dataclass
from enum import StrEnum

EVERYTHING = "everything"
"""Among a creature's resistances: all that is not its anathema."""


class Sentience(StrEnum):
    MINDLESS = "mindless"
    BEAST = "beast"
    DRONE = "drone"
    HUMANLIKE = "humanlike"


class Attitude(StrEnum):
    CAUTIOUS = "cautious"
    FEROCIOUS = "ferocious"
    INQUISITIVE = "inquisitive"
    PLACID = "placid"
    SADISTIC = "sadistic"


class Behaviour(StrEnum):
    AMBUSH = "ambush"
    CHASE = "chase"
    DRIFT = "drift"
    HUNT = "hunt"
    PATROL = "patrol"
    SWARM = "swarm"
    WAIT = "wait"


class Shadow(StrEnum):
    """The five kinds of shadow creature."""

    CLOUD = "cloud"
    JUMPER = "jumper"
    LIVING_SHADOW = "living-shadow"
    LURKER = "lurker"
    SWARM = "swarm"


class Piece(StrEnum):
    """What the Keeper can reveal, one at a time."""

    NAME = "name"
    TRAITS = "traits"
    KEYWORDS = "keywords"
    ATTACKS = "attacks"
    RULES = "rules"
    RESISTANCES = "resistances"
    ANATHEMA = "anathema"
    INJURIES = "injuries"


@dataclass(frozen=True)
class Trait:
    name: str
    negative: bool = False


@dataclass(frozen=True)
class Attack:
    name: str
    severity: int


@dataclass(frozen=True, kw_only=True)
class Creature:
    name: str
    sentience: Sentience = Sentience.BEAST
    attitude: Attitude = Attitude.FEROCIOUS
    behaviour: Behaviour = Behaviour.HUNT
    shadow: Shadow | None = None
    traits: tuple[Trait, ...] = ()
    attacks: tuple[Attack, ...] = ()
    rules: tuple[str, ...] = ()
    resists: tuple[str, ...] = ()
    anathema: str = ""
    number: int = 1
    """How many a swarm has left."""
    injuries: tuple[int, ...] = ()
    out_of_action: bool = False
    staggered_until: int = 0
    """The Tick at which it can act again."""
    acted_at: int | None = None

    def piece(self, piece: Piece) -> str:
        state = ["out of action"] if self.out_of_action else []
        words = {
            Piece.NAME: [self.name],
            Piece.TRAITS: [f"{trait.name}{' (-2)' * trait.negative}" for trait in self.traits],
            Piece.KEYWORDS: [self.sentience.value, self.attitude.value, self.behaviour.value],
            Piece.ATTACKS: [f"{attack.name} {attack.severity}" for attack in self.attacks],
            Piece.RULES: list(self.rules),
            Piece.RESISTANCES: list(self.resists),
            Piece.ANATHEMA: [self.anathema],
            Piece.INJURIES: [*map(str, self.injuries), *[f"{self.number} left"] * (self.number > 1), *state],
        }
        return (" " if piece is Piece.RULES else ", ").join(words[piece]) or "none"

    def sheet(self) -> dict[Piece, str]:
        """The pieces that it has, but for its name."""
        pieces = {piece: self.piece(piece) for piece in Piece if piece is not Piece.NAME}
        return {piece: words for piece, words in pieces.items() if words != "none"}

    def __str__(self) -> str:
        return "; ".join([self.name, *(f"{piece}: {words}" for piece, words in self.sheet().items())])

"""Bringing creatures into the story, changing them, and letting the players learn of them."""

from dataclasses import dataclass, replace

from rushlight.rules.engine import Command, Event, PublicEvent, Ruling
from rushlight.rules.guards import require_game
from rushlight.rules.state.creature import Creature, Piece
from rushlight.rules.state.injury import WORST_SEVERITY
from rushlight.rules.state.names import checked_text, name_key, unused_name
from rushlight.rules.state.refusal import require_between
from rushlight.rules.state.settings import Game
from rushlight.rules.state.table import Table

LARGEST_SWARM = 99
LONGEST_RULE = 200


@dataclass(frozen=True)
class CreatureChanged(Event, stored_as="creature-changed"):
    creature: Creature
    news: str
    """What happened to it, such as "is staggered"."""

    def _apply(self, table: Table) -> Table:
        return table.with_creature(self.creature)

    def _tell(self, table: Table) -> str:
        return f"{self.creature.name} {self.news}"


@dataclass(frozen=True)
class CreatureDismissed(Event, stored_as="creature-dismissed"):
    name: str

    def _apply(self, table: Table) -> Table:
        return replace(table, creatures=tuple(each for each in table.creatures if each.name != self.name))

    def _tell(self, table: Table) -> str:
        return f"{self.name} is gone"


@dataclass(frozen=True)
class Revealed(PublicEvent, stored_as="revealed"):
    """It holds the piece and nothing else, not even which creature it is a piece of."""

    piece: Piece
    text: str

    def _apply(self, table: Table) -> Table:
        return table

    def _tell(self, table: Table) -> str:
        return f"The players learn its {self.piece}: {self.text}"


@dataclass(frozen=True)
class Summon(Command):
    """A second of its kind gets a number."""

    creature: Creature

    def _decide(self, ruling: Ruling) -> None:
        require_game(ruling.table, Game.DARKNESS, "antagonists")
        creature = checked_creature(self.creature)
        name = unused_name(creature.name, ruling.table.creatures)
        ruling.record(CreatureChanged(replace(creature, name=name), "is in the story"))


@dataclass(frozen=True)
class Reshape(Command):
    """Replace the sheet of the creature that has this one's name."""

    creature: Creature

    def _decide(self, ruling: Ruling) -> None:
        name = ruling.table.creature(self.creature.name).name
        ruling.record(CreatureChanged(replace(checked_creature(self.creature), name=name), "is changed"))


@dataclass(frozen=True)
class Dismiss(Command):
    creature: str

    def _decide(self, ruling: Ruling) -> None:
        ruling.record(CreatureDismissed(ruling.table.creature(self.creature).name))


@dataclass(frozen=True)
class Reveal(Command):
    creature: str
    piece: Piece

    def _decide(self, ruling: Ruling) -> None:
        ruling.record(Revealed(self.piece, ruling.table.creature(self.creature).piece(self.piece)))


def checked_creature(creature: Creature) -> Creature:
    require_between("A creature's number", creature.number, 1, LARGEST_SWARM)
    for severity in (*creature.injuries, *(attack.severity for attack in creature.attacks)):
        require_between("A severity", severity, 1, WORST_SEVERITY)
    return replace(
        creature,
        name=checked_text(creature.name, "name"),
        traits=tuple(replace(each, name=checked_text(each.name, "Trait")) for each in creature.traits),
        attacks=tuple(replace(each, name=checked_text(each.name, "attack")) for each in creature.attacks),
        rules=tuple(checked_text(rule, "rule", LONGEST_RULE) for rule in creature.rules),
        resists=tuple(name_key(checked_text(each, "resistance")) for each in creature.resists),
        anathema=creature.anathema and name_key(checked_text(creature.anathema, "anathema")),
    )

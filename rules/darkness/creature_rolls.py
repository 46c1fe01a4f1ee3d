"""What a creature does. Its rolls are secret, since their bonuses would give its Traits away."""

from dataclasses import KW_ONLY, dataclass, replace
from enum import StrEnum

from rushlight.rules.darkness.harm import HarmThreatened
from rushlight.rules.darkness.places import surroundings
from rushlight.rules.darkness.shadows import is_kept_out, shadow_bonus
from rushlight.rules.darkness.success import NORMAL, TRAIT_BONUS, Outcome, outcome_of, require_terms
from rushlight.rules.engine import Command, Event, Ruling
from rushlight.rules.guards import in_the_game, require_game
from rushlight.rules.state.dice import Faces, roll, spell
from rushlight.rules.state.light import Aim
from rushlight.rules.state.names import named
from rushlight.rules.state.refusal import Refusal, secretly
from rushlight.rules.state.settings import Game
from rushlight.rules.state.table import Table


class Numbers(StrEnum):
    """What being many does for the party."""

    HURT = "hurt"
    HELP = "help"


@dataclass(frozen=True)
class CreatureRolled(Event, stored_as="creature-rolled"):
    name: str
    faces: Faces
    bonus: int
    against: int
    outcome: Outcome

    def _apply(self, table: Table) -> Table:
        return table.with_creature(replace(table.creature(self.name), acted_at=table.ticks))

    def _tell(self, table: Table) -> str:
        total = f"{spell(self.faces)} {self.bonus:+} = {sum(self.faces) + self.bonus}"
        return f"{self.name} rolls {total}: {self.outcome} vs {self.against}"


@dataclass(frozen=True)
class CreatureTry(Command):
    """A creature's Success roll. It is where the player in `near` is, or else with the first group."""

    creature: str
    _: KW_ONLY
    near: int | None = None
    traits: tuple[str, ...] = ()
    modifier: int = 0
    against: int = NORMAL
    numbers: Numbers | None = None
    aim: Aim | None = None

    def _decide(self, ruling: Ruling) -> None:
        _act(ruling, self)


@dataclass(frozen=True)
class CreatureAttack(Command):
    """On a hit, the player in `attempt.near` faces the attack's severity as harm."""

    attempt: CreatureTry
    attack: str | None = None

    def _decide(self, ruling: Ruling) -> None:
        creature = ruling.table.creature(self.attempt.creature)
        if not creature.attacks or self.attempt.near is None:
            raise Refusal(f"{creature.name} has no attack or no victim", "give it both")
        attack = named(creature.attacks, self.attack or creature.attacks[0].name, "attack", "give it one")
        victim = in_the_game(ruling.table, self.attempt.near)
        if _act(ruling, self.attempt).outcome.succeeds:
            ruling.record(HarmThreatened(victim.seat, attack.severity))


@secretly()
def creature_bonus(table: Table, attempt: CreatureTry) -> int:
    """All that is added to the two dice. Refuses an attempt that cannot be made."""
    require_game(table, Game.DARKNESS, "antagonists")
    require_terms(attempt.modifier, attempt.against)
    creature = table.creature(attempt.creature)
    group = 0 if attempt.near is None else table.group_index(attempt.near)
    here = surroundings(table, group)
    if creature.out_of_action:
        raise Refusal(f"{creature.name} is out of action", "dismiss it, or mend it")
    if table.ticks < creature.staggered_until:
        raise Refusal(f"{creature.name} is staggered", f"wait for Tick {creature.staggered_until}")
    if is_kept_out(creature, here):
        raise Refusal(f"{creature.name} cannot enter a bright place", "wait for the dark")
    traits = {named(creature.traits, name, "Trait", "give it one") for name in attempt.traits}
    half = len(table.groups[group].seats) // 2
    return (
        sum(-TRAIT_BONUS if trait.negative else TRAIT_BONUS for trait in traits)
        + attempt.modifier
        + {None: 0, Numbers.HURT: half, Numbers.HELP: -half}[attempt.numbers]
        + (here.modifier(attempt.aim) if attempt.aim else 0)
        + shadow_bonus(creature, here, attempt.aim)
    )


def _act(ruling: Ruling, attempt: CreatureTry) -> CreatureRolled:
    table = ruling.table
    bonus, creature = creature_bonus(table, attempt), table.creature(attempt.creature)
    if table.task and creature.acted_at == table.ticks:
        raise Refusal(f"During a task {creature.name} acts once a Tick", "Tick first")
    faces = roll(ruling.dice.public, 2)
    rolled = CreatureRolled(
        creature.name, faces, bonus, attempt.against, outcome_of(sum(faces) + bonus, attempt.against)
    )
    ruling.record(rolled)
    return rolled

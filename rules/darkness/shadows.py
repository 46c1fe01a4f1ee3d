"""What sets the five shadow creatures apart. The draft describes them; the numbers are house rules."""

from rushlight.rules.state.creature import Creature, Shadow
from rushlight.rules.state.light import Aim, Intensity, Surroundings

_JUMPING = {"minimal": -2, "plentiful": 2, "deep": 2}
_LURKING = 2


def shadow_bonus(creature: Creature, here: Surroundings, aim: Aim | None) -> int:
    match creature.shadow:
        case Shadow.JUMPER:
            return _JUMPING.get(here.place.shadows, 0)
        case Shadow.LURKER if aim in (Aim.HIDING, Aim.NOTICING):
            return _LURKING
        case Shadow.SWARM:
            return creature.number // 2
    return 0


def is_kept_out(creature: Creature, here: Surroundings) -> bool:
    return creature.shadow is Shadow.LIVING_SHADOW and here.place.intensity.rank >= Intensity.BRIGHT.rank


def is_solid(creature: Creature, here: Surroundings) -> bool:
    return creature.shadow is not Shadow.CLOUD or here.intensity.rank >= Intensity.MODERATE.rank


def is_frail(creature: Creature) -> bool:
    """One moderate injury drops it."""
    return creature.shadow is Shadow.LURKER


def dies_singly(creature: Creature) -> bool:
    return creature.shadow is Shadow.SWARM

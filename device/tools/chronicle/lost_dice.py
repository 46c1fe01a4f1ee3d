"""Which dice left a Countdown. The first release stored no erosion rule, so its rolls have to tell."""

from collections.abc import Iterable, Sequence

from rushlight.device.tools.chronicle.replay import Happening
from rushlight.rules.darkness.countdown import CountdownRolled
from rushlight.rules.darkness.erosion import eroded
from rushlight.rules.darkness.pools import PoolRolled
from rushlight.rules.state.dice import Faces
from rushlight.rules.state.settings import Erosion


def possible_erosions(happenings: Iterable[Happening]) -> list[Erosion]:
    """Those that explain every roll; or all of them, if the rule was changed during the evening."""
    rules = list(Erosion)
    for happening in happenings:
        match event := happening.event:
            case PoolRolled():
                rules = [rule for rule in rules if eroded(event.final_faces, rule) == event.lost]
            case CountdownRolled():
                rules = [rule for rule in rules if _explains(rule, event)]
    return rules or list(Erosion)


def lost_from(rolled: CountdownRolled, rules: Sequence[Erosion]) -> Faces:
    """The journal says how many dice left, but not which. None are named unless that is certain."""
    readings = {eroded(rolled.faces, rule) for rule in rules if _explains(rule, rolled)}
    return readings.pop() if len(readings) == 1 else ()


def _explains(rule: Erosion, rolled: CountdownRolled) -> bool:
    return len(rolled.faces) - len(eroded(rolled.faces, rule)) == rolled.left

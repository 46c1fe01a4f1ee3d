"""The parts that lines of several subjects share."""

from collections.abc import Callable, Sequence
from typing import Any

from rushlight.device.evening.actions import arguments as parts
from rushlight.device.evening.actions.arguments import (
    choice,
    labelled,
    maybe,
    number,
    numbers,
    optional,
    player,
)
from rushlight.device.inputs.console.grammar import Line, Part
from rushlight.rules.engine import Command
from rushlight.rules.real_dice import ByHand
from rushlight.rules.state.dice import Faces
from rushlight.rules.state.light import Aim

WHO = player()
WHOSE_GROUP = optional(WHO)
AGAINST = labelled("vs", number("against"))
MODIFIER = parts.signed_number("modifier")
SEEING_OR_HIDING = maybe(choice("aim", [Aim.SEEING, Aim.HIDING]))
BONUSES = (
    MODIFIER,
    labelled("traits", number("traits")),
    labelled("helping", number("helping")),
    labelled("jostling", number("jostling")),
    labelled("hampered", numbers("hampered", "INJURY", fewest=0)),
    SEEING_OR_HIDING,
)
"""What any Success roll of a player's may have, under the keywords of `Try`."""

_FACES = labelled("faces", numbers("faces", "FACE"))


def rolling(
    verb: str, command: Callable[..., Command], own: Sequence[Part], about: str, example: str = ""
) -> Line:
    """A line that rolls dice, and so can be given the faces of real ones."""

    def run(faces: Faces | None = None, **values: Any) -> Command:
        return command(**values) if faces is None else ByHand(command(**values), faces)

    return Line(verb, run, [*own, _FACES], about, example)

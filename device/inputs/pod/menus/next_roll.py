"""The menu's terms for the next roll. The players still make it, with their own keys and buttons."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from rushlight.device.inputs.keys.key_map import KeyRoll
from rushlight.device.inputs.pod.menus.common_questions import (
    aim_field,
    by_name,
    modifier,
    number_to_meet,
    who,
)
from rushlight.device.inputs.pod.menus.questions import (
    Entry,
    Field,
    Flow,
    Outcome,
    choose,
    choose_if_several,
    dial,
    form,
)
from rushlight.device.inputs.roll_modifiers import RealDice, RollModifiers
from rushlight.rules.darkness.harm import Treat
from rushlight.rules.darkness.opposed import Oppose
from rushlight.rules.darkness.success import Try
from rushlight.rules.darkness.tasks import SIDE_ACTION_STAKE, SideAction
from rushlight.rules.state.dice import Faces, spell
from rushlight.rules.state.light import Aim
from rushlight.rules.state.settings import MOST_SEATS, Game
from rushlight.rules.views.public import PublicView

TRY_KEY = (KeyRoll.TRY.value,)
_POOL_KEYS = (KeyRoll.NERVE.value, KeyRoll.STAMINA.value, KeyRoll.LUCK.value)
_DETAILS: list[Field] = [
    ("modifier", "Modifier", modifier),
    ("helping", "Helping", partial(dial, "HOW MANY HELP?", 1, MOST_SEATS, 2)),
    ("jostling", "In the way", partial(dial, "HOW MANY JOSTLE?", 1, MOST_SEATS, 2)),
    ("hampered", "Injuries count", partial(choose, "INJURIES COUNT", [("Yes", ()), ("No", None)])),
    aim_field(Aim.SEEING, Aim.HIDING),
]


def entries(view: PublicView) -> Iterator[Entry]:
    if view.plays(Game.DARKNESS):
        yield "Success number", _success_roll()
        if view.task:
            yield "Side action", _side_action()
        if any(not injury.treated for player in view.players for injury in player.injuries):
            yield "Treatment", _treatment(view)
        yield "Taxing", _taxing()
        if len(view.players) > 1:
            yield "Opposed roll", _opposed(view)
    yield "Real dice", _real_dice()


def success_terms(*more: Field) -> Flow[dict[str, Any]]:
    """The keywords of `Try` that the Keeper decides, and `more`."""
    against = yield from number_to_meet()
    return {"against": against} | (yield from form(f"AGAINST {against}", "Ready", [*more, *_DETAILS]))


def _success_roll() -> Flow[Outcome]:
    terms = yield from success_terms()
    return RollModifiers(
        f"vs {terms['against']}", TRY_KEY, partial(replace, **terms), one_player=terms.get("helping", 1) > 1
    )


def _side_action() -> Flow[Outcome]:
    terms = yield from success_terms(
        ("stake", "Stake", partial(dial, "PROGRESS AT STAKE", 1, 30, SIDE_ACTION_STAKE))
    )
    stake = terms.pop("stake", SIDE_ACTION_STAKE)
    return RollModifiers(
        f"SIDE vs {terms['against']}", TRY_KEY, lambda attempt: SideAction(replace(attempt, **terms), stake)
    )


def _treatment(view: PublicView) -> Flow[Outcome]:
    hurt = [player for player in view.players if any(not injury.treated for injury in player.injuries)]
    patient = view.player((yield from choose_if_several("WHO IS TREATED?", by_name(hurt))))
    injuries = [
        (str(injury), number) for number, injury in enumerate(patient.injuries, 1) if not injury.treated
    ]
    number = yield from choose_if_several("WHICH INJURY?", injuries)
    terms = yield from success_terms()
    return RollModifiers(
        f"TREAT vs {terms['against']}",
        TRY_KEY,
        lambda attempt: Treat(replace(attempt, **terms), patient.seat, number),
        one_player=True,
    )


def _taxing() -> Flow[Outcome]:
    dice = yield from dial("TAXING DICE", 1, 20, 2)
    return RollModifiers(f"TAXING {dice}", _POOL_KEYS, partial(replace, taxing=dice))


def _opposed(view: PublicView) -> Flow[Outcome]:
    opponent = yield from who(view, "WHO IS OPPOSED?")
    other = Try(opponent.seat, traits=(yield from dial("THEIR TRAITS", 0, 3, 0)))
    return RollModifiers("OPPOSED", TRY_KEY, lambda attempt: Oppose(attempt, other), one_player=True)


def _real_dice() -> Flow[Outcome]:
    faces: Faces = ()
    while True:
        title = f"{len(faces)} FACES: {spell(faces[-6:])}" if faces else "THE FIRST FACE"
        options = [*((str(face), face) for face in range(1, 7)), *[("Done", 0)] * bool(faces)]
        face = yield from choose(title, options, faces[-1] - 1 if faces else 0)
        if not face:
            return RealDice(faces)
        faces += (face,)

"""The menu for antagonists. All of it is secret, so it needs the pod's own screen."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from rushlight.device.inputs.keys.key_map import KeyRoll
from rushlight.device.inputs.pod.menus.common_questions import (
    aim_field,
    by_word,
    modifier,
    number_to_meet,
    reading,
    which_group,
    who,
    yes_or_no,
)
from rushlight.device.inputs.pod.menus.next_roll import TRY_KEY, success_terms
from rushlight.device.inputs.pod.menus.questions import (
    Entry,
    Field,
    Flow,
    Outcome,
    branch,
    choose,
    choose_if_several,
    dial,
    form,
    tick_boxes,
)
from rushlight.device.inputs.roll_modifiers import Repeatable, RollModifiers
from rushlight.rules.darkness.antagonists import Dismiss, Reshape, Reveal, Summon
from rushlight.rules.darkness.creature_rolls import CreatureAttack, CreatureTry, Numbers
from rushlight.rules.darkness.opposed import Oppose
from rushlight.rules.darkness.strikes import Strike, Ward
from rushlight.rules.state.creature import EVERYTHING, Creature, Piece
from rushlight.rules.state.light import Aim
from rushlight.rules.views.keeper import KeeperView
from rushlight.rules.views.public import PublicView


def entries(view: KeeperView) -> Iterator[Entry]:
    for creature in view.creatures:
        yield creature.name, branch(creature.name.upper(), _doings(view.public, creature))
    kinds = view.story.scenario.every_creature
    yield "Bring one in", branch("WHICH CREATURE?", [(kind.name, Summon(kind)) for kind in kinds])


def _doings(view: PublicView, creature: Creature) -> Iterator[Entry]:
    if not creature.out_of_action:
        if creature.attacks:
            yield "It attacks", _attack(view, creature)
        yield "It tries", _attempt(view, creature)
        yield "It is struck", _strike(view, creature)
        yield "It is opposed", _opposed(creature)
        if any(stock.count for stock in view.stocks):
            yield "Ward it off", _ward(view, creature)
    yield (
        "Reveal",
        branch("REVEAL ITS", [(word, Reveal(creature.name, piece)) for word, piece in by_word(Piece)]),
    )
    sheet = (f"{piece.capitalize()}: {words}" for piece, words in creature.sheet().items())
    yield "Read its sheet", reading("ITS SHEET", "\n".join(sheet))
    if creature.injuries or creature.out_of_action:
        yield "Mend it", Reshape(replace(creature, injuries=(), out_of_action=False, staggered_until=0))
    yield "Dismiss it", Dismiss(creature.name)


def _bonuses(creature: Creature) -> list[Field]:
    traits = [(f"{trait.name} {'-2' if trait.negative else '+2'}", trait.name) for trait in creature.traits]
    numbers = [("Hurt the party", Numbers.HURT), ("Help the party", Numbers.HELP), ("Don't matter", None)]
    return [
        ("traits", "Its Traits", partial(tick_boxes, "WHICH TRAITS?", traits)),
        ("modifier", "Modifier", modifier),
        ("numbers", "Numbers", partial(choose, "THEIR NUMBERS", numbers)),
        aim_field(*Aim),
    ]


def _its_roll(creature: Creature, near: int | None) -> Flow[CreatureTry]:
    details = yield from form(
        "ITS ROLL", "Roll", [("against", "Number", number_to_meet), *_bonuses(creature)]
    )
    return CreatureTry(creature.name, near=near, **details)


def _attack(view: PublicView, creature: Creature) -> Flow[Outcome]:
    attacks = [(f"{attack.name.capitalize()} {attack.severity}", attack.name) for attack in creature.attacks]
    attack = yield from choose_if_several("WITH WHAT?", attacks)
    victim = yield from who(view, "ON WHOM?")
    blow = CreatureAttack((yield from _its_roll(creature, victim.seat)), attack)
    return Repeatable("Same attack again", creature.name, blow)


def _attempt(view: PublicView, creature: Creature) -> Flow[Outcome]:
    return (yield from _its_roll(creature, (yield from which_group(view, "NEAR WHOM?", or_all=False))))


def _opposed(creature: Creature) -> Flow[Outcome]:
    details = yield from form("ITS SIDE", "Ready", _bonuses(creature))
    return RollModifiers(
        "OPPOSED",
        TRY_KEY,
        lambda attempt: Oppose(attempt, CreatureTry(creature.name, near=attempt.seat, **details)),
        one_player=True,
    )


def _strike(view: PublicView, creature: Creature) -> Flow[Outcome]:
    severity = yield from dial("SEVERITY", 5, 95, 15, 5)
    means = dict.fromkeys([*(stock.name for stock in view.stocks), "light", *creature.resists])
    by_pool = [
        ("Try", TRY_KEY),
        *((roll.value.title(), (roll.value,)) for roll in (KeyRoll.STAMINA, KeyRoll.LUCK)),
    ]
    own: list[Field] = [
        ("using", "Using", partial(choose, "USING", by_word(each for each in means if each != EVERYTHING))),
        ("resisted", "It resists", partial(yes_or_no, "DOES IT RESIST?")),
    ]
    keys = yield from choose("THEY ROLL", by_pool)
    terms: dict[str, Any]
    if keys == TRY_KEY:
        terms = yield from success_terms(*own)
    else:
        terms = {"against": (yield from dial("SUM TO MEET", 5, 120, 25, 5))} | (
            yield from form("BLOW", "Ready", own)
        )
    blow = {keyword: terms.pop(keyword) for keyword in ("against", "using", "resisted") if keyword in terms}
    strike = RollModifiers(
        f"STRIKE vs {blow['against']}",
        keys,
        lambda attempt: Strike(replace(attempt, **terms), creature.name, severity, **blow),
    )
    return Repeatable("Same strike again", creature.name, strike)


def _ward(view: PublicView, creature: Creature) -> Flow[Outcome]:
    stocks = [(f"{stock.name}: {stock.count}", stock.name) for stock in view.stocks if stock.count]
    return Ward(creature.name, (yield from choose("WITH WHAT?", stocks)))

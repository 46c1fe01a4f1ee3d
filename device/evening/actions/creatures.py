"""Lines for antagonists."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rushlight.device.evening.actions.arguments import (
    choice,
    flag,
    labelled,
    maybe,
    number,
    numbers,
    player,
    repeated,
    text,
)
from rushlight.device.evening.actions.common import AGAINST, BONUSES, MODIFIER, WHO, rolling
from rushlight.device.inputs.console.grammar import Line, Part
from rushlight.rules.darkness.antagonists import Dismiss, Reshape, Reveal, Summon
from rushlight.rules.darkness.creature_rolls import CreatureAttack, CreatureTry, Numbers
from rushlight.rules.darkness.opposed import Oppose
from rushlight.rules.darkness.pools import RollPool
from rushlight.rules.darkness.strikes import Strike, Ward
from rushlight.rules.darkness.success import NORMAL, Try
from rushlight.rules.engine import Command
from rushlight.rules.state.creature import (
    Attack,
    Attitude,
    Behaviour,
    Creature,
    Piece,
    Sentience,
    Shadow,
    Trait,
)
from rushlight.rules.state.light import Aim
from rushlight.rules.state.names import find_named, name_key, named
from rushlight.rules.state.player import Pool
from rushlight.rules.state.refusal import Refusal
from rushlight.rules.state.table import Table

_CREATURE = text("creature", "CREATURE")
_SEVERITY = number("severity", "SEVERITY")


def _attack_entry(words: deque[str], table: Table) -> Attack:
    severity: Any
    name, severity = words.popleft(), _SEVERITY.read(words, table)
    return Attack(name, severity)


_SHEET = (
    maybe(choice("sentience", Sentience)),
    maybe(choice("attitude", Attitude)),
    maybe(choice("behaviour", Behaviour)),
    labelled("shadow", choice("shadow", Shadow)),
    repeated(labelled("trait", text("traits", "TEXT"))),
    repeated(labelled("flaw", text("flaws", "TEXT"))),
    repeated(labelled("attack", Part("attacks", "TEXT SEVERITY", _attack_entry))),
    repeated(labelled("rule", text("rules", "TEXT"))),
    repeated(labelled("resists", text("resists", "TEXT"))),
    labelled("anathema", text("anathema", "STOCK")),
    labelled("number", number("number")),
)
_CREATURE_BONUSES = (
    AGAINST,
    MODIFIER,
    repeated(labelled("trait", text("traits", "TRAIT"))),
    labelled("numbers", choice("numbers", Numbers)),
    maybe(choice("aim", Aim)),
)


def _with(
    creature: Creature,
    traits: Sequence[str] = (),
    flaws: Sequence[str] = (),
    attacks: Sequence[Attack] = (),
    rules: Sequence[str] = (),
    resists: Sequence[str] = (),
    **replaced: Any,
) -> Creature:
    return replace(
        creature,
        traits=(*creature.traits, *map(Trait, traits), *(Trait(flaw, negative=True) for flaw in flaws)),
        attacks=(*creature.attacks, *attacks),
        rules=(*creature.rules, *rules),
        resists=(*creature.resists, *resists),
        **replaced,
    )


def _without(creature: Creature, entry: str) -> Creature:
    key = name_key(entry)
    trimmed = replace(
        creature,
        traits=tuple(trait for trait in creature.traits if name_key(trait.name) != key),
        attacks=tuple(attack for attack in creature.attacks if name_key(attack.name) != key),
        rules=tuple(rule for rule in creature.rules if name_key(rule) != key),
        resists=tuple(each for each in creature.resists if each != key),
    )
    if trimmed == creature:
        raise Refusal(f"{creature.name} has no such Trait, attack, rule or resistance", "show its sheet")
    return trimmed


def _summon(table: Table, kind: str, name: str | None = None) -> Command:
    creature = named(table.story.scenario.every_creature, kind, "ready-made creature", "")
    return Summon(creature if name is None else replace(creature, name=name))


def _invent(name: str, **sheet: Any) -> Command:
    return Summon(_with(Creature(name=name), **sheet))


def _reshape(
    table: Table,
    creature: str,
    forget: Sequence[str] = (),
    out: bool = False,
    back: bool = False,
    **sheet: Any,
) -> Command:
    found = table.creature(creature)
    for entry in forget:
        found = _without(found, entry)
    if out or back:
        found = replace(found, out_of_action=out, staggered_until=0)
    return Reshape(_with(found, **sheet))


def _attack(attack: str | None = None, **attempt: Any) -> Command:
    return CreatureAttack(CreatureTry(**attempt), attack)


def _strike(
    seat: int,
    creature: str,
    severity: int,
    *,
    pool: Pool | None = None,
    against: int = NORMAL,
    using: str = "",
    resisted: bool = False,
    **bonuses: Any,
) -> Command:
    if pool and bonuses:
        raise Refusal("A pool roll takes no bonuses", "leave them out, or make a Success roll")
    attempt = RollPool(seat, pool) if pool else Try(seat, **bonuses)
    return Strike(attempt, creature, severity, against=against, using=using, resisted=resisted)


def _opponent(words: deque[str], table: Table) -> Try | CreatureTry:
    name = words.popleft()
    if seated := find_named(table.players, name):
        return Try(seated.seat)
    everybody: list[Any] = [*table.players, *table.creatures]
    return CreatureTry(named(everybody, name, "player or creature", "join first").name)


def _oppose(other: Try | CreatureTry, theirs: int = 0, **attempt: Any) -> Command:
    own = Try(**attempt)
    if isinstance(other, CreatureTry):
        other = replace(other, near=own.seat)
    return Oppose(own, replace(other, modifier=theirs))


LINES = (
    Line(
        "summon",
        _summon,
        [text("kind", "KIND"), labelled("as", text("name", "CREATURE"))],
        "Bring in a ready-made creature, unseen.",
        "Lurker",
        sees_table=True,
    ),
    Line(
        "invent",
        _invent,
        [text("name", "CREATURE"), *_SHEET],
        "Bring in one of your own.",
        "Moth attack bite 9",
    ),
    Line(
        "creature",
        _reshape,
        [
            _CREATURE,
            *_SHEET,
            repeated(labelled("forget", text("forget", "TEXT"))),
            labelled("injuries", numbers("injuries", "SEVERITY", fewest=0)),
            flag("out"),
            flag("back"),
        ],
        "Change its sheet, or put it out of action or back.",
        "Lurker trait Fast",
        sees_table=True,
    ),
    Line("reveal", Reveal, [_CREATURE, choice("piece", Piece)], "Show the players one piece.", "Lurker name"),
    rolling(
        "attempt",
        CreatureTry,
        [_CREATURE, labelled("near", player("near")), *_CREATURE_BONUSES],
        "A creature's secret Success roll.",
        "Lurker noticing",
    ),
    rolling(
        "attack",
        _attack,
        [_CREATURE, player("near"), labelled("with", text("attack", "ATTACK")), *_CREATURE_BONUSES],
        "It attacks, and a hit becomes harm.",
        "Lurker Ada with bite",
    ),
    rolling(
        "strike",
        _strike,
        [
            WHO,
            _CREATURE,
            _SEVERITY,
            maybe(choice("pool", [Pool.STAMINA, Pool.LUCK])),
            AGAINST,
            labelled("using", text("using", "TEXT")),
            flag("resisted"),
            *BONUSES,
        ],
        "A player tries to hurt it.",
        "Ada Lurker 20 vs 9",
    ),
    rolling(
        "oppose",
        _oppose,
        [
            WHO,
            Part("other", "NAME|CREATURE", _opponent),
            labelled("theirs", number("theirs", "+N|-N")),
            *BONUSES,
        ],
        "Opposed rolls, against a player or a creature.",
        "Ada Ben +2 theirs +4",
    ),
    Line("ward", Ward, [_CREATURE, text("stock", "STOCK")], "Spend a stock to drive it back.", "Lurker salt"),
    Line("dismiss", Dismiss, [_CREATURE], "Take it out of the story.", "Lurker"),
)

"""Lines for pools, tasks, Success rolls, harm and time."""

from collections import deque
from functools import partial
from typing import Any

from rushlight.device.evening.actions.arguments import choice, flag, labelled, maybe, number, player, several
from rushlight.device.evening.actions.common import (
    AGAINST,
    BONUSES,
    SEEING_OR_HIDING,
    WHO,
    WHOSE_GROUP,
    rolling,
)
from rushlight.device.inputs.console.grammar import Line, Part
from rushlight.rules.darkness.harm import Harm, MarkInjury, Soak, TakeHarm, Treat
from rushlight.rules.darkness.party import Merge, Split
from rushlight.rules.darkness.pools import RollPanic, RollPool
from rushlight.rules.darkness.success import Try
from rushlight.rules.darkness.tasks import SIDE_ACTION_STAKE, EndTask, SetTask, SideAction
from rushlight.rules.darkness.ticks import Encounter, Noise, Rest, SetDanger, Tick
from rushlight.rules.engine import Command
from rushlight.rules.state.names import find_named
from rushlight.rules.state.player import Pool
from rushlight.rules.state.table import Table

_PLAYERS = several(player("seats"))
_DIFFICULTY = number("difficulty", "DIFFICULTY")
_HARDER = (labelled("crowd", number("crowd")), SEEING_OR_HIDING)
_MARKS: dict[str, dict[str, bool]] = {
    "general": {"general": True},
    "local": {"general": False},
    "treated": {"treated": True},
    "untreated": {"treated": False},
}


def _victims(words: deque[str], table: Table) -> object:
    if words[0].casefold() == "everyone" and not find_named(table.players, words[0]):
        words.popleft()
        return ()
    return _PLAYERS.read(words, table)


def _side_action(stake: int = SIDE_ACTION_STAKE, **attempt: Any) -> Command:
    return SideAction(Try(**attempt), stake)


def _treat(patient: int, number: int | None = None, **attempt: Any) -> Command:
    return Treat(Try(**attempt), patient, number)


def _mark(seat: int, number: int, mark: str) -> Command:
    return MarkInjury(seat, number, **_MARKS[mark])


LINES = (
    rolling(
        "roll",
        RollPool,
        [WHO, choice("pool", Pool), flag("risk"), labelled("taxing", number("taxing", "K"))],
        "Roll a pool; risk adds the Insanity die.",
        "Ada nerve",
    ),
    rolling("panic", RollPanic, [WHO], "Pay a panic roll.", "Ada"),
    Line("task", SetTask, [_DIFFICULTY, maybe(choice("pool", Pool)), *_HARDER], "Set a task.", "30 stamina"),
    Line(
        "chase", partial(SetTask, pool=Pool.STAMINA), [_DIFFICULTY, *_HARDER], "A Stamina task.", "45 crowd 3"
    ),
    Line("hide", partial(SetTask, pool=Pool.NERVE), [_DIFFICULTY, *_HARDER], "A Nerve task.", "40 hiding"),
    Line("confront", partial(SetTask, pool=Pool.LUCK), [_DIFFICULTY, *_HARDER], "A Luck task.", "35"),
    Line("task end", EndTask, [], "End the task."),
    rolling("try", Try, [WHO, AGAINST, *BONUSES], "A Success roll.", "Ada vs 7 traits 1"),
    rolling(
        "side",
        _side_action,
        [WHO, AGAINST, labelled("stake", number("stake")), *BONUSES],
        "A Success roll that wins or loses progress.",
        "Ada vs 9",
    ),
    Line(
        "harm",
        Harm,
        [number("severity", "SEVERITY"), Part("seats", "NAME...|everyone", _victims)],
        "Rate harm, which they must soak or take.",
        "25 Ada",
    ),
    rolling("soak", Soak, [WHO, flag("risk")], "Roll Luck against the harm.", "Ada"),
    Line("take", TakeHarm, [WHO], "Take the harm whole.", "Ada"),
    rolling(
        "treat",
        _treat,
        [WHO, player("patient", "PATIENT"), labelled("injury", number("number")), AGAINST, *BONUSES],
        "Make an injury count one band lower.",
        "Ben Ada vs 9",
    ),
    Line(
        "injury",
        _mark,
        [WHO, number("number", "INJURY"), choice("mark", _MARKS)],
        "Mark an injury, or undo its treatment.",
        "Ada 1 general",
    ),
    rolling("tick", Tick, [WHOSE_GROUP], "Time passes. At ease, the Countdown rolls."),
    rolling(
        "rest",
        Rest,
        [labelled("without", several(player("without"), "faces".__ne__)), WHOSE_GROUP],
        "A Tick that gives a die back to each pool.",
        "without Ben",
    ),
    rolling("noise", Noise, [WHOSE_GROUP], "Roll the Countdown, even in danger."),
    Line("danger", partial(SetDanger, True), [WHOSE_GROUP], "In danger: the Countdown pauses."),
    Line("safe", partial(SetDanger, False), [WHOSE_GROUP], "At ease again."),
    Line("encounter", Encounter, [WHOSE_GROUP], "The danger arrives, and the Countdown refills."),
    Line("split", Split, [_PLAYERS], "These players go off as a new group.", "Ada"),
    Line("merge", Merge, [several(player("seats"), fewest=0)], "Their groups, or all, meet again."),
)

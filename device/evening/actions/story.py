"""Actions for a scenario's clues and tasks, and for hints."""

from collections.abc import Iterator
from dataclasses import replace

from rushlight.device.evening.actions.action import Action
from rushlight.device.evening.actions.arguments import Text
from rushlight.device.evening.actions.common import WHOSE_GROUP
from rushlight.device.files.scenarios.summary import describe_clue, summarise
from rushlight.rules.darkness.tasks import SetTask
from rushlight.rules.engine import Command
from rushlight.rules.state.messages import _
from rushlight.rules.state.names import find_named
from rushlight.rules.state.refusal import Refusal
from rushlight.rules.state.table import Table
from rushlight.rules.story.clues import EndSearch, Investigate
from rushlight.rules.story.hints import ReadHint

_CLUE = Text("clue", "CLUE")


def _briefing(table: Table) -> Iterator[str]:
    if not table.story.scenario.title:
        raise Refusal("No scenario is loaded", "see which there are with: scenario")
    return summarise(table.story.scenario)


def _clues(table: Table, clue: str | None = None) -> Iterator[str]:
    for each in table.story.scenario.clues if clue is None else [table.story.scenario.clue(clue)]:
        yield from describe_clue(each)


def _has_an_end(table: Table) -> bool:
    return find_named(table.story.scenario.clues, "end") is not None


def _preset(table: Table, name: str) -> Command:
    task = table.story.scenario.task(name)
    return SetTask(task.difficulty, task.pool, name=task.name)


ACTIONS = (
    Action(
        "hint", ReadHint, [WHOSE_GROUP, Text("text", keyword="used")], "Use up the next hint, and say it."
    ),
    Action("briefing", _briefing, [], "The whole scenario, in words.", sees_table=True),
    Action("clues", _clues, [replace(_CLUE, optional=True)], "What each degree finds.", sees_table=True),
    Action(
        "search",
        Investigate,
        [_CLUE],
        "The next actions look for this clue.",
        '"The vestry"',
        label=_("They search now"),
    ),
    Action("search end", EndSearch, [], "End the search.", label=_("End the search"), gives_way=_has_an_end),
    Action("end search", EndSearch, [], "The same, even where a clue is called End."),
    Action(
        "preset",
        _preset,
        [Text("name", "TASK")],
        "Set one of the scenario's tasks.",
        '"Outrun the water"',
        sees_table=True,
    ),
)

"""Lines for a scenario's clues and tasks, and for hints."""

from rushlight.device.evening.actions.arguments import labelled, optional, text
from rushlight.device.evening.actions.common import WHOSE_GROUP
from rushlight.device.files.scenarios.summary import describe_clue, summarise
from rushlight.device.inputs.console.grammar import Line, listed
from rushlight.rules.darkness.tasks import SetTask
from rushlight.rules.engine import Command
from rushlight.rules.state.names import named
from rushlight.rules.state.refusal import Refusal
from rushlight.rules.state.table import Table
from rushlight.rules.story.clues import Investigate
from rushlight.rules.story.hints import ReadHint

_LOAD_ONE = "load a scenario that has some"


def _briefing(table: Table) -> list[str]:
    if not table.story.scenario.title:
        raise Refusal("No scenario is loaded", "see which there are with: scenario")
    return listed(summarise(table.story.scenario))


def _clues(table: Table, clue: str | None = None) -> list[str]:
    clues = table.story.scenario.clues
    chosen = clues if clue is None else [named(clues, clue, "clue", _LOAD_ONE)]
    return listed(line for each in chosen for line in describe_clue(each))


def _preset(table: Table, name: str) -> Command:
    task = named(table.story.scenario.tasks, name, "preset task", _LOAD_ONE)
    return SetTask(task.difficulty, task.pool)


LINES = (
    Line(
        "hint",
        ReadHint,
        [WHOSE_GROUP, labelled("used", text("text", "TEXT"))],
        "Use up the next hint, and say it.",
    ),
    Line("briefing", _briefing, [], "The whole scenario, in words.", sees_table=True),
    Line("clues", _clues, [optional(text("clue", "CLUE"))], "What each degree finds.", sees_table=True),
    Line(
        "search", Investigate, [text("clue", "CLUE")], "The next actions look for this clue.", '"The vestry"'
    ),
    Line(
        "preset",
        _preset,
        [text("name", "TASK")],
        "Set one of the scenario's tasks.",
        '"Outrun the water"',
        sees_table=True,
    ),
)

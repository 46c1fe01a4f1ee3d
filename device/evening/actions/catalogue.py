"""Every action that needs only the table, by subject."""

from collections.abc import Collection, Iterable

from rushlight.device.errors import quoted
from rushlight.device.evening.actions import (
    corrections,
    creatures,
    cthulhu_dark,
    darkness,
    light,
    reports,
    seats,
    story,
)
from rushlight.device.evening.actions.action import Action
from rushlight.device.evening.actions.keywords import keyword_key
from rushlight.rules.state.refusal import Refusal

SUBJECTS = {
    "The table": seats.ACTIONS,
    "Cthulhu Dark": cthulhu_dark.ACTIONS,
    "Darkness": darkness.ACTIONS,
    "Light": light.ACTIONS,
    "Antagonists": creatures.ACTIONS,
    "Scenarios and hints": story.ACTIONS,
    "Corrections": corrections.ACTIONS,
    "Looking": reports.ACTIONS,
}
TABLE_ACTIONS = tuple(action for actions in SUBJECTS.values() for action in actions)


def action_called(
    verb: str, actions: Iterable[Action] = TABLE_ACTIONS, given: Collection[str] = ()
) -> Action:
    """Where a verb has two forms, the one that takes more of the arguments that are `given`."""
    forms = [action for action in actions if keyword_key(action.verb) == keyword_key(verb)]
    if not forms:
        raise Refusal(f"There is no action {quoted(verb)}", "try help")
    return max(forms, key=lambda action: sum(argument.name in given for argument in action.arguments))

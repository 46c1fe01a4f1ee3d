"""Actions for Cthulhu Dark."""

from rushlight.device.evening.actions.action import Action, rolling
from rushlight.device.evening.actions.arguments import Count, PlayerName, flag
from rushlight.device.evening.actions.common import WHO
from rushlight.rules.cthulhu_dark.actions import Act, MarkEssential, Reroll, RollFailureDie
from rushlight.rules.cthulhu_dark.boards import ClearBoard
from rushlight.rules.cthulhu_dark.insanity import CallInsanity, PlayOnMad, RollInsanity, Suppress
from rushlight.rules.state.messages import _

_DICE = (flag("human"), flag("job"), flag("risk"))
_WITNESSES = PlayerName("seats", count=Count.ANY)

ACTIONS = (
    rolling("act", Act, [WHO, *_DICE], "An action, with a die for each word.", "Ada human risk"),
    rolling("fail", RollFailureDie, [], "Roll the failure die against the board."),
    rolling("reroll", Reroll, [WHO], "Roll an action again, with the Insanity die.", "Ada"),
    Action("essential", MarkEssential, [flag("next")], "No failure die on this board, or the next."),
    Action("clear", ClearBoard, [], "Start a new board.", label=_("Clear the board")),
    rolling("insanity", RollInsanity, [WHO], "An Insanity roll. It pays one that is owed.", "Ada"),
    Action("horror", CallInsanity, [_WITNESSES], "These players, or all, owe an Insanity roll.", "Ada Ben"),
    rolling("suppress", Suppress, [WHO], "Suppress knowledge, after reaching Insanity 5.", "Ada"),
    Action("mad", PlayOnMad, [WHO], "After the last scene, play on mad.", "Ada", label=_("On, mad: {name}")),
)

"""Lines for Cthulhu Dark."""

from rushlight.device.evening.actions.arguments import flag, player, several
from rushlight.device.evening.actions.common import WHO, rolling
from rushlight.device.inputs.console.grammar import Line
from rushlight.rules.cthulhu_dark.actions import Act, ClearBoard, MarkEssential, Reroll, RollFailureDie
from rushlight.rules.cthulhu_dark.insanity import CallInsanity, PlayOnMad, RollInsanity, Suppress

LINES = (
    rolling(
        "act",
        Act,
        [WHO, flag("human"), flag("job"), flag("risk")],
        "An action, with a die for each word.",
        "Ada human risk",
    ),
    rolling("fail", RollFailureDie, [], "Roll the failure die against the board."),
    rolling("reroll", Reroll, [WHO], "Roll an action again, with the Insanity die.", "Ada"),
    Line("essential", MarkEssential, [flag("next")], "No failure die on this board, or the next."),
    Line("clear", ClearBoard, [], "Start a new board."),
    rolling("insanity", RollInsanity, [WHO], "An Insanity roll. It pays one that is owed.", "Ada"),
    Line(
        "horror",
        CallInsanity,
        [several(player("seats"), fewest=0)],
        "These players, or all, owe an Insanity roll.",
        "Ada Ben",
    ),
    rolling("suppress", Suppress, [WHO], "Suppress knowledge, after reaching Insanity 5.", "Ada"),
    Line("mad", PlayOnMad, [WHO], "After the last scene, play on mad.", "Ada"),
)

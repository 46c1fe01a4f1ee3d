"""Lines for overruling a value."""

from rushlight.device.evening.actions.arguments import choice, number, text
from rushlight.device.evening.actions.common import WHO, WHOSE_GROUP
from rushlight.device.inputs.console.grammar import Line
from rushlight.rules.cthulhu_dark.insanity import CorrectInsanity
from rushlight.rules.darkness.countdown import CorrectCountdown
from rushlight.rules.darkness.harm import CorrectInjury
from rushlight.rules.darkness.lights import CorrectLight
from rushlight.rules.darkness.pools import CorrectPool
from rushlight.rules.darkness.tasks import CorrectDifficulty, CorrectProgress
from rushlight.rules.engine import Command
from rushlight.rules.state.player import Pool


def _correct(seat: int, what: str, value: int) -> Command:
    if isinstance(what, Pool):
        return CorrectPool(seat, what, value)
    return CorrectInsanity(seat, value) if what == "insanity" else CorrectProgress(seat, value)


LINES = (
    Line(
        "set",
        _correct,
        [WHO, choice("what", [*Pool, "insanity", "progress"]), number("value")],
        "Correct a value. Nobody owes a roll for it.",
        "Ada luck 4",
    ),
    Line("set countdown", CorrectCountdown, [number("dice"), WHOSE_GROUP], "Correct the Countdown.", "6"),
    Line(
        "set difficulty",
        CorrectDifficulty,
        [number("difficulty")],
        "Change the task, keeping progress.",
        "40",
    ),
    Line(
        "set injury",
        CorrectInjury,
        [WHO, number("number", "INJURY"), number("severity", "SEVERITY")],
        "Change or add an injury; 0 removes it.",
        "Ada 1 12",
    ),
    Line(
        "set light",
        CorrectLight,
        [text("light", "LIGHT"), number("left", "TICKS")],
        "Correct its fuel.",
        "lantern 3",
    ),
)

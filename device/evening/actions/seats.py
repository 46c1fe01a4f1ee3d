"""Lines for the game and for who is playing it."""

from rushlight.device.evening.actions.arguments import choice, number, optional, several, text
from rushlight.device.evening.actions.common import WHO
from rushlight.device.inputs.console.grammar import Line
from rushlight.rules.characters import Rename, SetOccupation, SetTraits
from rushlight.rules.debts import Waive
from rushlight.rules.game import PickGame
from rushlight.rules.players.seating import ChangeSeat, Join, Leave, Retire
from rushlight.rules.state.settings import Game

_NEW_NAME = text("name", "NEW-NAME")

LINES = (
    Line("game", PickGame, [choice("game", Game)], "Pick the game. Every value is kept.", "both"),
    Line("join", Join, [text("name", "NAME")], "Sit down in the lowest free seat.", '"Mary Ann"'),
    Line("rename", Rename, [WHO, _NEW_NAME], "Change a name.", "Ada Adelaide"),
    Line("occupation", SetOccupation, [WHO, text("occupation", "TEXT")], "Set an occupation.", "Ada nurse"),
    Line(
        "traits",
        SetTraits,
        [WHO, several(text("traits", "TRAIT"), fewest=0)],
        "Set up to three Traits.",
        "Ada Calm Wiry",
    ),
    Line("move", ChangeSeat, [WHO, number("to", "SEAT")], "Change seats, swapping if it is taken.", "Ada 4"),
    Line("leave", Leave, [WHO], "Leave the table.", "Ada"),
    Line("retire", Retire, [WHO, optional(_NEW_NAME)], "End a character, and start a new one.", "Ada Agnes"),
    Line("waive", Waive, [WHO], "Drop the rolls owed and the harm faced.", "Ada"),
)

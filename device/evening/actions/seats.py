"""Actions for the game and for who is playing it."""

from dataclasses import replace

from rushlight.device.evening.actions.action import Action
from rushlight.device.evening.actions.arguments import Count, Number, Text, one_of
from rushlight.device.evening.actions.common import WHO
from rushlight.rules.characters import Rename, SetOccupation, SetTraits
from rushlight.rules.debts import Waive
from rushlight.rules.game import PickGame
from rushlight.rules.players.seating import ChangeSeat, Join, Leave, Retire
from rushlight.rules.state.messages import _
from rushlight.rules.state.settings import Game

_GAME = one_of("game", Game, question=_("GAME"), answers=[(game.word, game) for game in Game])
_NEW_NAME = Text("name", "NEW-NAME")
_TRAITS = Text("traits", "TRAIT", count=Count.ANY)

ACTIONS = (
    Action("game", PickGame, [_GAME], "Pick the game. Every value is kept.", "both", label=_("Game")),
    Action("join", Join, [Text("name", "NAME")], "Sit down in the lowest free seat.", '"Mary Ann"'),
    Action("rename", Rename, [WHO, _NEW_NAME], "Change a name.", "Ada Adelaide"),
    Action("occupation", SetOccupation, [WHO, Text("occupation")], "Set an occupation.", "Ada nurse"),
    Action("traits", SetTraits, [WHO, _TRAITS], "Set up to three Traits.", "Ada Calm Wiry"),
    Action(
        "move", ChangeSeat, [WHO, Number("to", "SEAT")], "Change seats, swapping if it is taken.", "Ada 4"
    ),
    Action("leave", Leave, [WHO], "Leave the table.", "Ada", label=_("Someone leaves")),
    Action(
        "retire",
        Retire,
        [WHO, replace(_NEW_NAME, optional=True)],
        "End a character, and start a new one.",
        "Ada Agnes",
        label=_("New character"),
    ),
    Action("waive", Waive, [WHO], "Drop the rolls owed and the harm faced.", "Ada", label=_("Waive: {name}")),
)

"""The console's line for each of the rules' commands."""

from functools import partial

from rushlight.device.console.grammar import Line
from rushlight.device.console.parts import (
    choice,
    flag,
    labelled,
    number,
    optional,
    player,
    signed_number,
    text,
)
from rushlight.rules.core import Command
from rushlight.rules.corrections import CorrectCountdown, CorrectInsanity, CorrectPool
from rushlight.rules.cthulhu_dark.actions import Act, ClearBoard, Reroll, RollFailureDie
from rushlight.rules.cthulhu_dark.insanity import RollInsanity, Suppress
from rushlight.rules.cthulhu_dark.last_scene import PlayOnMad, Retire
from rushlight.rules.darkness.pools import RollPanic, RollPool
from rushlight.rules.darkness.success import Try
from rushlight.rules.darkness.ticks import Encounter, Noise, Rest, SetDanger, Tick
from rushlight.rules.debts import Waive
from rushlight.rules.player import Pool
from rushlight.rules.seating import Join, Leave, PickGame, Rename
from rushlight.rules.settings import Game

WHO = player()
WHOSE_GROUP = optional(WHO)


def _correct(seat: int, what: str, value: int) -> Command:
    return CorrectPool(seat, what, value) if isinstance(what, Pool) else CorrectInsanity(seat, value)


COMMAND_LINES = (
    Line(
        "game", PickGame, [choice("game", Game)], about="Pick the game. Every value is kept.", example="both"
    ),
    Line(
        "join", Join, [text("name", "NAME")], about="Sit down in the lowest free seat.", example='"Mary Ann"'
    ),
    Line("rename", Rename, [WHO, text("name", "NEW-NAME")], about="Change a name.", example="Ash Ada"),
    Line("leave", Leave, [WHO], about="Leave the table.", example="Ada"),
    Line(
        "act",
        Act,
        [WHO, flag("human"), flag("job"), flag("risk")],
        about="An action, with a die for each word.",
        example="Ada human risk",
    ),
    Line("fail", RollFailureDie, about="Roll the failure die against the board."),
    Line("reroll", Reroll, [WHO], about="Roll an action again, with the Insanity die.", example="Ada"),
    Line("clear", ClearBoard, about="Start a new board."),
    Line("insanity", RollInsanity, [WHO], about="An Insanity roll. It pays one that is owed.", example="Ada"),
    Line("suppress", Suppress, [WHO], about="Suppress knowledge, after reaching Insanity 5.", example="Ada"),
    Line("retire", Retire, [WHO], about="End a character, and start a new one.", example="Ada"),
    Line("mad", PlayOnMad, [WHO], about="After the last scene, play on mad.", example="Ada"),
    Line(
        "roll",
        RollPool,
        [WHO, choice("pool", Pool), flag("risk")],
        about="Roll a pool, with the Insanity die for risk.",
        example="Ada nerve",
    ),
    Line("panic", RollPanic, [WHO], about="Pay a panic roll.", example="Ada"),
    Line("waive", Waive, [WHO], about="Drop every roll that a player owes.", example="Ada"),
    Line(
        "try",
        Try,
        [WHO, labelled("vs", number("against")), signed_number("modifier")],
        about="A Success roll. A Trait is +2.",
        example="Ada vs 7 +2",
    ),
    Line("tick", Tick, [WHOSE_GROUP], about="Time passes. At ease, the Countdown rolls."),
    Line("rest", Rest, [WHOSE_GROUP], about="A Tick that gives a die back to each pool."),
    Line("danger", partial(SetDanger, True), [WHOSE_GROUP], about="In danger: the Countdown pauses."),
    Line("safe", partial(SetDanger, False), [WHOSE_GROUP], about="At ease again."),
    Line("encounter", Encounter, [WHOSE_GROUP], about="The danger arrives, and the Countdown refills."),
    Line("noise", Noise, [WHOSE_GROUP], about="Roll the Countdown, even in danger."),
    Line(
        "set",
        _correct,
        [WHO, choice("what", [*Pool, "insanity"]), number("value")],
        about="Correct a value. Nobody owes a roll for it.",
        example="Ada luck 4",
    ),
    Line("set countdown", CorrectCountdown, [number("dice")], about="Correct the Countdown.", example="6"),
)

"""Cthulhu Dark and In the Darkness Find Them, as two pure functions.

`decide(table, command, dice)` says what happens, as events, or raises `Refusal`.
`apply(table, event)` returns the table after one of them.

Only the names in `__all__` are public. The modules beneath are internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rushlight.rules.cthulhu_dark.actions import Act
    from rushlight.rules.cthulhu_dark.insanity import RollInsanity
    from rushlight.rules.darkness.pools import RollPanic, RollPool
    from rushlight.rules.darkness.success import Try
    from rushlight.rules.darkness.ticks import Encounter, Rest, SetDanger, Tick
    from rushlight.rules.engine import Command, Event, apply, decide
    from rushlight.rules.game import PickGame
    from rushlight.rules.players.seating import Join
    from rushlight.rules.state.dice import Dice
    from rushlight.rules.state.player import Pool
    from rushlight.rules.state.refusal import Refusal
    from rushlight.rules.state.settings import Game, Settings
    from rushlight.rules.state.table import Table, new_table

__all__ = [
    "Act",
    "Command",
    "Dice",
    "Encounter",
    "Event",
    "Game",
    "Join",
    "PickGame",
    "Pool",
    "Refusal",
    "Rest",
    "RollInsanity",
    "RollPanic",
    "RollPool",
    "SetDanger",
    "Settings",
    "Table",
    "Tick",
    "Try",
    "apply",
    "decide",
    "new_table",
]

# Each is loaded when it is first asked for, so that reading a config does not wait for every rule.
_MODULES = (
    "engine",
    "cthulhu_dark.actions",
    "cthulhu_dark.insanity",
    "darkness.pools",
    "darkness.success",
    "darkness.ticks",
    "game",
    "players.seating",
    "state.dice",
    "state.player",
    "state.refusal",
    "state.settings",
    "state.table",
)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        modules = (import_module(f"{__name__}.{module}") for module in _MODULES)
        return next(getattr(module, name) for module in modules if hasattr(module, name))

    def __dir__() -> list[str]:
        return list(__all__)

"""What an evening must be after each line, worked out from the rules alone: no daemon and no journal."""

from dataclasses import dataclass
from functools import reduce

from rushlight.device.evening.actions.catalogue import TABLE_ACTIONS
from rushlight.device.inputs.console.grammar import parse
from rushlight.device.inputs.console.words import split_words
from rushlight.rules import Refusal, Table, apply, decide, new_table
from support.any_line import RICH_TABLE, any_line

_OPENING = ["game both", *RICH_TABLE.split("; ")]
_ROLLS = ["roll {} nerve risk", "roll {} stamina", "act {} human job risk", "insanity {}", "tick", "rest"]


@dataclass(frozen=True)
class Position:
    done: tuple[Table, ...] = (new_table(),)
    """The table at the start and after each step. The last is the one in play."""
    undone: tuple[Table, ...] = ()
    """What each `redo` would bring back."""

    @property
    def table(self):
        return self.done[-1]


@dataclass(frozen=True)
class Move:
    line: str
    after: Position
    events: int = 0
    refused: bool = False


def moves(position, chance, dice):
    """An endless game from `position`. `dice` must fall as the gadget's will."""
    while True:
        move = _move(position, _next_line(position, chance), dice)
        # Most random lines are refused, and a few of those are enough.
        if not move.refused or chance.random() < 0.05:
            position = move.after
            yield move


def _next_line(position, chance):
    if len(position.done) <= len(_OPENING):
        return _OPENING[len(position.done) - 1]
    roll = chance.choice(_ROLLS).format(chance.choice(["Ada", "Ben", "Cy"]))
    return chance.choices([roll, any_line(chance), "undo", "redo"], [6, 6, 2, 3])[0]


def _move(position, line, dice):
    done, undone = position.done, position.undone
    if line == "undo" and len(done) > 1:
        return Move(line, Position(done[:-1], (done[-1], *undone)))
    if line == "redo" and undone:
        return Move(line, Position((*done, undone[0]), undone[1:]))
    if line.startswith("scenario"):
        # The rules alone cannot read a file.
        return _move(position, "tick", dice)
    try:
        declared, values = parse(split_words(line), TABLE_ACTIONS, position.table)
        events = decide(
            position.table,
            declared.run(**values, **{"table": position.table} if declared.sees_table else {}),
            dice,
        )
    except Refusal:
        return Move(line, position, refused=True)
    return Move(line, Position((*done, reduce(apply, events, position.table))), len(events))

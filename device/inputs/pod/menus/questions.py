"""A menu is a generator that asks the Keeper questions, and returns what is to be done.

So a path through it reads from top to bottom, and going back is asking again with one answer fewer.
"""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from rushlight.device.inputs.roll_modifiers import RealDice, Repeatable, RollModifiers
from rushlight.device.outputs.screens.cards.card import Card
from rushlight.rules.engine import Command

Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Choice:
    title: str
    options: Sequence[tuple[str, Any]]
    start: int = 0


@dataclass(frozen=True)
class Dial:
    title: str
    values: range
    start: int
    card: Callable[[int], Card] | None


Flow = Generator[Choice | Dial, Any, Answer]
Outcome = Command | RollModifiers | RealDice | Repeatable | Callable[[], object] | None
Entry = tuple[str, Flow[Outcome] | Outcome]
"""A line of a menu: more questions, or the thing itself."""


def choose(title: str, options: Iterable[tuple[str, Answer]], start: int = 0) -> Flow[Answer]:
    answer: Answer = yield Choice(title, list(options), start)
    return answer


def choose_if_several(title: str, options: Iterable[tuple[str, Answer]]) -> Flow[Answer]:
    options = list(options)
    return options[0][1] if len(options) == 1 else (yield from choose(title, options))


def dial(
    title: str,
    lowest: int,
    highest: int,
    start: int,
    step: int = 1,
    card: Callable[[int], Card] | None = None,
) -> Flow[int]:
    values = range(lowest, highest + 1, step)
    answer: int = yield Dial(title, values, min(values, key=lambda value: abs(value - start)), card)
    return answer


def tick_boxes(title: str, options: Iterable[tuple[str, Answer]]) -> Flow[tuple[Answer, ...]]:
    options = list(options)
    ticked: set[int] = set()
    at = 0
    while True:
        boxes = [
            (f"[{'x' if index in ticked else ' '}] {label}", index)
            for index, (label, _) in enumerate(options)
        ]
        at = yield from choose(title, [*boxes, ("Done", len(options))], at)
        if at == len(options):
            return tuple(options[index][1] for index in sorted(ticked))
        ticked ^= {at}


Field = tuple[str, str, Callable[[], Flow[Any]]]
"""A keyword, its label, and how to ask for it."""


def form(title: str, go: str, fields: Sequence[Field]) -> Flow[dict[str, Any]]:
    """Optional details. One push takes the defaults, and only those that were set are returned."""
    values: dict[str, Any] = {}
    while True:
        lines = [(f"{field[1]}{_shown(values, field[0])}", field) for field in fields]
        field = yield from choose(title, [(go, None), *lines])
        if field is None:
            return values
        values[field[0]] = yield from field[2]()


def _shown(values: dict[str, Any], keyword: str) -> str:
    if keyword not in values:
        return "..."
    value = values[keyword]
    if isinstance(value, bool) or value == ():
        return ": no" if value is False else ": yes"
    return f": {', '.join(map(str, value)) if isinstance(value, tuple) else 'no' if value is None else value}"


def branch(title: str, entries: Iterable[Entry]) -> Flow[Outcome]:
    chosen = yield from choose(title, entries)
    return (yield from chosen) if isinstance(chosen, Generator) else chosen

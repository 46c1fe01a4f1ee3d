"""Works the Keeper's menu as a person does: by turning the knob and reading the screen."""

from collections.abc import Iterable
from typing import Protocol

from PIL import Image

from rushlight.device.switch_names import KNOB
from rushlight.device.testing.assertions import failure
from rushlight.device.testing.reading import Reading, read

__tracebackhide__ = True

_LONGEST_LIST = 1000


class _Gadget(Protocol):
    def tap(self, switch: str) -> None: ...
    def turn(self, detents: int) -> None: ...
    def screen(self, *, pod: bool) -> Image.Image: ...


def answer(gadget: _Gadget, answers: Iterable[str | int], *, pod: bool) -> None:
    """Each is the label to pick, or how far to turn a dial."""
    for given in answers:
        if isinstance(given, str):
            turn_to(gadget, given, pod=pod)
        else:
            gadget.turn(given)
        gadget.tap(KNOB)


def turn_to(gadget: _Gadget, label: str, *, pod: bool) -> None:
    """To the line that is `label`, or else the first that has it among its words."""
    first = picture = gadget.screen(pod=pod)
    lines: list[Reading] = []
    # A list comes round again. Its heading says how soon, but NOT SAVED can cover that.
    while not lines or picture != first:
        line = _under_cursor(picture)
        if line is None or len(lines) == _LONGEST_LIST:
            raise failure(f"There is no list on the screen to pick {label!r} from", picture)
        if line.says_only(label):
            return
        lines.append(line)
        gadget.turn(1)
        picture = gadget.screen(pod=pod)
    detents = next((index for index, line in enumerate(lines) if line.says(label)), None)
    if detents is None:
        offered = ", ".join(repr(" ".join(line.lines)) for line in lines)
        raise failure(f"The menu has no {label!r}, only {offered}", picture)
    gadget.turn(detents)


def _under_cursor(picture: Image.Image) -> Reading | None:
    """The cursor is a bar, whose top and bottom are lit from edge to edge."""
    lit = [
        y
        for y in range(picture.height)
        if 0 not in picture.crop((0, y, picture.width, y + 1)).tobytes("raw", "L")
    ]
    return read(picture.crop((0, lit[0], picture.width, lit[-1] + 1))) if lit else None

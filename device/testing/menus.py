"""Works the Keeper's menu as a person does: by turning the knob and reading the screen."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from PIL import Image

from rushlight.device.parts import KNOB
from rushlight.device.testing.assertions import failure
from rushlight.device.testing.reading import Reading, read

if TYPE_CHECKING:
    from rushlight.device.testing.gadget import Gadget

__tracebackhide__ = True


def answer(gadget: "Gadget", answers: Iterable[str | int], *, pod: bool) -> None:
    """Each is the label to pick, or how far to turn a dial."""
    for given in answers:
        if isinstance(given, str):
            turn_to(gadget, given, pod=pod)
        else:
            gadget.turn(given)
        gadget.tap(KNOB)


def turn_to(gadget: "Gadget", label: str, *, pod: bool) -> None:
    """To the line that is `label`, or else the first that has it among its words."""
    picture = gadget.screen(pod=pod)
    lines: list[Reading] = []
    for _ in range(_length(picture, label)):
        lines.append(_under_cursor(gadget.screen(pod=pod)))
        if lines[-1].says_only(label):
            return
        gadget.turn(1)
    detents = next((index for index, line in enumerate(lines) if line.says(label)), None)
    if detents is None:
        offered = ", ".join(repr(" ".join(line.lines)) for line in lines)
        raise failure(f"The menu has no {label!r}, only {offered}", picture)
    gadget.turn(detents)


def _length(picture: Image.Image, label: str) -> int:
    """A menu's heading ends with the cursor's place, such as 2/20."""
    heading = "".join(read(picture).lines[:1])
    _, slash, length = heading.rpartition("/")
    if not (slash and length.isdecimal() and _under_cursor(picture).rows):
        raise failure(f"There is no list on the screen to pick {label!r} from", picture)
    return int(length)


def _under_cursor(picture: Image.Image) -> Reading:
    """The cursor is a lit bar from edge to edge, below the heading."""
    bar = [
        y for y in range(picture.height) if all(picture.getpixel((x, y)) for x in (0, 1, picture.width - 1))
    ]
    return read(picture.crop((0, bar[0], picture.width, bar[-1] + 1))) if bar else Reading(())

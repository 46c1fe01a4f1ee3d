"""The script lines that work the simulated hardware."""

import json
from collections import deque
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from rushlight.device.errors import quoted
from rushlight.device.evening.actions.arguments import choice, flag, number, several, text
from rushlight.device.inputs.console.grammar import Line, Part
from rushlight.rules.state.refusal import Refusal
from rushlight.rules.state.table import Table

if TYPE_CHECKING:
    from rushlight.device.testing.gadget import Gadget


def bench_lines(gadget: "Gadget", switches: Iterable[str]) -> list[Line]:
    def screenshot(file: str, pod: bool = False) -> None:
        picture = gadget.screen(pod=pod)
        try:
            picture.save(Path(file), format="PNG")
        except (OSError, ValueError) as error:
            reason = getattr(error, "strerror", None) or error
            raise Refusal(
                f"{quoted(file)} cannot be written ({reason})", "name a file in a folder that exists"
            ) from None

    def probe() -> list[str]:
        return [json.dumps({"candles": gadget.candles(), "bus_bytes": gadget.bus_bytes()})]

    switch, faces = [choice("switch", switches, "SWITCH")], [several(number("faces", "FACE"))]
    return [
        Line(
            "dice",
            lambda faces: gadget.dice(*faces),
            faces,
            about="Load the next public dice.",
            example="3 4 4",
        ),
        Line(
            "secret-dice",
            lambda faces: gadget.secret_dice(*faces),
            faces,
            about="Load the Countdown's next dice.",
            example="6 6",
        ),
        Line("press", gadget.press, switch, about="Close a switch.", example="key1"),
        Line("release", gadget.release, switch, about="Open a switch.", example="key1"),
        Line("tap", gadget.tap, switch, about="Press for 0.1 s, release, and wait 0.1 s.", example="seat2"),
        Line(
            "hold", gadget.hold, switch, about="Press for 1.5 s, release, and wait 0.1 s.", example="danger"
        ),
        Line(
            "turn", gadget.turn, [number("detents")], about="Turn the knob; negative is left.", example="-2"
        ),
        Line(
            "wait",
            gadget.wait,
            [Part("seconds", "SECONDS", _seconds)],
            about="Advance the clock.",
            example="2.5",
        ),
        Line(
            "screenshot",
            screenshot,
            [text("file", "FILE.png"), flag("pod")],
            about="Save what a screen shows.",
            example="table.png",
        ),
        Line("probe", probe, about="The candles' duty and the bytes sent to the table screen, as JSON."),
    ]


def _seconds(words: deque[str], table: Table) -> float:
    word = words.popleft()
    try:
        return float(word)
    except ValueError:
        raise Refusal(f"{quoted(word)} is not a number of seconds", "write one such as 2 or 0.5") from None

"""How the doctor names the parts of a build."""

import re

from rushlight.device.switch_names import DANGER, GREEN, KNOB, POD_SCREEN, TICK

KNOB_LEFT, KNOB_RIGHT = "Knob left", "Knob right"
_LABELS = {
    GREEN: "Green",
    TICK: "TICK",
    DANGER: "DANGER",
    KNOB: "Knob push",
    "knob_a": "Knob A",
    "knob_b": "Knob B",
}


def label_of(part: str) -> str:
    """As a person would write it: seat1 is Seat 1."""
    if numbered := re.fullmatch(r"([a-z]+)(\d)", part):
        return f"{numbered[1].capitalize()} {numbered[2]}"
    return _LABELS.get(part, part)


def section_of(screen: str) -> str:
    return "[pod_screen]" if screen == POD_SCREEN else "[screen]"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count or 'no'} {noun}s"

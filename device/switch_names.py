"""The names of the gadget's switches and screens. Scripts and tests use them too."""

import re

TABLE_SCREEN = "table screen"
POD_SCREEN = "pod screen"
SCREEN_SECTIONS = {TABLE_SCREEN: "screen", POD_SCREEN: "pod_screen"}
"""Where each is in the config."""

ROLL_KEYS = ("key1", "key2", "key3", "key4")
GREEN = "green"
TICK = "tick"
DANGER = "danger"
KNOB = "knob"

KNOB_LEFT, KNOB_RIGHT = "Knob left", "Knob right"
_LABELS = {
    GREEN: "Green",
    TICK: "TICK",
    DANGER: "DANGER",
    KNOB: "Knob push",
    "knob_a": "Knob A",
    "knob_b": "Knob B",
}


def seat_switch(seat: int) -> str:
    return f"seat{seat}"


def label_of(part: str) -> str:
    """As a person would write it: seat1 is Seat 1."""
    if numbered := re.fullmatch(r"([a-z]+)(\d)", part):
        return f"{numbered[1].capitalize()} {numbered[2]}"
    return _LABELS.get(part, part)

"""The names of the gadget's switches and screens. Scripts and tests use them too."""

TABLE_SCREEN = "table screen"
POD_SCREEN = "pod screen"

ROLL_KEYS = ("key1", "key2", "key3", "key4")
GREEN = "green"
TICK = "tick"
DANGER = "danger"
KNOB = "knob"


def seat_switch(seat: int) -> str:
    return f"seat{seat}"

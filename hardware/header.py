"""The 40-pin header, which is the same on every Pi that Rushlight supports.

A physical number says where a pin is: 1 is at the microSD end, and the even ones run along the board's edge.
A BCM number says which GPIO it carries.
"""

from enum import StrEnum


class PowerRail(StrEnum):
    GROUND = "Ground"
    V3_3 = "3.3 V"
    V5 = "5 V"


_ROWS: tuple[tuple[int | PowerRail, int | PowerRail], ...] = (
    (PowerRail.V3_3, PowerRail.V5),
    (2, PowerRail.V5),
    (3, PowerRail.GROUND),
    (4, 14),
    (PowerRail.GROUND, 15),
    (17, 18),
    (27, PowerRail.GROUND),
    (22, 23),
    (PowerRail.V3_3, 24),
    (10, PowerRail.GROUND),
    (9, 25),
    (11, 8),
    (PowerRail.GROUND, 7),
    (0, 1),
    (5, PowerRail.GROUND),
    (6, 12),
    (13, PowerRail.GROUND),
    (19, 16),
    (26, 20),
    (PowerRail.GROUND, 21),
)

HEADER = dict(enumerate((carried for row in _ROWS for carried in row), 1))
"""What each physical pin carries: a supply, or the GPIO of that BCM number."""

_PHYSICAL = {carried: pin for pin, carried in HEADER.items() if isinstance(carried, int)}


def physical_pin(bcm: int) -> int:
    return _PHYSICAL[bcm]


def name_of_pin(physical: int) -> str:
    carried = HEADER[physical]
    return carried.value if isinstance(carried, PowerRail) else f"GPIO {carried}"

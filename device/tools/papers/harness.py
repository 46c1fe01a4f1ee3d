"""Every wire of a build: the daemon's pin plan, with power and ground added. Pins have physical numbers."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from rushlight.device.switch_names import (
    DANGER,
    GREEN,
    KNOB,
    POD_SCREEN,
    ROLL_KEYS,
    TABLE_SCREEN,
    TICK,
    seat_switch,
)
from rushlight.hardware.header import HEADER, PowerRail, physical_pin
from rushlight.hardware.wiring import I2cLink, PanelWiring, Wiring
from rushlight.rules.state.settings import MOST_SEATS

CANDLE_OHMS = 330

# Each part has its own supply pins whatever else is fitted, so a growing build never moves a wire.
_SCREEN_SUPPLIES = {TABLE_SCREEN: (9, 1), POD_SCREEN: (20, 17)}
_KEYS_GROUND = 25
_POD_GROUND, _POD_POWER = 14, 17
_SEAT_GROUNDS = (30, 30, 34, 34, 39, 39)
_CABLE_GROUND = 6


class PartKind(Enum):
    SCREEN = auto()
    KNOB = auto()
    CABLE = auto()
    KEYS = auto()
    SEAT = auto()


class Through(Enum):
    """What stands between a leg's pin and its part's ground."""

    SWITCH = auto()
    CANDLE = auto()


@dataclass(frozen=True)
class Leg:
    label: str
    pin: int | None
    """None if the plan cannot know it: an I2C bus other than 1 is wherever its overlay puts it."""
    through: Through | None = None


@dataclass(frozen=True)
class Part:
    name: str
    kind: PartKind
    legs: tuple[Leg, ...]
    note: str = ""


class Harness:
    def __init__(self, wiring: Wiring) -> None:
        self._pins = {user: physical_pin(bcm) for bcm, user in wiring.pins()}
        table_screen, *pod_screen = map(self._screen, wiring.panels)
        self.parts = (table_screen, self._keys(), *self._seats(), *self._pod(), *pod_screen, *self._cable())

    def uses_of(self, pin: int) -> list[str]:
        """One line for each part that is wired to `pin`."""
        legs = {part.name: [leg.label for leg in part.legs if leg.pin == pin] for part in self.parts}
        return [f"{name}: {', '.join(labels)}" for name, labels in legs.items() if labels]

    def warning_for(self, pin: int) -> str:
        """Why a pin that has no wire must not be given one, or nothing if it is free."""
        if HEADER[pin] is PowerRail.V5:
            return "never connect"
        if HEADER[pin] in (0, 1):
            return "kept for HATs"
        # The kernel takes all of SPI's pins, wired or not.
        return "kept by SPI" if pin in self._pins.values() and not self.uses_of(pin) else ""

    def _screen(self, panel: PanelWiring) -> Part:
        ground, power = _SCREEN_SUPPLIES[panel.name]
        legs = [Leg("GND", ground), Leg("VCC", power)]
        link = panel.link
        if isinstance(link, I2cLink):
            for line in ("SCL", "SDA"):
                legs.append(Leg(line, self._pins[f"the I2C bus ({line})"] if link.port == 1 else None))
        else:
            legs += [
                Leg("SCK", self._pins["the SPI bus (SCLK)"]),
                Leg("MOSI", self._pins["the SPI bus (MOSI)"]),
                Leg("RES", self._pins.get(f"the {panel.name}'s reset", power)),
                Leg("DC", self._pins[f"the {panel.name}'s DC"]),
                Leg("CS", self._pins[f"the SPI bus (CE{link.chip_select})"]),
            ]
        return Part(
            panel.name.capitalize(), PartKind.SCREEN, tuple(legs), f"{panel.controller.upper()}, {link}"
        )

    def _keys(self) -> Part:
        keys = [self._switch(f"key {number}", key) for number, key in enumerate(ROLL_KEYS, 1)]
        return Part(
            "Roll keys", PartKind.KEYS, (*keys, self._switch("Green", GREEN), Leg("ground", _KEYS_GROUND))
        )

    def _seats(self) -> Iterator[Part]:
        for seat in range(1, MOST_SEATS + 1):
            legs = []
            if seat_switch(seat) in self._pins:
                legs.append(self._switch("button", seat_switch(seat)))
            if candle := self._pins.get(f"candle{seat}"):
                legs.append(Leg("candle", candle, Through.CANDLE))
            if legs:
                yield Part(f"Seat {seat}", PartKind.SEAT, (*legs, Leg("ground", _SEAT_GROUNDS[seat - 1])))

    def _pod(self) -> Iterator[Part]:
        if KNOB in self._pins:
            keys = (self._switch("TICK", TICK), self._switch("DANGER", DANGER), Leg("ground", _POD_GROUND))
            yield Part("Pod keys", PartKind.KEYS, keys)
            legs = (
                Leg("CLK", self._pins["knob_a"]),
                Leg("DT", self._pins["knob_b"]),
                Leg("SW", self._pins[KNOB]),
                Leg("+", _POD_POWER),
                Leg("GND", _POD_GROUND),
            )
            yield Part("Knob", PartKind.KNOB, legs, "KY-040, on 3.3 V")

    def _cable(self) -> Iterator[Part]:
        if "the UART (TX)" in self._pins:
            # What the Pi sends, the adapter receives.
            legs = (Leg("RX", self._pins["the UART (TX)"]), Leg("TX", self._pins["the UART (RX)"]))
            note = "3.3 V logic; leave its VCC off"
            yield Part("Serial adapter", PartKind.CABLE, (Leg("GND", _CABLE_GROUND), *legs), note)

    def _switch(self, label: str, switch: str) -> Leg:
        return Leg(label, self._pins[switch], Through.SWITCH)

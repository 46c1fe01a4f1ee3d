"""The wire to one panel, through luma's I2C and SPI interfaces."""

from collections.abc import Sequence
from typing import Protocol

from luma.core.error import Error as LumaError
from luma.core.interface.serial import i2c, spi

from rushlight.hardware.board import Board
from rushlight.hardware.wiring import I2cLink, SpiLink

LINK_ERRORS = (OSError, LumaError)
"""luma turns some errnos into errors of its own, which are not OSErrors, and lets the others through."""

_RESET_SECONDS = 0.001


class Link(Protocol):
    def command(self, *command: int) -> None: ...

    def data(self, data: Sequence[int]) -> None: ...

    def cleanup(self) -> None: ...


class ControlPins:
    """An SPI panel's DC and reset pins, behind the calls that luma would make to RPi.GPIO.

    RPi.GPIO itself does not run on a Pi 5.
    """

    LOW, HIGH, OUT = 0, 1, 0

    def __init__(self, board: Board, wiring: I2cLink | SpiLink) -> None:
        self._outputs = {}
        if isinstance(wiring, SpiLink):
            # Not before, so that an I2C panel shows its first picture without waiting for this import.
            from gpiozero import DigitalOutputDevice

            pins = (pin for pin in (wiring.dc, wiring.reset) if pin is not None)
            self._outputs = {pin: DigitalOutputDevice(pin, pin_factory=board.pin_factory) for pin in pins}

    def setup(self, pin: int, direction: int) -> None:
        """They are outputs already."""

    def output(self, pin: int, level: int) -> None:
        self._outputs[pin].value = level

    def close(self) -> None:
        for output in self._outputs.values():
            output.close()


def open_link(board: Board, wiring: I2cLink | SpiLink, control_pins: ControlPins) -> Link:
    link: Link
    if isinstance(wiring, I2cLink):
        link = i2c(bus=board.smbus(wiring.port), port=wiring.port, address=wiring.address)
    else:
        link = spi(
            spi=board.spidev(),
            gpio=control_pins,
            device=wiring.chip_select,
            gpio_DC=wiring.dc,
            gpio_RST=wiring.reset,
            reset_hold_time=_RESET_SECONDS,
            reset_release_time=_RESET_SECONDS,
        )
    return link

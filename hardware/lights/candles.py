"""The LEDs, through gpiozero."""

from collections.abc import Sequence

from gpiozero import PWMLED

from rushlight.hardware.board import Board


class Candles:
    def __init__(self, board: Board, pins: Sequence[int], frequency: int) -> None:
        self._leds = [PWMLED(pin, frequency=frequency, pin_factory=board.pin_factory) for pin in pins]
        self._pins = [led.pin for led in self._leds]

    def light(self, duties: Sequence[float]) -> None:
        # Straight to the pin: `value` costs as much again in checks, three hundred times a second.
        for pin, duty in zip(self._pins, duties, strict=True):
            pin.state = duty

    def close(self) -> None:
        for led in self._leds:
            # When Python exits, gpiozero may have closed it first.
            if not led.closed:
                led.off()
            led.close()

"""The LEDs, through gpiozero."""

from collections.abc import Sequence

from gpiozero import PWMLED

from rushlight.hardware.board import Board


class Candles:
    def __init__(self, board: Board, pins: Sequence[int], frequency: int) -> None:
        self._leds = [PWMLED(pin, frequency=frequency, pin_factory=board.pin_factory) for pin in pins]

    def light(self, duties: Sequence[float]) -> None:
        for led, duty in zip(self._leds, duties, strict=True):
            led.value = duty

    def close(self) -> None:
        for led in self._leds:
            led.off()
            led.close()

"""Switches and the knob, through gpiozero."""

from collections.abc import Callable
from functools import partial

from gpiozero import DigitalInputDevice, RotaryEncoder

from rushlight.hardware.board import Board
from rushlight.hardware.clock import Loop
from rushlight.hardware.wiring import Wiring

DEBOUNCE = 0.010
"""How long a level must hold. It is added to every press, and a shorter tap is dropped."""


class Inputs:
    """Reports presses, releases and detents on `loop`.

    gpiozero runs all callbacks on one thread, where one exception kills every button for good. So they
    do nothing but enqueue.
    """

    def __init__(
        self,
        board: Board,
        wiring: Wiring,
        loop: Loop,
        on_switch: Callable[[str, bool], None],
        on_turn: Callable[[int], None],
    ) -> None:
        self._devices = []
        for name, pin in wiring.switches.items():
            # A Button would start a thread of its own to time holds, on the wrong clock.
            switch = DigitalInputDevice(
                pin, pull_up=True, bounce_time=DEBOUNCE, pin_factory=board.pin_factory
            )
            switch.when_activated = partial(loop.soon, partial(on_switch, name, True))
            switch.when_deactivated = partial(loop.soon, partial(on_switch, name, False))
            self._devices.append(switch)
        if wiring.knob:
            # No debounce: it would swallow a quick spin, and the decoder ignores bounce by itself.
            knob = RotaryEncoder(*wiring.knob, max_steps=0, pin_factory=board.pin_factory)
            knob.when_rotated_clockwise = partial(loop.soon, partial(on_turn, 1))
            knob.when_rotated_counter_clockwise = partial(loop.soon, partial(on_turn, -1))
            self._devices.append(knob)

    def close(self) -> None:
        for device in self._devices:
            device.close()


def closed_switches(board: Board, wiring: Wiring) -> list[str]:
    """Ask only while `Inputs` is open, which pulls the pins up. It reports changes, and so misses these."""
    return [name for name, pin in wiring.switches.items() if not board.pin_factory.pin(pin).state]

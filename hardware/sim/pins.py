"""Mock pins that behave as lgpio's do."""

from typing import Any

from gpiozero.pins.mock import MockFactory, MockPWMPin

from rushlight.hardware.clock import Loop, Timer


class SimulatedPin(MockPWMPin):  # type: ignore[misc]
    """Debounces as lgpio does, which gpiozero's mock pins don't, and keeps no history."""

    _state: float

    def __init__(self, factory: "SimulatedPins", info: Any) -> None:
        self._loop = factory.loop
        self._settling: Timer | None = None
        super().__init__(factory, info)

    def _change_state(self, value: float) -> bool:
        # The stock method logs every change: 65 MB an hour of candlelight.
        changed, self._state = self._state != value, value
        return changed

    def drive(self, high: bool) -> None:
        """Put a level on the wire. It is reported once it has held for the bounce time."""
        report = self.drive_high if high else self.drive_low
        if self._settling:
            self._settling.cancel()
        if self.bounce:
            self._settling = self._loop.later(self.bounce, report)
        else:
            report()


class SimulatedPins(MockFactory):  # type: ignore[misc]
    def __init__(self, loop: Loop) -> None:
        super().__init__(pin_class=SimulatedPin)
        self.loop = loop

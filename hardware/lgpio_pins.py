"""gpiozero's lgpio pins, with their faults mended. Importing this imports lgpio: see `pi.py`."""

import lgpio
from gpiozero.pins.lgpio import LGPIOFactory, LGPIOPin
from gpiozero.pins.local import LocalPiFactory


class FineDutyPin(LGPIOPin):  # type: ignore[misc]
    """gpiozero cuts duty to a whole percent, which turns embers black or makes them move in steps."""

    _pwm: tuple[float, float] | None

    def _set_state(self, value: float) -> None:
        if self._pwm:
            self._pwm = (self._pwm[0], value * 100)
            lgpio.tx_pwm(self.factory._handle, self._number, *self._pwm)
        else:
            super()._set_state(value)

    def _set_frequency(self, value: float | None) -> None:
        stopping = self._pwm and not value
        super()._set_frequency(value)
        # lgpio stops pulsing wherever it is in the cycle, which for a bright candle is nearly always "on".
        if stopping:
            lgpio.gpio_write(self.factory._handle, self._number, 0)


class HeaderFactory(LGPIOFactory):  # type: ignore[misc]
    """gpiozero 2.0.1 ignores the chip that it is given."""

    def __init__(self, chip: int) -> None:
        LocalPiFactory.__init__(self)
        self._handle = lgpio.gpiochip_open(chip)
        self._chip = chip
        self.pin_class = FineDutyPin

"""Finds the GPIO chip behind a Pi's 40-pin header.

Its number depends on the board and the kernel (0, 4 and 11 to 15 have all been seen on a Pi 5), so it is
found by its label.
"""

import os
import struct
import sys

from rushlight.hardware.wiring import HardwareError

_HEADER_LABELS = {b"pinctrl-rp1", b"pinctrl-bcm2711", b"pinctrl-bcm2835"}
_CHIP_INFO_IOCTL = 0x8044B401
_CHIP_INFO = struct.Struct("32s32sI")
_CHIP_NUMBERS = range(64)

NOT_A_PI = "this is not a Raspberry Pi: it has no GPIO header. To play here, use `rushlight emulate`."


def find_header_chip() -> int:
    forbidden = []
    for number in _CHIP_NUMBERS:
        path = f"/dev/gpiochip{number}"
        try:
            if _label_of(path) in _HEADER_LABELS:
                return number
        except PermissionError:
            forbidden.append(path)
        except OSError:
            continue
    if forbidden:
        raise HardwareError(
            f"not allowed to open {forbidden[0]}. On a Pi, run `sudo usermod -aG gpio,i2c,spi $USER` and "
            "log in again. On any other computer, use `rushlight emulate`."
        )
    raise HardwareError(NOT_A_PI)


def _label_of(path: str) -> bytes:
    """Asks the kernel directly: scanning with lgpio's own open and close has left buttons dead."""
    if sys.platform != "linux":
        raise HardwareError(NOT_A_PI)
    import fcntl

    chip = os.open(path, os.O_RDWR | os.O_CLOEXEC)
    try:
        info = fcntl.ioctl(chip, _CHIP_INFO_IOCTL, bytes(_CHIP_INFO.size))
    finally:
        os.close(chip)
    label: bytes = _CHIP_INFO.unpack(info)[1]
    return label.partition(b"\0")[0]

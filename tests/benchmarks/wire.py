"""An I2C bus at 400 kHz, in smbus2's place, so that luma makes the long writes that it makes on a Pi."""

import threading
import time
from contextlib import contextmanager
from unittest.mock import patch

from rushlight.hardware.sim.simulator import Simulator

BYTE_SECONDS = 9 / 400_000
"""Eight bits and an acknowledgement."""


class Wire:
    """`writes` has when each write ended, its address and its bytes, address and control byte included."""

    def __init__(self, takes_time):
        self.writes = []
        self._takes_time = takes_time
        self._in_use = threading.Lock()

    def write_i2c_block_data(self, address, control, data):
        self._carry(address, 2 + len(data))

    def i2c_rdwr(self, message):
        self._carry(message.addr, 1 + message.len)

    def close(self):
        pass

    def _carry(self, address, size):
        with self._in_use:
            ends = time.perf_counter() + size * BYTE_SECONDS
            if self._takes_time:
                # It gives up the GIL, as the kernel's call does. Waking late counts against the caller.
                time.sleep(size * BYTE_SECONDS)
            self.writes.append((ends, address, size))


@contextmanager
def wire(*, takes_time):
    bus = Wire(takes_time)
    with patch("smbus2.SMBus", lambda port: bus), patch.object(Simulator, "smbus", lambda board, port: None):
        yield bus

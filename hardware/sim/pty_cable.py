"""A serial cable whose far end is a pseudo-terminal. Windows cannot import this."""

import os
import termios
import tty
from typing import Any

from serial import Serial


class PtyCable:
    """Opening `address` plugs it in, and closing it pulls it out."""

    def __init__(self) -> None:
        self._master, far_end = os.openpty()
        # A terminal that echoed would type the gadget's own words back at it.
        tty.setraw(far_end)
        self.address = os.ttyname(far_end)
        os.close(far_end)
        os.set_blocking(self._master, False)

    def gadget_end(self) -> Serial | None:
        return _MasterEnd(self._master, self.address)

    def close(self) -> None:
        os.close(self._master)


class _MasterEnd(Serial):
    """A master has no name for pyserial to open. Reading it fails while nobody holds the far end."""

    def __init__(self, master: int, far_end: str) -> None:
        super().__init__(timeout=0, write_timeout=0)
        self._far_end = far_end
        self._has_written = False
        self.fd = os.dup(master)
        self.pipe_abort_read_r, self.pipe_abort_read_w = os.pipe()
        self.pipe_abort_write_r, self.pipe_abort_write_w = os.pipe()
        self.is_open = True

    def write(self, data: Any) -> int | None:
        self._has_written = True
        return super().write(data)

    def reset_output_buffer(self) -> None:
        """What one client left unread must not greet the next."""
        if self._has_written:
            far_end = os.open(self._far_end, os.O_RDWR | os.O_NOCTTY)
            termios.tcflush(far_end, termios.TCIFLUSH)
            os.close(far_end)

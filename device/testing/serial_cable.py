"""The Keeper's end of the serial cable."""

import codecs
from collections.abc import Callable

from rushlight.device.testing.arguments import require_type
from rushlight.hardware.serial_port import POLL_SECONDS, RETRY_SECONDS
from rushlight.hardware.sim.cables import BenchCable


class SerialCable:
    """It plugs itself in when it is first used."""

    def __init__(self, cable: BenchCable, let_pass: Callable[[float], None]) -> None:
        self._cable = cable
        self._let_pass = let_pass
        self._used = False
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")

    def send(self, line: str) -> list[str]:
        """Type a line, and return the lines that come back. The last is `ok`, or starts with `error:`."""
        require_type("A line", line, str)
        self.read()
        self.write(line + "\r")
        lines = self.read().split("\r\n")[:-1]
        return lines[1:] if lines[:1] == [line] else lines

    def write(self, data: str | bytes) -> None:
        """Type these keys, which takes 20 ms."""
        require_type("Keys", data, str, bytes, bytearray)
        self._plug_in_at_first()
        waiting = data.encode() if isinstance(data, str) else data
        while waiting:
            waiting = waiting[self._cable.send(waiting) :]
            self._let_pass(POLL_SECONDS)

    def read(self) -> str:
        """All that the gadget has sent since the last read."""
        self._plug_in_at_first()
        received = b""
        while data := self._cable.receive():
            received += data
            self._let_pass(POLL_SECONDS)
        return self._decoder.decode(received)

    def plug_in(self) -> None:
        """The gadget notices within 0.2 s, which this waits for."""
        self.unplug()
        self._cable.plug_in()
        self._let_pass(RETRY_SECONDS + 2 * POLL_SECONDS)

    def unplug(self) -> None:
        """Pull the cable out, which takes 20 ms."""
        self._used = True
        self._cable.pull_out()
        self._let_pass(POLL_SECONDS)

    def _plug_in_at_first(self) -> None:
        if not self._used:
            self.plug_in()

"""Serial cables that are made of sockets."""

import socket
from contextlib import suppress
from typing import TYPE_CHECKING, Protocol, cast

if TYPE_CHECKING:
    from serial import Serial


class Cable(Protocol):
    def gadget_end(self) -> "Serial | None":
        """None while nothing is plugged in."""


def _port_on(connection: socket.socket) -> "Serial":
    from rushlight.hardware.sim.socket_end import SocketEnd

    return cast("Serial", SocketEnd(connection))


class LoopbackCable:
    """For Windows, which has no pseudo-terminals. It takes one client at a time."""

    def __init__(self) -> None:
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._listener.setblocking(False)
        self.address = f"socket://127.0.0.1:{self._listener.getsockname()[1]}"

    def gadget_end(self) -> "Serial | None":
        with suppress(BlockingIOError):
            return _port_on(self._listener.accept()[0])
        return None

    def close(self) -> None:
        self._listener.close()


class BenchCable:
    """Its far end is in the hands of a test."""

    def __init__(self) -> None:
        self._waiting: socket.socket | None = None
        self._far_end: socket.socket | None = None

    def gadget_end(self) -> "Serial | None":
        waiting, self._waiting = self._waiting, None
        return _port_on(waiting) if waiting else None

    def plug_in(self) -> None:
        self.pull_out()
        self._waiting, self._far_end = socket.socketpair()
        self._far_end.setblocking(False)

    def pull_out(self) -> None:
        for end in filter(None, (self._waiting, self._far_end)):
            end.close()
        self._waiting = self._far_end = None

    def send(self, data: bytes) -> int:
        """How many of the bytes went in."""
        if self._far_end is None:
            return len(data)
        try:
            return self._far_end.send(data)
        except BlockingIOError:
            return 0
        except ConnectionError:
            return len(data)

    def receive(self) -> bytes:
        with suppress(BlockingIOError, ConnectionError):
            return self._far_end.recv(1 << 20) if self._far_end else b""
        return b""

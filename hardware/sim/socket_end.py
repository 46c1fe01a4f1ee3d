"""pyserial's socket port, for a connection that the far end made."""

import re
import socket

from serial import SerialException
from serial.urlhandler import protocol_socket

# Any web page can make a browser send lines of its choosing to a port on loopback.
_HTTP_REQUEST = re.compile(rb"[A-Z]+ /|\x16\x03")


class SocketEnd(protocol_socket.Serial):
    def __init__(self, connection: socket.socket) -> None:
        super().__init__(timeout=0, write_timeout=0)
        connection.setblocking(False)
        self._socket, self.logger, self.is_open = connection, None, True
        self._heard_anything = False

    def read(self, size: int = 1) -> bytes:
        data = super().read(size)
        if not self._heard_anything and _HTTP_REQUEST.match(data):
            raise SerialException("that is a browser")
        self._heard_anything |= bool(data)
        return data

    def close(self) -> None:
        """The stock method sleeps."""
        self._socket.close()
        self.is_open = False

"""Runs a web application on a thread of its own, which is also where the slow imports happen."""

import errno
import os
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rushlight.rules.state.messages import Words, _
from rushlight.rules.state.refusal import Refusal

if TYPE_CHECKING:
    from starlette.types import ASGIApp


def listen(host: str, port: int, remedy: Words) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except (OSError, ValueError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        if number == errno.EADDRINUSE:
            raise Refusal(_("Port {port} is already in use", port=port), remedy) from None
        reason = os.strerror(number).lower() if number > 0 else _("no such address")
        raise Refusal(_("Port {port} cannot be used ({reason})", port=port, reason=reason), remedy) from None


@contextmanager
def serving(
    make_app: Callable[[threading.Event], "ASGIApp"], listener: socket.socket, *, websockets: bool = False
) -> Iterator[None]:
    """`make_app` is given an event that is set when its open responses should end."""
    closing = threading.Event()

    def run() -> None:
        from rushlight.device.web.server import run_server

        run_server(make_app(closing), listener, closing, websockets=websockets)

    thread = threading.Thread(target=run, name="rushlight-web", daemon=True)
    thread.start()
    try:
        yield
    finally:
        closing.set()
        thread.join()

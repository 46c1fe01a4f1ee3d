"""Runs a web application on a thread of its own, which is also where the slow imports happen."""

import errno
import os
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rushlight.device.errors import SetupError

if TYPE_CHECKING:
    from starlette.types import ASGIApp


def listen(host: str, port: int, remedy: str) -> socket.socket:
    try:
        return socket.create_server((host, port))
    except (OSError, ValueError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        reason = os.strerror(number) if number > 0 else "no such address"
        problem = "is already in use" if number == errno.EADDRINUSE else f"cannot be used ({reason})"
        raise SetupError(f"port {port} {problem}. {remedy}") from None


@contextmanager
def serving(make_app: Callable[[threading.Event], "ASGIApp"], listener: socket.socket) -> Iterator[None]:
    """`make_app` is given an event that is set when its open responses should end."""
    closing = threading.Event()

    def run() -> None:
        from rushlight.device.web.server import run_server

        run_server(make_app(closing), listener, closing)

    thread = threading.Thread(target=run, name="rushlight-web", daemon=True)
    thread.start()
    try:
        yield
    finally:
        closing.set()
        thread.join()

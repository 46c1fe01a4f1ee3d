"""Starts and stops the emulator."""

import errno
import os
import secrets
import socket
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import uvicorn

from rushlight.device.config.config import Config
from rushlight.device.daemon import run_daemon
from rushlight.device.dice_sources import DiceCup
from rushlight.device.emulator.gatekeeper import Gatekeeper
from rushlight.device.emulator.routes import EmulatorPage
from rushlight.device.errors import SetupError
from rushlight.hardware.clock import RealClock
from rushlight.hardware.sim.simulator import Simulator

_LOOPBACK = "127.0.0.1"


@contextmanager
def run_emulator(config: Config, state: Path, seed: int | None, port: int) -> Iterator[str]:
    """Yields the page's URL, which holds its token."""
    clock, token = RealClock(), secrets.token_urlsafe(24)
    with _listen(port) as listener, closing(clock.loop("pins")) as pins:
        port = listener.getsockname()[1]
        board = Simulator(config.wiring, pins)
        page = EmulatorPage(board, config, token)
        # The server outlives the daemon, so that an open page sees the screens go dark.
        with (
            _serve(page, Gatekeeper(page.app, token, port), listener),
            run_daemon(config, board, clock, DiceCup(seed).dice, state),
        ):
            yield f"http://{_LOOPBACK}:{port}/?token={token}"


def open_in_browser(url: str) -> None:
    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as error:
        in_use = error.errno == errno.EADDRINUSE
        problem = "is already in use" if in_use else f"cannot be used ({os.strerror(error.errno or 0)})"
        raise SetupError(
            f"port {port} {problem}. Choose another with --port; --port 0 finds a free one."
        ) from None


@contextmanager
def _serve(page: EmulatorPage, app: Gatekeeper, listener: socket.socket) -> Iterator[None]:
    # No access log: every URL holds the token.
    settings = uvicorn.Config(
        app, log_level="error", access_log=False, lifespan="off", ws="none", timeout_graceful_shutdown=2
    )
    server = uvicorn.Server(settings)
    thread = threading.Thread(target=server.run, args=([listener],), name="rushlight-web", daemon=True)
    thread.start()
    try:
        yield
    finally:
        page.closing = server.should_exit = True
        thread.join()

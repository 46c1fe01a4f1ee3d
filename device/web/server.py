"""uvicorn, set up so that no client can hold anything up.

It has no setting for that, so this extends its internals, and pyproject.toml holds it to one minor version.
"""

import asyncio
import mimetypes
import socket
import threading
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

PATIENCE = 40.0
"""How long a connection may say nothing, read nothing or dawdle over a request. It outlasts a long poll."""
_MOST_FROM_ONE_ADDRESS = 32
_LONGEST_MESSAGE = 1024


class _Connection(H11Protocol):
    """uvicorn itself would wait for ever for a request to end, and run out of files."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._opened_at = self.loop.time()
        self._deadline = self.loop.call_later(PATIENCE, self._give_up)
        peer = self.client and self.client[0]
        same = [each for each in self.connections if isinstance(each, _Connection) and each._is_from(peer)]
        if len(same) > _MOST_FROM_ONE_ADDRESS:
            same.remove(self)
            min(same, key=lambda each: (each._is_being_answered(), each._opened_at)).transport.abort()

    def on_response_complete(self) -> None:
        self._wait_afresh()
        super().on_response_complete()

    def pause_writing(self) -> None:
        self._wait_afresh()
        super().pause_writing()

    def handle_websocket_upgrade(self, event: Any) -> None:
        # From here on, uvicorn's pings find out a client that has gone.
        self._deadline.cancel()
        super().handle_websocket_upgrade(event)

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()
        super().connection_lost(exc)

    def _is_from(self, peer: str | None) -> bool:
        return not self.transport.is_closing() and (self.client and self.client[0]) == peer

    def _is_being_answered(self) -> bool:
        under_way = bool(self.cycle) and self.cycle.response_started and not self.cycle.response_complete
        return under_way and not self.flow.write_paused

    def _wait_afresh(self) -> None:
        self._deadline.cancel()
        self._deadline = self.loop.call_later(PATIENCE, self._give_up)

    def _give_up(self) -> None:
        if not self._is_being_answered():
            self.transport.abort()


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, closing: threading.Event) -> None:
        super().__init__(config)
        self._closing = closing

    async def on_tick(self, counter: int) -> bool:
        if self._closing.is_set():
            # Long enough for a stream's last frame.
            asyncio.get_running_loop().call_later(0.2, self._drop_connections)
        return self._closing.is_set() or await super().on_tick(counter)

    def _drop_connections(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def run_server(app: ASGIApp, listener: socket.socket, closing: threading.Event, *, websockets: bool) -> None:
    # Windows takes media types from a registry that is often wrong about these two.
    mimetypes.add_type("text/css", ".css")
    mimetypes.add_type("text/javascript", ".js")
    # uvicorn logs nothing: a URL may hold a token, and an exception's message a secret.
    config = uvicorn.Config(
        app,
        http=_Connection,
        ws="wsproto" if websockets else "none",
        ws_max_size=_LONGEST_MESSAGE,
        ws_per_message_deflate=False,
        lifespan="off",
        log_config=None,
        log_level="critical",
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    _Server(config, closing).run([listener])

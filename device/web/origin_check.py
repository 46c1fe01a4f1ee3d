"""Stands before every route, so that no other web site can reach the gadget through a browser."""

from collections.abc import Callable

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from rushlight.hardware.clock import log_without_secrets

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class OriginCheck:
    """`is_ours` judges a host's name: another site can point its own at this machine.

    `objection` may turn a request away for a reason of its own, by returning the answer.
    """

    def __init__(
        self,
        app: ASGIApp,
        is_ours: Callable[[str], bool],
        objection: Callable[[HTTPConnection], Response | None] = lambda request: None,
    ) -> None:
        self._app = app
        self._is_ours = is_ours
        self._own_objection = objection

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        app = self._objection(HTTPConnection(scope)) or self._app
        try:
            await app(scope, receive, send_with_headers)
        except ClientDisconnect:
            return
        except Exception as error:
            log_without_secrets(error)

    def _objection(self, request: HTTPConnection) -> Response | None:
        host = request.headers.get("host", "")
        name, _, port = host.partition(":")
        ours = self._is_ours(name.lower()) and (port.isdecimal() or not port)
        if not ours or request.headers.get("origin", f"http://{host}") != f"http://{host}":
            return PlainTextResponse(
                "Rushlight answers only its own page, at the address that it showed.", 403
            )
        return self._own_objection(request)

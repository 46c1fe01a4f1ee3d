"""The routes of the Keeper's page. Whatever is under /api needs a paired phone's token."""

import asyncio
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from rushlight.device.daemon.desk import Answer, Desk
from rushlight.device.errors import SetupError, printable
from rushlight.device.files.scenarios.reader import read_scenario
from rushlight.device.files.text import LARGEST_FILE, as_text
from rushlight.device.files.toml.file import TomlFile
from rushlight.device.inputs.console.console import Console
from rushlight.device.inputs.console.grammar import require_sound, unlisted
from rushlight.device.inputs.phone.pairing import Phones
from rushlight.device.inputs.phone.snapshot import chances, snapshot
from rushlight.device.tools.chronicle.chronicle import read_chronicle
from rushlight.device.tools.chronicle.editions import Edition
from rushlight.device.tools.chronicle.formats import FORMATS
from rushlight.device.tools.chronicle.listing import list_evenings
from rushlight.device.web.assets import Assets
from rushlight.rules.state.refusal import Refusal

Body = TypeVar("Body")

_LONG_POLL_SECONDS = 8
_GLANCE_SECONDS = 0.1
_REMEMBERED_REQUESTS = 2000


class _Claim(msgspec.Struct):
    code: str


class _Order(msgspec.Struct):
    """A console line, as it was typed or already in words."""

    line: Annotated[list[str], msgspec.Meta(min_length=1)] | str


class _PairedOnly:
    def __init__(self, app: ASGIApp, phones: Phones) -> None:
        self._app = app
        self._phones = phones

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        token = _token(Headers(scope=scope))
        # In this order, because a phone that is let in stops asking only afterwards.
        asking, allowed = self._phones.is_asking(token), self._phones.allows(token)
        app = self._app if allowed else JSONResponse({"asking": asking}, 401)
        await app(scope, receive, send)


class KeepersPage:
    def __init__(self, desk: Desk, closing: threading.Event) -> None:
        self._desk = desk
        self._closing = closing
        self._console = Console(desk)
        self._assets = Assets("rushlight.device.inputs.phone")
        self._answers: dict[str, asyncio.Future[Answer]] = {}
        api = [
            Route("/table", self._table),
            Route("/odds", self._odds),
            Route("/do", self._do, methods=["POST"]),
            Route("/scenario", self._upload, methods=["POST"]),
            Route("/chronicles", self._evenings),
            Route("/chronicles/{evening}", self._chronicle),
        ]
        self.app = Starlette(
            routes=[
                Route("/", self._index),
                Route("/assets/{name}", self._assets.serve),
                Route("/pair", self._pair, methods=["POST"]),
                Mount("/api", routes=api, middleware=[Middleware(_PairedOnly, desk.phones)]),
            ],
            exception_handlers={Refusal: _refused, SetupError: _refused},
        )

    async def _index(self, request: Request) -> Response:
        return HTMLResponse(self._assets.index)

    async def _pair(self, request: Request) -> Response:
        code = (await _parsed(request, _Claim)).code
        claimed: asyncio.Future[Response] = asyncio.Future()

        def claim() -> None:
            try:
                response: Response = JSONResponse(vars(self._desk.phones.claim(code)))
            except Refusal as refusal:
                response = JSONResponse({"error": str(refusal)}, 403)
            _settle(claimed, response)

        # Not through the desk, whose answers wait for the disk: their timing would tell of secret steps.
        self._desk.loop.soon(claim)
        return await claimed

    async def _table(self, request: Request) -> Response:
        """Answers at once unless the page has this very `edition`, and then when there is a newer one."""
        desk = self._desk

        def edition() -> str:
            return f"{desk.presenter.shown.number}-{desk.saver.unsaved}"

        for _ in range(round(_LONG_POLL_SECONDS / _GLANCE_SECONDS)):
            if edition() != request.query_params.get("edition") or self._closing.is_set():
                break
            await asyncio.sleep(_GLANCE_SECONDS)
            if not desk.phones.allows(_token(request.headers)):
                return JSONResponse({"asking": False}, 401)
        return JSONResponse({"edition": edition(), **snapshot(desk)})

    async def _odds(self, request: Request) -> Response:
        try:
            task, harm = int(request.query_params["task"]), int(request.query_params["harm"])
        except (KeyError, ValueError):
            raise HTTPException(400, "Give task and harm as whole numbers.") from None
        return JSONResponse(await run_in_threadpool(chances, self._desk.presenter.shown.table, task, harm))

    async def _do(self, request: Request) -> Response:
        line = (await _parsed(request, _Order)).line
        if isinstance(line, str):
            return await self._once(request, partial(self._console.run, line))
        require_sound(" ".join(line))
        return await self._once(request, partial(self._console.run_words, line))

    async def _upload(self, request: Request) -> Response:
        name = printable(request.query_params.get("name", "the file")[:80])
        file = TomlFile(name, as_text(await _body(request), name))
        scenario = await run_in_threadpool(read_scenario, file)
        return await self._once(request, partial(self._console.play, self._desk.loading(scenario)))

    # These two are not `async`, so Starlette runs them on a thread of their own, off both loops.

    def _evenings(self, request: Request) -> Response:
        evenings = [
            {"number": each.number, "date": each.day and each.day.isoformat(), "about": each.about}
            for each in list_evenings(self._state(), Edition.KEEPER)
        ]
        return JSONResponse({"evenings": evenings})

    def _chronicle(self, request: Request) -> Response:
        try:
            form, edition = FORMATS[request.query_params["format"]], Edition(request.query_params["edition"])
        except (KeyError, ValueError):
            raise HTTPException(
                400, f"Give a format ({', '.join(FORMATS)}) and an edition ({', '.join(Edition)})."
            ) from None
        chronicle = read_chronicle(self._state(), request.path_params["evening"], edition)
        name = f"evening-{chronicle.number}-{edition}{form.suffixes[0]}"
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(form.write(chronicle), headers=headers, media_type=form.media_type)

    def _state(self) -> Path:
        if self._desk.state is None:
            raise Refusal("No evening is being kept", "start with --state")
        return self._desk.state

    async def _once(self, request: Request, work: Callable[[], list[str]]) -> Response:
        """A request that is sent again, because its answer was lost, gets that answer again."""
        key = request.headers.get("idempotency-key", "")
        if not 1 <= len(key) <= 64:
            raise HTTPException(400, "Give an Idempotency-Key of up to 64 characters.")
        if key not in self._answers:
            self._answers[key] = asyncio.Future()
            self._desk.ask(work, partial(_settle, self._answers[key]))
            if len(self._answers) > _REMEMBERED_REQUESTS:
                del self._answers[next(iter(self._answers))]
        answer = await asyncio.shield(self._answers[key])
        if answer.refusal:
            return await _refused(request, answer.refusal)
        return JSONResponse({"lines": unlisted(answer.lines)})


def _token(headers: Headers) -> str:
    return headers.get("authorization", "").removeprefix("Bearer ")


def _settle(future: "asyncio.Future[Any]", result: object) -> None:
    """From the table's loop, which may outlive the page's."""
    if not future.get_loop().is_closed():
        future.get_loop().call_soon_threadsafe(lambda: None if future.done() else future.set_result(result))


async def _refused(request: Request, error: Exception) -> Response:
    return JSONResponse({"error": str(error)}, 422)


async def _body(request: Request) -> bytes:
    too_large = HTTPException(413, "That is larger than 1 MB. Check that this is the right file.")
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > LARGEST_FILE:
        raise too_large
    body = bytearray()
    async for piece in request.stream():
        body += piece
        if len(body) > LARGEST_FILE:
            raise too_large
    return bytes(body)


async def _parsed(request: Request, kind: type[Body]) -> Body:
    try:
        return msgspec.json.decode(await _body(request), type=kind)
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise HTTPException(400, f"That request cannot be read: {error}") from None

"""The page's routes. They see only what a person at the table would: pictures and light."""

import asyncio
import base64
import json
import secrets
import threading
from collections.abc import AsyncIterator
from itertools import zip_longest
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from rushlight.device.files.config.config import Config
from rushlight.device.outputs.candles.flames import FRAME_SECONDS
from rushlight.device.switch_names import POD_SCREEN, TABLE_SCREEN
from rushlight.device.tools.emulator.switch_driver import SwitchDriver
from rushlight.device.web.origin_check import OriginCheck
from rushlight.device.web.templates import render
from rushlight.hardware.sim.simulator import Simulator

_SCREEN_IDS = {TABLE_SCREEN: "table-screen", POD_SCREEN: "pod-screen"}
_MOVES = {"press": True, "release": False}
_TURNS = {"left": -1, "right": 1}


class EmulatorPage:
    def __init__(self, board: Simulator, config: Config, token: str, closing: threading.Event) -> None:
        self._token = token.encode()
        self._closing = closing
        self._board = board
        self._switches = SwitchDriver(board)
        self._html = render(
            Path(__file__).with_name("index.html"),
            token=token,
            track=config.settings.track,
            places=list(zip_longest(config.names, board.wiring.candles)),
            has_pod=board.wiring.knob is not None,
            has_pod_screen=POD_SCREEN in board.panels,
        )
        app = Starlette(
            routes=[
                Route("/", self._index),
                Mount("/assets", StaticFiles(directory=Path(__file__).with_name("page"))),
                Route("/sight", self._sight),
                Route("/switch/{switch}/{move}", self._switch, methods=["POST"]),
                Route("/turn/{way}", self._turn, methods=["POST"]),
            ]
        )
        self.app = OriginCheck(app, ("127.0.0.1", "localhost").__contains__, self._without_token)

    def _without_token(self, request: HTTPConnection) -> str | None:
        if secrets.compare_digest(
            request.query_params.get("token", "").encode(errors="replace"), self._token
        ):
            return None
        return "Open the whole address that Rushlight printed. Its token changes at every start."

    async def _index(self, request: Request) -> Response:
        return HTMLResponse(self._html)

    async def _switch(self, request: Request) -> Response:
        switch, move = request.path_params["switch"], request.path_params["move"]
        if switch not in self._board.wiring.switches or move not in _MOVES:
            raise HTTPException(404, "This build has no such switch.")
        self._switches.move(switch, closed=_MOVES[move])
        return Response(status_code=204)

    async def _turn(self, request: Request) -> Response:
        way = request.path_params["way"]
        if self._board.wiring.knob is None or way not in _TURNS:
            raise HTTPException(404, "This build has no such knob.")
        self._switches.turn(_TURNS[way])
        return Response(status_code=204)

    async def _sight(self, request: Request) -> Response:
        return StreamingResponse(self._frames(), media_type="text/event-stream")

    async def _frames(self) -> AsyncIterator[str]:
        """Every frame has the candles, and the screens that changed."""
        sent: dict[str, object] = {}
        while True:
            last = self._closing.is_set()
            screens = self._screens()
            changed = {name: screen for name, screen in screens.items() if sent.get(name) != screen}
            sent = screens
            candles = [round(duty, 4) for duty in self._board.candle_duties()]
            yield f"data: {json.dumps({'candles': candles, 'screens': changed})}\n\n"
            if last:
                return
            await asyncio.sleep(FRAME_SECONDS)

    def _screens(self) -> dict[str, object]:
        return {
            _SCREEN_IDS[name]: {
                "pixels": base64.b64encode(panel.picture().tobytes()).decode(),
                "contrast": panel.contrast,
            }
            for name, panel in self._board.panels.items()
        }

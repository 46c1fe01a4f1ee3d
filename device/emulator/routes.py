"""The page's routes. They see only what a person at the table would: pictures and light."""

import asyncio
import base64
import json
from collections.abc import AsyncIterator
from importlib.resources import files
from itertools import zip_longest

import jinja2
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response, StreamingResponse
from starlette.routing import Route

from rushlight.device.config.config import Config
from rushlight.device.emulator.fingers import Fingers
from rushlight.device.flames.flames import FRAME_SECONDS
from rushlight.device.parts import POD_SCREEN, TABLE_SCREEN
from rushlight.hardware.sim.simulator import Simulator

_PAGE = files("rushlight.device.emulator") / "page"
# Named here because Windows takes media types from a registry that is often wrong about them.
_ASSETS = {
    **dict.fromkeys(("table.css", "gadget.css", "candle.css", "pod.css"), "text/css"),
    **dict.fromkeys(("sight.js", "touch.js"), "text/javascript"),
}
_SCREEN_IDS = {TABLE_SCREEN: "table-screen", POD_SCREEN: "pod-screen"}
_MOVES = {"press": True, "release": False}
_TURNS = {"left": -1, "right": 1}


class EmulatorPage:
    def __init__(self, board: Simulator, config: Config, token: str) -> None:
        self.closing = False
        self._board = board
        self._fingers = Fingers(board)
        template = jinja2.Template((_PAGE / "index.html").read_text("utf-8"), autoescape=True)
        self._html = template.render(
            token=token,
            track=config.settings.track,
            places=list(zip_longest(config.names, board.wiring.candles)),
            has_pod=board.wiring.knob is not None,
            has_pod_screen=POD_SCREEN in board.panels,
        )
        self.app = Starlette(
            routes=[
                Route("/", self._index),
                Route("/assets/{name}", self._asset),
                Route("/sight", self._sight),
                Route("/switch/{switch}/{move}", self._switch, methods=["POST"]),
                Route("/turn/{way}", self._turn, methods=["POST"]),
            ]
        )

    async def _index(self, request: Request) -> Response:
        return HTMLResponse(self._html)

    async def _asset(self, request: Request) -> Response:
        name = request.path_params["name"]
        if name not in _ASSETS:
            raise HTTPException(404)
        return Response((_PAGE / name).read_bytes(), media_type=_ASSETS[name])

    async def _switch(self, request: Request) -> Response:
        switch, move = request.path_params["switch"], request.path_params["move"]
        if switch not in self._board.wiring.switches or move not in _MOVES:
            raise HTTPException(404, "This build has no such switch.")
        self._fingers.move(switch, closed=_MOVES[move])
        return Response(status_code=204)

    async def _turn(self, request: Request) -> Response:
        way = request.path_params["way"]
        if self._board.wiring.knob is None or way not in _TURNS:
            raise HTTPException(404, "This build has no such knob.")
        self._fingers.turn(_TURNS[way])
        return Response(status_code=204)

    async def _sight(self, request: Request) -> Response:
        return StreamingResponse(self._frames(), media_type="text/event-stream")

    async def _frames(self) -> AsyncIterator[str]:
        """Every frame has the candles, and the screens that changed."""
        sent: dict[str, object] = {}
        while True:
            last = self.closing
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

"""Works the simulator's switches for a page."""

from collections import defaultdict
from functools import partial

from rushlight.hardware.sim.simulator import Simulator
from rushlight.hardware.switches.pins import DEBOUNCE

_SHORTEST_MOVE = 3 * DEBOUNCE
"""A touchpad's click is over sooner than any finger's, and the debounce would drop it."""


class SwitchDriver:
    def __init__(self, board: Simulator) -> None:
        self._board = board
        self._busy_until: defaultdict[str, float] = defaultdict(float)

    def move(self, switch: str, *, closed: bool) -> None:
        self._board.loop.soon(partial(self._move, switch, closed))

    def turn(self, detents: int) -> None:
        self._board.loop.soon(partial(self._board.turn_knob, detents))

    def _move(self, switch: str, closed: bool) -> None:
        loop = self._board.loop
        delay = max(0, self._busy_until[switch] - loop.now())
        self._busy_until[switch] = loop.now() + delay + _SHORTEST_MOVE
        loop.later(delay, partial(self._board.move_switch, switch, closed=closed))

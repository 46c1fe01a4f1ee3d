"""All of a build's switches, as one bank."""

from collections.abc import Callable

from rushlight.hardware.board import Board
from rushlight.hardware.clock import Loop
from rushlight.hardware.switches.interface import SwitchBank, SwitchListener
from rushlight.hardware.switches.pins import PinSwitches
from rushlight.hardware.wiring import Wiring

KINDS: list[Callable[[Board, Wiring, Loop, SwitchListener], SwitchBank]] = [PinSwitches]
"""Each takes its own from the wiring."""


class Switches:
    def __init__(self, board: Board, wiring: Wiring, loop: Loop, listener: SwitchListener) -> None:
        self._banks = [kind(board, wiring, loop, listener) for kind in KINDS]

    def pressed(self) -> list[str]:
        return [switch for bank in self._banks for switch in bank.pressed()]

    def close(self) -> None:
        for bank in self._banks:
            bank.close()

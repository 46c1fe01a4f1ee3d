"""The gadget itself: its pins, its dice, its clock and what it shows."""

import math
from collections.abc import Iterable
from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any, Self

from PIL import Image

from rushlight.device.config.config import load_config
from rushlight.device.console.console import Console
from rushlight.device.console.grammar import split_words
from rushlight.device.console.state import state_of
from rushlight.device.daemon import run_daemon
from rushlight.device.desk import Desk
from rushlight.device.dice_sources import DiceCup
from rushlight.device.errors import quoted, suggest
from rushlight.device.parts import POD_SCREEN, TABLE_SCREEN
from rushlight.device.testing.bench_lines import bench_lines
from rushlight.device.testing.serial_cable import SerialCable
from rushlight.hardware.sim.cables import BenchCable
from rushlight.hardware.sim.simulator import Simulator
from rushlight.hardware.sim.virtual_clock import VirtualClock
from rushlight.hardware.wiring import SerialLink
from rushlight.rules.refusal import Refusal, require_between
from rushlight.rules.settings import Game
from rushlight.rules.table import new_table

_TAP_SECONDS = 0.1
_HOLD_SECONDS = 1.5
_MOST_DETENTS = 10_000


class Gadget:
    """One emulated gadget. It starts no thread, and time passes only in `wait`, `tap` and `hold`.

    `config` is a TOML file. `state` is a folder in which the evening is kept and from which it resumes;
    without one nothing is kept, and the game `both` is already picked. `seed` makes the dice repeatable.
    A config or state folder that cannot be used raises `SetupError`, and any other mistake `Refusal`.
    """

    def __init__(
        self,
        *,
        config: str | PathLike[str] | None = None,
        state: str | PathLike[str] | None = None,
        scenario: str | PathLike[str] | None = None,
        seed: int | None = None,
    ) -> None:
        build = load_config(None if config is None else Path(config))
        folder = None if state is None else Path(state)
        start = None if folder else replace(new_table(build.settings), game=Game.BOTH)
        self._clock = VirtualClock()
        self._cup = DiceCup(seed)
        build = replace(build, wiring=replace(build.wiring, console=SerialLink("the bench")))
        cable = BenchCable()
        self._board = Simulator(build.wiring, self._clock, cable)
        self.serial = SerialCable(cable, self._let_pass)
        self._running = ExitStack()
        self._running.callback(cable.pull_out)
        self._desk = self._running.enter_context(
            run_daemon(
                build,
                self._board,
                self._clock,
                self._cup.dice,
                folder,
                host_page=_unreachable_page,
                scenario=None if scenario is None else Path(scenario),
                start=start,
            )
        )
        self._console = Console(self._desk, bench_lines(self, build.wiring.switches))
        self._clock.advance(0)
        self._clock.observe()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Shut down as on SIGTERM. The screens and the candles can still be looked at."""
        self._running.close()

    def press(self, switch: str, *, bounces: int = 0) -> None:
        """Close a switch, whose contacts spring back `bounces` times. It counts after 10 ms at rest."""
        self._board.move_switch(self._known(switch), closed=True, bounces=bounces)

    def release(self, switch: str, *, bounces: int = 0) -> None:
        self._board.move_switch(self._known(switch), closed=False, bounces=bounces)

    def tap(self, switch: str) -> None:
        """Press for 0.1 s, release, and wait 0.1 s."""
        self.hold(switch, _TAP_SECONDS)

    def hold(self, switch: str, seconds: float = _HOLD_SECONDS) -> None:
        """Press for `seconds`, release, and wait 0.1 s."""
        _require_seconds(seconds)
        self.press(switch)
        self.wait(seconds)
        self.release(switch)
        self.wait(_TAP_SECONDS)

    def turn(self, detents: int) -> None:
        """Turn the knob, to the left if negative."""
        if self._board.wiring.knob is None:
            raise Refusal("This build has no knob", "give it a pod in the config")
        require_between("A turn", detents, -_MOST_DETENTS, _MOST_DETENTS)
        self._board.turn_knob(detents)
        self._clock.advance(0)

    def wait(self, seconds: float) -> None:
        _require_seconds(seconds)
        self._clock.advance(seconds)

    def dice(self, *faces: int) -> None:
        """Load the next faces of the players' dice. When they run out, the dice are random again."""
        self._cup.public.load(_checked(faces))

    def secret_dice(self, *faces: int) -> None:
        """Load the next faces of the Countdown."""
        self._cup.secret.load(_checked(faces))

    def send(self, line: str) -> str:
        """Carry out one line of a script, and return what it prints."""
        try:
            if line.lstrip().lower().startswith(("dice ", "secret-dice ")):
                # A whole evening's faces may be longer than a console line.
                return "\n".join(self._console.run_words(split_words(line)))
            return "\n".join(self._console.run(line))
        finally:
            self._clock.advance(0)

    def state(self) -> dict[str, Any]:
        """What the `state` line prints, secrets included."""
        return state_of(self._desk.evening.table)

    def screen(self, *, pod: bool = False) -> Image.Image:
        """The 128x64 picture that the panel's controller has rebuilt from the bytes on its bus."""
        if pod and POD_SCREEN not in self._board.panels:
            raise Refusal("This build has no pod screen", "give it one in the config")
        self._clock.observe()
        return self._board.panels[POD_SCREEN if pod else TABLE_SCREEN].picture()

    def candles(self) -> list[float]:
        """Each LED pin's duty, from 0 to 1."""
        self._clock.observe()
        return self._board.candle_duties()

    def bus_bytes(self) -> int:
        """The bytes sent to the table screen so far, I2C's address and control bytes included."""
        self._clock.observe()
        return self._board.panels[TABLE_SCREEN].bus_bytes

    def _let_pass(self, seconds: float) -> None:
        self._clock.advance(seconds)
        self._clock.observe()

    def _known(self, switch: str) -> str:
        switches = self._board.wiring.switches
        if switch not in switches:
            raise Refusal(f"This build has no switch {quoted(switch)}", suggest(switch, switches))
        return switch


def _unreachable_page(desk: Desk) -> AbstractContextManager[str]:
    """A test opens no port. The address is one of those set aside for examples."""
    return nullcontext(f"http://192.0.2.10:{desk.config.page.port}/")


def _require_seconds(seconds: float) -> None:
    if not (math.isfinite(seconds) and seconds >= 0):
        raise Refusal(f"Nobody can wait {seconds} seconds", "use a finite number, 0 or more")


def _checked(faces: Iterable[int]) -> Iterable[int]:
    for face in faces:
        require_between("A die's face", face, 1, 6)
    return faces

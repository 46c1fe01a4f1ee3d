"""The gadget itself: its pins, its dice, its clock and what it shows."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any, Self

from PIL import Image

from rushlight.device.config.config import load_config
from rushlight.device.console.console import Console
from rushlight.device.console.grammar import split_words
from rushlight.device.console.state import state_of
from rushlight.device.desk import Desk
from rushlight.device.parts import TABLE_SCREEN
from rushlight.device.testing.bench import Bench, require_seconds
from rushlight.device.testing.bench_lines import bench_lines
from rushlight.device.testing.faults import Faults
from rushlight.device.testing.serial_cable import SerialCable
from rushlight.rules.refusal import Refusal, require_between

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
        folder, story = (None if path is None else Path(path) for path in (state, scenario))
        self._bench = bench = Bench(build, folder, story, seed)
        self._clock, self._cup, self._board = bench.clock, bench.cup, bench.board
        self.serial = SerialCable(bench.cable, bench.let_pass)
        self.faults = Faults(bench)
        self._lines = (bench.desk, Console(bench.desk, bench_lines(self, build.wiring.switches)))

    @property
    def _desk(self) -> Desk:
        return self._bench.desk

    @property
    def _console(self) -> Console:
        """A power cut brings a new desk."""
        if self._lines[0] is not self._desk:
            self._lines = (self._desk, Console(self._desk, bench_lines(self, self._board.wiring.switches)))
        return self._lines[1]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Shut down as on SIGTERM. The screens and the candles can still be looked at."""
        self._bench.switch_off()

    def press(self, switch: str, *, bounces: int = 0) -> None:
        """Close a switch, whose contacts spring back `bounces` times. It counts after 10 ms at rest."""
        self._board.move_switch(self._bench.known(switch), closed=True, bounces=bounces)

    def release(self, switch: str, *, bounces: int = 0) -> None:
        self._board.move_switch(self._bench.known(switch), closed=False, bounces=bounces)

    def tap(self, switch: str) -> None:
        """Press for 0.1 s, release, and wait 0.1 s."""
        self.hold(switch, _TAP_SECONDS)

    def hold(self, switch: str, seconds: float = _HOLD_SECONDS) -> None:
        """Press for `seconds`, release, and wait 0.1 s."""
        require_seconds(seconds)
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
        require_seconds(seconds)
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
        self._clock.observe()
        return self._bench.panel(pod=pod).picture()

    def candles(self) -> list[float]:
        """Each LED pin's duty, from 0 to 1."""
        self._clock.observe()
        return self._board.candle_duties()

    def bus_bytes(self) -> int:
        """The bytes sent to the table screen so far, I2C's address and control bytes included."""
        self._clock.observe()
        return self._board.panels[TABLE_SCREEN].bus_bytes


def _checked(faces: Iterable[int]) -> Iterable[int]:
    for face in faces:
        require_between("A die's face", face, 1, 6)
    return faces

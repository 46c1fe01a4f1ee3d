"""The `rushlight` command. Each subcommand imports only what it needs, because a Pi Zero is slow at that."""

import io
import logging
import signal
import sys
from pathlib import Path
from typing import Any, cast

import click
from platformdirs import user_state_path

from rushlight.device.errors import SetupError
from rushlight.device.shutdown import stop_signals
from rushlight.hardware.wiring import HardwareError

DEFAULT_PORT = 8613


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted([*super().list_commands(ctx), "odds"])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name == "odds":
            from rushlight.device.odds_command import odds

            return odds
        return super().get_command(ctx, cmd_name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (SetupError, HardwareError) as error:
            click.echo(f"error: {error}", err=True)
            ctx.exit(1)


_PATH = click.Path(path_type=Path, readable=False)
_config = click.option("--config", type=_PATH, metavar="FILE", help="Pins, panels and house rules, in TOML.")
_seed = click.option("--seed", type=int, metavar="N", help="Make the dice repeatable.")
_state = click.option(
    "--state",
    type=_PATH,
    metavar="DIR",
    default=lambda: user_state_path("rushlight", appauthor=False),
    help="Where the evening is kept and resumed from.  [default: your state folder]",
)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rushlight")
def main() -> None:
    """Dice and guttering candles for the horror role-playing table."""
    logging.basicConfig(format="%(message)s")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may hold letters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")


@main.command()
@_config
@_state
def run(config: Path | None, state: Path) -> None:
    """Play on a Raspberry Pi."""
    with stop_signals() as wait_for_signal:
        from rushlight.device.config.config import load_config
        from rushlight.device.daemon import run_daemon
        from rushlight.device.dice_sources import DiceCup
        from rushlight.hardware.clock import RealClock
        from rushlight.hardware.pi import open_pi

        build = load_config(config)
        with open_pi() as pi, run_daemon(build, pi, RealClock(), DiceCup().dice, state):
            click.echo(f"Rushlight is running. The evening is kept in {state}.")
            wait_for_signal()


@main.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    help="0 picks a free one.",
)
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
@_config
@_state
@_seed
def emulate(port: int, no_browser: bool, config: Path | None, state: Path, seed: int | None) -> None:
    """Play on simulated hardware, in a browser."""
    with stop_signals() as wait_for_signal:
        from rushlight.device.config.config import load_config
        from rushlight.device.emulator.emulator import open_in_browser, run_emulator

        with run_emulator(load_config(config), state, seed, port) as url:
            click.echo(f"Rushlight is on the table at {url}")
            click.echo(f"The evening is kept in {state}. Ctrl-C stops.")
            if not no_browser:
                open_in_browser(url)
            wait_for_signal()


@main.command()
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@click.option("--keep-going", is_flag=True, help="Report a refused line and go on.")
@_config
@click.option("--state", type=_PATH, metavar="DIR", help="Keep the evening here, and resume it.")
@_seed
def script(file: str, keep_going: bool, config: Path | None, state: Path | None, seed: int | None) -> None:
    """Play FILE (- for standard input) on the emulated gadget, on a virtual clock."""
    from rushlight.device.script import lines_of_stream, play_script
    from rushlight.device.testing import Gadget
    from rushlight.device.text_files import read_text

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    piped = file == "-"
    lines = (
        lines_of_stream(cast(io.BufferedReader, sys.stdin.buffer))
        if piped
        else read_text(Path(file)).split("\n")
    )
    with Gadget(config=config, state=state, seed=seed) as gadget:
        accepted = play_script(gadget, lines, "standard input" if piped else file, keep_going=keep_going)
    sys.exit(0 if accepted else 1)


@main.command()
@click.argument("file", type=_PATH)
def check(file: Path) -> None:
    """Check a config FILE, and print what it says."""
    from rushlight.device.config.config import load_config
    from rushlight.device.config.summary import summarise

    click.echo("\n".join(summarise(load_config(file))))

"""`rushlight run`."""

import sys
from collections.abc import Callable
from pathlib import Path

import click

from rushlight.device.commands import options
from rushlight.device.errors import SetupError
from rushlight.device.service import SETUP_MISTAKE, in_service, report_failure
from rushlight.device.shutdown import stop_signals


@click.command()
@options.config
@options.state
@options.scenario
def run(config: Path | None, state: Path, scenario: Path | None) -> None:
    """Play on a Raspberry Pi."""
    with stop_signals() as wait_for_signal:
        try:
            _play(config, state, scenario, wait_for_signal)
        except SetupError as error:
            from rushlight.device.evening.folder import FolderInUse
            from rushlight.device.last_words import show_last_words

            click.echo(f"error: {error}", err=True)
            report_failure(str(error))
            if not isinstance(error, FolderInUse):
                show_last_words(str(error), config)
            sys.exit(SETUP_MISTAKE)


def _play(config: Path | None, state: Path, scenario: Path | None, until_stopped: Callable[[], None]) -> None:
    from rushlight.device.config.config import load_config
    from rushlight.device.daemon import run_daemon
    from rushlight.device.dice_sources import DiceCup
    from rushlight.device.phone.hosting import host_page
    from rushlight.hardware.clock import RealClock
    from rushlight.hardware.pi import open_pi

    build, dice = load_config(config), DiceCup().dice
    with (
        open_pi() as pi,
        run_daemon(build, pi, RealClock(), dice, state, scenario=scenario, host_page=host_page) as desk,
        in_service(desk.loop, pi.hears_pins),
    ):
        click.echo(f"Rushlight is running. The evening is kept in {state}.")
        until_stopped()

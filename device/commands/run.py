"""`rushlight run`."""

from pathlib import Path

import click

from rushlight.device.commands import options
from rushlight.device.shutdown import stop_signals


@click.command()
@options.config
@options.state
@options.scenario
def run(config: Path | None, state: Path, scenario: Path | None) -> None:
    """Play on a Raspberry Pi."""
    with stop_signals() as wait_for_signal:
        from rushlight.device.config.config import load_config
        from rushlight.device.daemon import run_daemon
        from rushlight.device.dice_sources import DiceCup
        from rushlight.device.phone.hosting import host_page
        from rushlight.hardware.clock import RealClock
        from rushlight.hardware.pi import open_pi

        build = load_config(config)
        with (
            open_pi() as pi,
            run_daemon(build, pi, RealClock(), DiceCup().dice, state, scenario=scenario, host_page=host_page),
        ):
            click.echo(f"Rushlight is running. The evening is kept in {state}.")
            wait_for_signal()

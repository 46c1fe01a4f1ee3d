"""`rushlight emulate`."""

from pathlib import Path
from typing import Any

import click

from rushlight.device.cli import options
from rushlight.device.daemon.gc_tuning import begin_playing
from rushlight.device.daemon.signals import stop_signals

DEFAULT_PORT = 8613


@click.command()
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    help="0 picks a free one.",
)
@click.option("--no-browser", is_flag=True, help="Only print the page's address.")
@click.option(
    "--console", type=options.PATH, metavar="PATH", help="Make PATH a link to the Keeper's serial port."
)
@click.option("--phone", is_flag=True, help="Serve the Keeper's page to a phone on this network.")
@options.config
@options.state
@options.scenario
@options.seed
def emulate(no_browser: bool, phone: bool, config: Path | None, state: Path, **details: Any) -> None:
    """Play on simulated hardware, in a browser."""
    with stop_signals() as wait_for_signal:
        from rushlight.device.evening.requests import ask
        from rushlight.device.files.config.config import load_config
        from rushlight.device.inputs.console.console import Console
        from rushlight.device.tools.emulator.emulator import open_in_browser, run_emulator

        with run_emulator(load_config(config), state, **details) as emulator:
            begin_playing()
            click.echo(f"Rushlight is on the table at {emulator.url}")
            if emulator.console:
                click.echo(f"The Keeper's serial console is {emulator.console}")
            click.echo(f"The evening is kept in {state}. Ctrl-C stops.")
            if phone:
                evening, actions = emulator.daemon.evening, emulator.daemon.actions
                ask(
                    evening,
                    lambda: Console(evening, actions).run("page on"),
                    lambda answer: click.echo(
                        f"error: {answer.refusal}" if answer.refusal else answer.reply.lines[0]
                    ),
                )
            if not no_browser:
                open_in_browser(emulator.url)
            wait_for_signal()

"""`rushlight emulate`."""

from pathlib import Path

import click

from rushlight.device.commands import options
from rushlight.device.shutdown import stop_signals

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
@options.config
@options.state
@options.seed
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

"""`rushlight check`."""

from pathlib import Path

import click

from rushlight.device.commands import options


@click.command()
@click.argument("file", type=options.PATH)
def check(file: Path) -> None:
    """Check a config FILE, and print what it says."""
    from rushlight.device.config.config import load_config
    from rushlight.device.config.summary import summarise

    click.echo("\n".join(summarise(load_config(file))))

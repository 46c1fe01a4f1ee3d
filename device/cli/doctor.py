"""`rushlight doctor`."""

import sys
from pathlib import Path

import click

from rushlight.device.cli import options


@click.command()
@click.option(
    "--config",
    type=options.PATH,
    metavar="FILE",
    help="The build to check.  [default: the installed config, if there is one]",
)
@click.option(
    "--state",
    type=options.PATH,
    metavar="DIR",
    help="The state folder to check.  [default: the service's, or else yours]",
)
@click.option("--self-test", is_flag=True, help="Then try each screen, candle and switch.")
@click.option("--simulate", is_flag=True, help="Examine a simulated Pi, on any computer.")
def doctor(config: Path | None, state: Path | None, self_test: bool, simulate: bool) -> None:
    """Check the Pi and the wiring, and say how to mend what is wrong. It changes nothing."""
    from rushlight.device.tools.doctor import run
    from rushlight.device.tools.doctor.facts.machine import Machine
    from rushlight.hardware.host import RealHost

    if simulate and state:
        raise click.UsageError("A simulated Pi has a state folder of its own: leave out --state.")
    host = run.simulated_host(config, running=not self_test) if simulate else RealHost()
    machine = Machine(host, config, state, options.own_state_folder())
    go = run.check_and_test if self_test else run.check
    sys.exit(0 if go(machine, simulated=simulate) else 1)

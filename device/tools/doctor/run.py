"""The doctor at a terminal. Each way of running it returns whether all is well."""

import shlex
from dataclasses import replace
from pathlib import Path

import click

from rushlight.device.errors import SetupError
from rushlight.device.files.config.config import load_config
from rushlight.device.tools.doctor.examination import (
    Results,
    examine,
    in_the_way_of_the_self_test,
    is_healthy,
)
from rushlight.device.tools.doctor.facts.machine import INSTALLED_CONFIG, START, STOP, Machine
from rushlight.device.tools.doctor.report import report, wrapped
from rushlight.device.tools.doctor.standalone_hardware import try_on_the_pi, try_on_the_simulator
from rushlight.hardware.sim.host import PI_4, SimulatedHost


def simulated_host(config: Path | None, *, running: bool) -> SimulatedHost:
    try:
        wiring = load_config(config).wiring
    except SetupError:
        # The examination will come upon the same mistake, and report it.
        wiring = load_config(None).wiring
    host = SimulatedHost(wiring, replace(PI_4, name="Raspberry Pi 4, simulated"))
    if running:
        host.start_service()
    return host


def check(machine: Machine, *, simulated: bool) -> bool:
    well = is_healthy(_examine_aloud(machine))
    if well:
        _suggest("To try each screen, candle and switch:", _steps_to_the_self_test(machine, simulated))
    return well


def check_and_test(machine: Machine, *, simulated: bool) -> bool:
    results = _examine_aloud(machine)
    if obstacles := in_the_way_of_the_self_test(results):
        click.echo(f"The self-test cannot run until {obstacles[0]}, above, is ok.")
        return False
    if machine.service.running:
        advice = "The self-test needs the service's pins. Stopping it loses nothing of the evening:"
        _suggest(advice, _steps_to_the_self_test(machine, simulated))
        return False
    click.echo()
    saw_everything = (try_on_the_simulator if simulated else try_on_the_pi)(machine.config, _say)
    if machine.service.installed and not simulated:
        _suggest("To play again:", [START])
    return saw_everything and is_healthy(results)


def _examine_aloud(machine: Machine) -> Results:
    results = examine(machine)
    click.echo("\n".join(report(results)))
    return results


def _steps_to_the_self_test(machine: Machine, simulated: bool) -> list[str]:
    command = "rushlight doctor --self-test"
    if machine.config_file and machine.config_file != INSTALLED_CONFIG:
        command += f" --config {shlex.quote(machine.config_file)}"
    if simulated:
        return [f"{command} --simulate"]
    if not machine.service.installed:
        return [command]
    return [STOP, f"sudo {command}", START] if machine.service.running else [f"sudo {command}"]


def _suggest(advice: str, commands: list[str]) -> None:
    _say(advice)
    for command in commands:
        click.secho(f"  {command}", bold=True)


def _say(text: str) -> None:
    click.echo("\n".join(wrapped(text)))

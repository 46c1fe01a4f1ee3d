"""The Pi itself, and the libraries that reach its pins."""

import shlex
import sys
from collections.abc import Iterator

from rushlight.device.tools.doctor.facts.findings import (
    REBOOT,
    CannotCheck,
    CheckResult,
    failure,
    fine,
    warning,
)
from rushlight.device.tools.doctor.facts.machine import NOT_ALLOWED, Machine

_TARGET_PROCESSORS = ("bcm2837", "bcm2711", "bcm2712")


def check_board(machine: Machine) -> Iterator[CheckResult]:
    if machine.model is None:
        yield failure("This is not a Raspberry Pi. To play here, in a browser:", "rushlight emulate")
    elif machine.processor in _TARGET_PROCESSORS:
        yield fine(machine.model)
    else:
        yield warning(
            f"{machine.model}. Rushlight is written for the Zero 2 W, 3, 4 and 5. To try this one:",
            "sudo rushlight doctor --self-test",
        )


def check_chip(machine: Machine) -> Iterator[CheckResult]:
    if machine.header_chip:
        yield fine(machine.header_chip)
    elif machine.forbidden_chips:
        raise CannotCheck(NOT_ALLOWED)
    else:
        yield failure(
            "No /dev/gpiochip has the label of the 40-pin header. Raspberry Pi OS's own kernel provides it.",
            "sudo apt update && sudo apt full-upgrade",
            REBOOT,
        )


def check_lgpio(machine: Machine) -> Iterator[CheckResult]:
    yield fault_in_module(machine, "lgpio", "gpiochip_open") or fine("It starts")


def fault_in_module(machine: Machine, module: str, attribute: str) -> CheckResult | None:
    """Tried in a process of its own: importing lgpio starts a thread and changes directory."""
    ran = machine.host.run(sys.executable, "-B", "-c", f"import {module}; {module}.{attribute}")
    if ran.status == 0:
        return None
    error = ran.errors.strip().rpartition("\n")[2] or f"status {ran.status}"
    from_apt = _steps_to_apts_copy(machine, module)
    if error.endswith(f"No module named '{module}'"):
        return failure(f"Python cannot find {module}.", *from_apt)
    uninstall = f"sudo {shlex.quote(sys.executable)} -m pip uninstall --yes {module}"
    if f"has no attribute '{attribute}'" in error:
        return failure(f"This {module} is pip's empty placeholder.", uninstall, *from_apt)
    return failure(f"{module} cannot start: {error}", f"sudo apt install --reinstall python3-{module}")


def _steps_to_apts_copy(machine: Machine, module: str) -> list[str]:
    install = [f"sudo apt install python3-{module}"]
    if "include-system-site-packages = false" in machine.text_of(f"{sys.prefix}/pyvenv.cfg"):
        return [*install, f"sudo python3 -m venv --system-site-packages {shlex.quote(sys.prefix)}"]
    return install

"""The Pi itself, and the libraries that reach its pins."""

import shlex
import sys
from collections.abc import Iterator

from rushlight.device.doctor.findings import REBOOT, CannotCheck, Finding, failure, fine, warning
from rushlight.device.doctor.patient import NOT_ALLOWED, Patient

_TARGET_PROCESSORS = ("bcm2837", "bcm2711", "bcm2712")


def check_board(patient: Patient) -> Iterator[Finding]:
    if patient.model is None:
        yield failure("This is not a Raspberry Pi. To play here, in a browser:", "rushlight emulate")
    elif patient.processor in _TARGET_PROCESSORS:
        yield fine(patient.model)
    else:
        yield warning(
            f"{patient.model}. Rushlight is written for the Zero 2 W, 3, 4 and 5. To try this one:",
            "sudo rushlight doctor --self-test",
        )


def check_chip(patient: Patient) -> Iterator[Finding]:
    if patient.header_chip:
        yield fine(patient.header_chip)
    elif patient.forbidden_chips:
        raise CannotCheck(NOT_ALLOWED)
    else:
        yield failure(
            "No /dev/gpiochip has the label of the 40-pin header. Raspberry Pi OS's own kernel provides it.",
            "sudo apt update && sudo apt full-upgrade",
            REBOOT,
        )


def check_lgpio(patient: Patient) -> Iterator[Finding]:
    yield fault_in_module(patient, "lgpio", "gpiochip_open") or fine("It starts")


def fault_in_module(patient: Patient, module: str, attribute: str) -> Finding | None:
    """Tried in a process of its own: importing lgpio starts a thread and changes directory."""
    ran = patient.host.run(sys.executable, "-B", "-c", f"import {module}; {module}.{attribute}")
    if ran.status == 0:
        return None
    error = ran.errors.strip().rpartition("\n")[2] or f"status {ran.status}"
    from_apt = _steps_to_apts_copy(patient, module)
    if error.endswith(f"No module named '{module}'"):
        return failure(f"Python cannot find {module}.", *from_apt)
    uninstall = f"sudo {shlex.quote(sys.executable)} -m pip uninstall --yes {module}"
    if f"has no attribute '{attribute}'" in error:
        return failure(f"This {module} is pip's empty placeholder.", uninstall, *from_apt)
    return failure(f"{module} cannot start: {error}", f"sudo apt install --reinstall python3-{module}")


def _steps_to_apts_copy(patient: Patient, module: str) -> list[str]:
    install = [f"sudo apt install python3-{module}"]
    if "include-system-site-packages = false" in patient.text_of(f"{sys.prefix}/pyvenv.cfg"):
        return [*install, f"sudo python3 -m venv --system-site-packages {shlex.quote(sys.prefix)}"]
    return install

"""The service that starts Rushlight at boot."""

from collections.abc import Iterator

from rushlight.device.tools.doctor.facts.findings import (
    IN_THE_CLONE,
    INSTALL,
    CheckResult,
    failure,
    fine,
    warning,
)
from rushlight.device.tools.doctor.facts.machine import INSTALLED_CONFIG, RESTART, START, Machine

_READ_THE_LOG = "sudo journalctl -u rushlight -b -n 30 --no-pager"


def check_service(machine: Machine) -> Iterator[CheckResult]:
    service = machine.service
    if service.load_state == "not-found":
        yield warning(f"It is not installed, so nothing starts at boot. {IN_THE_CLONE}", INSTALL)
    elif service.load_state == "masked":
        yield warning("It is masked, so nothing starts at boot.", "sudo systemctl unmask rushlight")
    elif not service.installed:
        yield failure(f"systemd cannot load its unit. {IN_THE_CLONE}", INSTALL)
    elif machine.accounts.at_login(service.user) is None:
        yield failure(f"Its user, {service.user}, does not exist. {IN_THE_CLONE}", INSTALL)
    elif missing := [group for group in service.groups if not machine.accounts.has_group(group)]:
        additions = [f"sudo groupadd --system {group}" for group in missing]
        yield failure(f"It cannot start without the group {' or '.join(missing)}.", *additions, RESTART)
    elif INSTALLED_CONFIG in service.command and not machine.has(INSTALLED_CONFIG):
        yield failure(f"Its config, {INSTALLED_CONFIG}, is missing. {IN_THE_CLONE}", INSTALL)
    else:
        yield _state_of(machine)


def _state_of(machine: Machine) -> CheckResult:
    service = machine.service
    if service.active_state == "failed":
        return failure("It has failed. Read why, mend that, and start it again:", _READ_THE_LOG, RESTART)
    if service.restarting:
        return failure("It keeps stopping and starting again. Read why:", _READ_THE_LOG)
    state = "running" if service.running else "stopped"
    if not service.enabled:
        return warning(f"It is {state}, and will not start at boot.", "sudo systemctl enable rushlight")
    if service.running:
        return fine(f"Running, as {service.user}")
    return fine("Stopped until the next boot, or until:", START)

"""The port for the Keeper's cable. It is never opened: what passes through it is the Keeper's."""

import stat
from collections.abc import Iterator

from rushlight.device.errors import quoted
from rushlight.device.tools.doctor.facts.findings import (
    IN_THE_CLONE,
    INSTALL,
    REBOOT,
    CheckResult,
    add_boot_setting,
    failure,
    fine,
    raspi_config,
)
from rushlight.device.tools.doctor.facts.machine import Machine
from rushlight.device.tools.doctor.facts.units import ask_about
from rushlight.hardware.wiring import SerialLink

_USB_GADGET = "/dev/ttyGS0"


def check_serial_port(machine: Machine) -> Iterator[CheckResult]:
    console = machine.wiring.console
    if console is None:
        yield fine("The config asks for none")
    elif faults := list(_uart_faults(machine, console) if console.is_on_the_header else []):
        yield from faults
    elif not (machine.has(console.port) and stat.S_ISCHR(machine.host.stat(console.port).mode)):
        yield _missing(machine, console.port)
    elif commands := login_console_on(machine, console.port):
        yield failure(f"A login console has {console.port}.", *commands)
    else:
        yield fine(f"{console.port}, at {console.baud} baud")


def login_console_on(machine: Machine, port: str) -> list[str]:
    """The commands that would take one off this port, if it has one."""
    tty = machine.host.resolve(port).rpartition("/")[2]
    if tty in machine.text_of("/sys/class/tty/console/active").split():
        return [raspi_config("serial_cons", on=False), REBOOT]
    units = [f"serial-getty@{tty}.service", f"getty@{tty}.service"]
    return [f"sudo systemctl disable --now {unit}" for unit in units if ask_about(machine.host, unit).running]


def _uart_faults(machine: Machine, console: SerialLink) -> Iterator[CheckResult]:
    uart, resolve = machine.header_uart, machine.host.resolve
    if not machine.has(uart):
        switch_on = add_boot_setting("dtoverlay=uart0-pi5" if machine.is_a_pi_5 else "enable_uart=1")
        yield failure("The UART on GPIO 14 and 15 is switched off.", switch_on, REBOOT)
    elif resolve(console.port) == resolve(uart):
        return
    if console.port != uart:
        is_debug = machine.is_a_pi_5 and console.port == "/dev/serial0"
        what = "a Pi 5's three-pin debug header" if is_debug else "not this Pi's name for GPIO 14 and 15"
        yield machine.mend_config(f'{console.port} is {what}. Set port = "{uart}" under [console].')


def _missing(machine: Machine, port: str) -> CheckResult:
    if port == _USB_GADGET:
        return failure(f"The USB gadget port is off. {IN_THE_CLONE}", f"{INSTALL} --console usb", REBOOT)
    adapters = [f"/dev/{name}" for name in machine.host.names_in("/dev") if name[:6] in ("ttyUSB", "ttyACM")]
    seen = f": there is {' and '.join(adapters)}" if adapters else ""
    return machine.mend_config(
        f"There is no serial port {quoted(port)}. Plug its adapter in, or change port under [console]{seen}."
    )

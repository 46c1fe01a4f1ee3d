"""Prints what the installer must know of a config, one `name value` to a line. An empty value means no."""

import sys
from pathlib import Path

from rushlight.device.errors import SetupError
from rushlight.device.files.config.config import load_config
from rushlight.device.files.text import decoded
from rushlight.device.files.toml.file import TomlFile
from rushlight.hardware.wiring import SpiLink

_UART_PINS = (14, 15)


def needs_of(path: Path) -> dict[str, str]:
    wiring = load_config(path).wiring
    has_console = wiring.console or "console" in TomlFile.at(path).sections()
    is_utf_16 = decoded(path.read_bytes()).encoding == "utf_16"
    on_the_uart = [user for pin, user in wiring.pins() if pin in _UART_PINS and "UART" not in user]
    return {
        "spi": "yes" if any(isinstance(panel.link, SpiLink) for panel in wiring.panels) else "",
        "uart_pins": " and ".join(on_the_uart),
        "port": "".join(wiring.console.port.split()) if wiring.console else "",
        "may_append": "" if has_console or is_utf_16 else "yes",
    }


if __name__ == "__main__":
    try:
        needs = needs_of(Path(sys.argv[1]))
    except SetupError as error:
        sys.exit(f"error: {error}")
    for name, value in needs.items():
        print(name, value)

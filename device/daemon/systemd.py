"""Tells systemd how the daemon is doing. The protocol is in sd_notify(3)."""

import os
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from rushlight.hardware.clock import Loop

SETUP_MISTAKE = 78
"""The exit status after which the unit is not restarted: EX_CONFIG."""

_MEALS_IN_A_TIMEOUT = 3


@contextmanager
def in_service(table: Loop, hears_pins: Callable[[], bool]) -> Iterator[None]:
    """The watchdog is fed from the loop that handles presses, so that it starves if that loop hangs."""

    def feed(now: float) -> None:
        if hears_pins():
            _notify("WATCHDOG=1")

    _notify("READY=1")
    if timeout := _watchdog_seconds():
        table.every(timeout / _MEALS_IN_A_TIMEOUT, feed)
    try:
        yield
    finally:
        _notify("STOPPING=1")


def report_failure(reason: str) -> None:
    """`systemctl status` shows it."""
    _notify("STATUS=" + " ".join(reason.split()))


def _watchdog_seconds() -> float:
    microseconds, own = os.environ.get("WATCHDOG_USEC", ""), str(os.getpid())
    is_for_us = microseconds.isdecimal() and os.environ.get("WATCHDOG_PID", own) == own
    return int(microseconds) / 1e6 if is_for_us else 0


def _notify(message: str) -> None:
    if address := os.environ.get("NOTIFY_SOCKET"):
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as sender:
            sender.setblocking(False)
            abstract = address.startswith("@")
            sender.sendto(message.encode(errors="replace"), "\0" + address[1:] if abstract else address)

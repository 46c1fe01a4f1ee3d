"""Gives the emulator's serial port a name that does not change."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from rushlight.device.errors import SetupError
from rushlight.hardware.sim.cables import LoopbackCable

if TYPE_CHECKING:
    from rushlight.hardware.sim.pty_cable import PtyCable

_SOCKET_URL = b"socket://"


def open_cable(*, asked_for: bool) -> "PtyCable | LoopbackCable | None":
    try:
        from rushlight.hardware.sim.pty_cable import PtyCable
    except ImportError:
        # Unlike a terminal, a socket is open to every user of the computer.
        return LoopbackCable() if asked_for else None
    return PtyCable()


@contextmanager
def linked(path: Path, address: str) -> Iterator[None]:
    """A link to a terminal, or a file that holds a socket's URL. One left by a crash is replaced."""
    try:
        if path.is_symlink() or _holds_a_url(path):
            path.unlink()
        if address.startswith("/"):
            path.symlink_to(address)
        else:
            with path.open("x") as file:
                file.write(address)
    except OSError as error:
        raise SetupError(
            f"{path}: cannot be made ({error.strerror}). Choose another with --console."
        ) from None
    try:
        yield
    finally:
        with suppress(OSError):
            if (str(path.readlink()) if path.is_symlink() else path.read_text()) == address:
                path.unlink()


def _holds_a_url(path: Path) -> bool:
    return path.is_file() and path.stat().st_size < 40 and path.read_bytes().startswith(_SOCKET_URL)

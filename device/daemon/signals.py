"""Turns Ctrl-C and SIGTERM into an orderly stop."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def stop_signals() -> Iterator[Callable[[], None]]:
    """Yields a function that waits for a signal. Inside the block none can interrupt a start or a stop."""
    received: list[int] = []

    def wait() -> None:
        # Polled, because on Windows a signal does not wake a thread that waits for a lock.
        while not received:
            time.sleep(0.2)

    numbers = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]
    # Whoever set a hang-up to be ignored, as nohup does, wants the game to go on.
    numbers = [n for n in numbers if n.name != "SIGHUP" or signal.getsignal(n) is not signal.SIG_IGN]
    previous = {
        number: signal.signal(number, lambda number, _: received.append(number)) for number in numbers
    }
    try:
        yield wait
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)


def stop() -> None:
    """From any thread, as if by SIGTERM, so that there is only one thing to wait for."""
    signal.raise_signal(signal.SIGTERM)

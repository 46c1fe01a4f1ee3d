"""Time, and loops that run things at their time.

Work that must not hold up other work (the table, the flames, the bus, the disk) gets a loop of its own.
On the real clock each loop is a thread. The simulator's virtual clock runs them all in turn.
"""

import heapq
import logging
import math
import threading
import time
import traceback
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import Protocol

Action = Callable[[], object]

log = logging.getLogger(__name__)


def log_without_secrets(error: Exception) -> None:
    """The message is left out: it could quote the Countdown."""
    where = "".join(traceback.format_tb(error.__traceback__))
    log.error("Carrying on after an unexpected %s in\n%s", type(error).__name__, where)


@dataclass(order=True)
class Timer:
    due: float
    order: int
    action: Action | None = field(compare=False)

    def cancel(self) -> None:
        self.action = None


class Agenda:
    """Timers in order of time, and then of arrival."""

    def __init__(self) -> None:
        self._timers: list[Timer] = []
        self._arrivals = count()

    def add(self, due: float, action: Action) -> Timer:
        timer = Timer(due, next(self._arrivals), action)
        heapq.heappush(self._timers, timer)
        return timer

    def next_due(self) -> float | None:
        return self._timers[0].due if self._timers else None

    def pop_due(self, now: float) -> Timer | None:
        return heapq.heappop(self._timers) if self._timers and self._timers[0].due <= now else None


class Loop(Protocol):
    """Runs one action at a time. Any thread may schedule on it."""

    def now(self) -> float: ...

    def later(self, delay: float, action: Action) -> Timer: ...

    def soon(self, action: Action) -> Timer:
        return self.later(0, action)

    def every(self, period: float, frame: Callable[[float], object], *, catch_up: int = 1) -> None:
        """Call `frame` with each multiple of `period`.

        Frames that are late, or that nobody observes, are skipped, but for the last `catch_up` of them.
        """

    def survive(self, error: Exception) -> None:
        """Report something unexpected, after which the caller carries on."""
        log_without_secrets(error)

    def attempt(self, action: Action) -> None:
        try:
            action()
        except Exception as error:
            self.survive(error)

    def close(self) -> None:
        """Finish what is due, then run nothing more."""


class Clock(Protocol):
    def loop(self, name: str) -> Loop: ...


class RealClock:
    """Seconds since it was made. Monotonic, because most Pis boot with the wrong date."""

    def __init__(self) -> None:
        self._start = time.monotonic()

    def loop(self, name: str) -> Loop:
        return _ThreadLoop(name, self._start)


class _ThreadLoop(Loop):
    def __init__(self, name: str, start: float) -> None:
        self._start = start
        self._agenda = Agenda()
        self._changed = threading.Condition()
        self._closing = False
        self._thread = threading.Thread(target=self._run, name=f"rushlight-{name}", daemon=True)
        self._thread.start()

    def now(self) -> float:
        return time.monotonic() - self._start

    def later(self, delay: float, action: Action) -> Timer:
        with self._changed:
            self._changed.notify()
            return self._agenda.add(self.now() + delay, action)

    def every(self, period: float, frame: Callable[[float], object], *, catch_up: int = 1) -> None:
        def run() -> None:
            number = math.floor(self.now() / period)
            if not self._closing:
                self.later((number + 1) * period - self.now(), run)
                frame(number * period)

        self.soon(run)

    def close(self) -> None:
        with self._changed:
            self._closing = True
            self._changed.notify()
        self._thread.join()

    def _run(self) -> None:
        while timer := self._wait_for_timer():
            if action := timer.action:
                self.attempt(action)

    def _wait_for_timer(self) -> Timer | None:
        with self._changed:
            while not (timer := self._agenda.pop_due(self.now())) and not self._closing:
                due = self._agenda.next_due()
                self._changed.wait(None if due is None else due - self.now())
            return timer

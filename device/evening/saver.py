"""Commit, then show: what a player has seen is on the disk, or is marked as not saved."""

import logging
import sqlite3
from collections import deque
from collections.abc import Callable
from functools import partial

from rushlight.device.evening.history import Entry
from rushlight.device.evening.journal import Journal
from rushlight.hardware.clock import Action, Loop

PATIENCE = 0.25
"""How long a result waits for its commit before it is shown anyway."""
_RETRY_SECONDS = 1.0

log = logging.getLogger(__name__)


class Saver:
    """Lives on the table's loop. `on_unsaved` hears whether anything shown is not yet on the disk."""

    def __init__(self, journal: Journal, table: Loop, disk: Loop, on_unsaved: Callable[[bool], None]) -> None:
        self._loop = table
        self._writer = _Writer(journal, disk, lambda count: table.soon(partial(self._on_commit, count)))
        self._on_unsaved = on_unsaved
        self._waiting: deque[tuple[int, Action]] = deque()
        self._promised: deque[tuple[int, Action]] = deque()
        # Counts of entries.
        self._given = self._committed = self._released = 0

    @property
    def unsaved(self) -> bool:
        return self._released > self._committed

    def save(self, entry: Entry) -> None:
        self._given += 1
        self._writer.write(entry)

    def then(self, show: Action) -> None:
        """Run `show` once all that was saved so far is committed, or has been waited for long enough."""
        if self._released == self._given and not self._waiting:
            show()
        else:
            self._waiting.append((self._given, show))
            self._loop.later(PATIENCE, partial(self._release, self._given))

    def when_stored(self, action: Action) -> None:
        """Run `action` once all that was saved so far is committed, however long that takes."""
        if self._committed == self._given:
            action()
        else:
            self._promised.append((self._given, action))

    def close(self) -> None:
        self._writer.close()

    def _on_commit(self, count: int) -> None:
        self._committed += count
        while self._promised and self._promised[0][0] <= self._committed:
            self._loop.attempt(self._promised.popleft()[1])
        self._release(self._committed)

    def _release(self, up_to: int) -> None:
        self._released = max(self._released, up_to)
        self._on_unsaved(self.unsaved)
        while self._waiting and self._waiting[0][0] <= self._released:
            self._loop.attempt(self._waiting.popleft()[1])


class _Writer:
    """Lives on the disk's loop, and keeps what it cannot write until it can."""

    def __init__(self, journal: Journal, loop: Loop, on_commit: Callable[[int], object]) -> None:
        self._journal = journal
        self._loop = loop
        self._on_commit = on_commit
        self._backlog: list[Entry] = []
        self._failing = False

    def write(self, entry: Entry) -> None:
        self._loop.soon(partial(self._take, entry))

    def close(self) -> None:
        self._loop.close()
        if self._backlog:
            self._flush()
        if self._backlog:
            log.error("The last %d commands could not be saved.", len(self._backlog))

    def _take(self, entry: Entry) -> None:
        self._backlog.append(entry)
        if not self._failing:
            self._flush()

    def _flush(self) -> None:
        if not self._backlog:
            return
        try:
            self._journal.append(self._backlog)
        except sqlite3.Error as error:
            if not self._failing:
                log.warning("Nothing is being saved (%s). Play goes on, and saving is retried.", error)
            self._failing = True
            self._loop.later(_RETRY_SECONDS, self._flush)
        else:
            self._on_commit(len(self._backlog))
            self._backlog, self._failing = [], False

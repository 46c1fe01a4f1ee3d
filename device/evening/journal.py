"""Every evening's entries, in SQLite. docs/journal.md describes the format."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from rushlight.device.errors import SetupError
from rushlight.device.evening.history import Entry
from rushlight.device.evening.stored import FORMAT_VERSION, JOURNAL_FILE, TooNew, Unreadable, decode, encode

_SCHEMA = f"""
BEGIN;
CREATE TABLE entries (
    number INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    events TEXT NOT NULL,
    recorded_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ'))
);
CREATE INDEX evenings ON entries (number) WHERE kind = 'new-evening';
INSERT INTO entries (kind, events) VALUES ('new-evening', '[]');
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""
_LATEST_EVENING = """
SELECT kind, events FROM entries
WHERE number >= (SELECT max(number) FROM entries WHERE kind = 'new-evening')
ORDER BY number
"""
_SET_ASIDE = "Nothing in it was changed. Move it aside, or choose another folder with --state."


class Journal:
    def __init__(self, database: sqlite3.Connection, name: str) -> None:
        self._database = database
        self._name = name

    def latest_evening(self) -> list[Entry]:
        try:
            rows = self._database.execute(_LATEST_EVENING)
            return [decode(kind, events) for kind, events in rows]
        except (sqlite3.Error, Unreadable):
            # The error could quote a secret.
            raise self.damaged() from None
        except TooNew:
            raise _too_new(self._name) from None

    def damaged(self) -> SetupError:
        return SetupError(f"{self._name}: the evening in this journal is damaged. {_SET_ASIDE}")

    def append(self, entries: Sequence[Entry]) -> None:
        """All of them or none, and on the disk when it returns."""
        with self._database:
            self._database.executemany(
                "INSERT INTO entries (kind, events) VALUES (?, ?)",
                [(entry.kind.value, encode(entry.events)) for entry in entries],
            )


@contextmanager
def open_journal(folder: Path | None) -> Iterator[Journal]:
    """The journal in `folder`. Without one, a journal that keeps nothing."""
    name = str(folder / JOURNAL_FILE) if folder else ":memory:"
    with ExitStack() as stack:
        try:
            if folder:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                _lock(stack.enter_context(closing(_connect(str(folder / "lock")))), folder)
            database = stack.enter_context(closing(_connect(name)))
            _prepare(database, name)
        except OSError as error:
            raise SetupError(
                f"{folder}: cannot keep the evening here ({error.strerror}). Choose another with --state."
            ) from None
        except sqlite3.Error as error:
            raise SetupError(f"{name}: cannot be opened ({error}). {_SET_ASIDE}") from None
        yield Journal(database, name)


def _connect(name: str) -> sqlite3.Connection:
    # It is opened at start-up and then used by the disk's loop alone, which does its own retrying.
    return sqlite3.connect(name, timeout=0, check_same_thread=False)


def _lock(lock: sqlite3.Connection, folder: Path) -> None:
    """SQLite's file lock works on every system, and dies with the process."""
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise SetupError(
            f"{folder}: another Rushlight is using this folder. Stop it, or choose another with --state."
        ) from None


def _prepare(database: sqlite3.Connection, name: str) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > FORMAT_VERSION:
        raise _too_new(name)
    database.execute("PRAGMA journal_mode = WAL")
    # NORMAL can lose the last commits in a power cut.
    database.execute("PRAGMA synchronous = FULL")
    if version == 0:
        database.executescript(_SCHEMA)


def _too_new(name: str) -> SetupError:
    return SetupError(
        f"{name}: written by a newer Rushlight. Upgrade, or choose another folder with --state."
    )

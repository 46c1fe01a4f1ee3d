"""Reads a journal that a daemon may be writing, and leaves its folder exactly as it was."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rushlight.device.errors import SetupError
from rushlight.device.evening.history import Entry, Kind
from rushlight.device.evening.stored import FORMAT_VERSION, JOURNAL_FILE, Unreadable, decode

# As bytes, since damage need not leave a column in UTF-8.
_ROWS = """
SELECT CAST(kind AS BLOB), CAST(events AS BLOB), CAST(recorded_at AS BLOB) FROM entries ORDER BY number
"""
_ATTEMPTS = 5


class _Columns(NamedTuple):
    kind: bytes
    events: bytes
    recorded_at: bytes


@dataclass(frozen=True)
class Row:
    entry: Entry
    day: date | None = None
    """By the gadget's clock, which may have been wrong."""
    damaged: bool = False
    """`entry` is then an empty stand-in, so that a later undo still takes back the right step."""


@dataclass
class StoredEvening:
    number: int
    columns: list[_Columns] = field(default_factory=list)
    cut_short: bool = False
    """The file cannot be read any further, so later evenings may be missing too."""

    def rows(self) -> list[Row]:
        """Raises `TooNew`."""
        return [*map(_row, self.columns), *[Row(Entry(Kind.STEP), damaged=True)] * self.cut_short]


def stored_evenings(folder: Path) -> list[StoredEvening]:
    """At least one, the oldest first, as they stood at one instant."""
    path = folder / JOURNAL_FILE
    try:
        evenings = _read_steadily(path)
    except (FileNotFoundError, NotADirectoryError):
        raise SetupError(f"{folder}: there is no journal here. Name its folder with --state.") from None
    except OSError as error:
        raise SetupError(f"{path}: cannot be read ({error.strerror}). Read it as its owner.") from None
    except sqlite3.Error as error:
        raise SetupError(f"{path}: cannot be read as a journal ({error}). Check --state.") from None
    if not evenings:
        raise SetupError(f"{path}: holds no evening. Check --state.")
    return evenings


def _read_steadily(path: Path) -> list[StoredEvening]:
    """Again, if a daemon started or stopped meanwhile: no lock holds it off."""
    for _ in range(_ATTEMPTS - 1):
        before = _stamp(path)
        with suppress(sqlite3.Error):
            evenings = _read(path)
            if _stamp(path) == before:
                return evenings
    return _read(path)


def _stamp(path: Path) -> tuple[int, bool, bool]:
    return path.stat().st_mtime_ns, _beside(path, "wal").exists(), _beside(path, "shm").exists()


def _beside(path: Path, suffix: str) -> Path:
    return Path(f"{path.resolve()}-{suffix}")


def _read(path: Path) -> list[StoredEvening]:
    evenings: list[StoredEvening] = []
    with _opened(path) as database:
        if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
            raise SetupError(f"{path}: written by a newer Rushlight. Upgrade to read it.")
        try:
            for values in database.execute(_ROWS):
                columns = _Columns(*(value or b"" for value in values))
                if columns.kind == Kind.NEW_EVENING.encode() or not evenings:
                    evenings.append(StoredEvening(len(evenings) + 1))
                evenings[-1].columns.append(columns)
        except sqlite3.DatabaseError:
            if not evenings:
                raise
            evenings[-1].cut_short = True
    return evenings


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    """`mode=ro` is not enough: it creates a missing log and index, and writes to an index that it finds."""
    with ExitStack() as stack:
        if not _beside(path, "wal").exists():
            options = "mode=ro&immutable=1"
        elif _beside(path, "shm").exists():
            options = "mode=ro&readonly_shm=1"
        else:
            # A backup. Its log can be read only where an index may be built.
            copy = Path(stack.enter_context(TemporaryDirectory())) / JOURNAL_FILE
            shutil.copyfile(_beside(path, "wal"), _beside(copy, "wal"))
            path, options = shutil.copyfile(path, copy), "mode=ro"
        yield stack.enter_context(closing(sqlite3.connect(f"{path.resolve().as_uri()}?{options}", uri=True)))


def _row(columns: _Columns) -> Row:
    kind, day = columns.kind.decode(errors="replace"), _day(columns.recorded_at)
    try:
        return Row(decode(kind, columns.events), day)
    except Unreadable:
        return Row(Entry(Kind(kind) if kind in list(Kind) else Kind.STEP), day, damaged=True)


def _day(recorded_at: bytes) -> date | None:
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromisoformat(recorded_at.decode()).astimezone().date()
    return None

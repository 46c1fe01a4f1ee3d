"""Reads a journal that a daemon may be writing, and leaves its folder exactly as it was."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from rushlight.device.errors import SetupError
from rushlight.device.evening.journal.database import SELECT_ROWS
from rushlight.device.evening.journal.history import Entry, EntryKind
from rushlight.device.evening.journal.rows import FORMAT_VERSION, JOURNAL_FILE, Row, Unreadable, decode

_STARTS = "SELECT number FROM entries WHERE kind = 'new-evening'"
_ATTEMPTS = 5


@dataclass(frozen=True)
class Record:
    entry: Entry
    day: date | None = None
    """By the gadget's clock, which may have been wrong."""
    damaged: bool = False
    """`entry` is then an empty stand-in, so that a later undo still takes back the right step."""


@dataclass
class StoredEvening:
    number: int
    rows: list[Row] = field(default_factory=list)

    def records(self) -> list[Record]:
        """Raises `TooNew`."""
        return [_record(row) for row in self.rows]


def stored_evenings(folder: Path) -> list[StoredEvening]:
    """At least one, the oldest first, as they stood at one instant."""
    path = folder / JOURNAL_FILE
    try:
        evenings = _read_steadily(path)
    except (FileNotFoundError, NotADirectoryError):
        raise SetupError(f"{folder}: there is no journal here. Name its folder with --state.") from None
    except OSError as error:
        raise SetupError(f"{path}: cannot be read ({error.strerror}). Read it as its owner.") from None
    except UnicodeError:
        raise SetupError(f"{path}: too damaged to read. Start Rushlight on it, to recover it.") from None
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
    with _opened(path) as database:
        database.text_factory = lambda raw: raw.decode(errors="replace")
        database.execute("BEGIN")
        if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
            raise SetupError(f"{path}: written by a newer Rushlight. Upgrade to read it.")
        try:
            rows = list(map(Row._make, database.execute(f"{SELECT_ROWS} ORDER BY number")))
        except sqlite3.DatabaseError:
            if not (rows := _round_the_damage(database)):
                raise
    evenings: list[StoredEvening] = []
    for row in _with_gaps_marked(rows):
        if row.begins_an_evening or not evenings:
            evenings.append(StoredEvening(len(evenings) + 1))
        evenings[-1].rows.append(row)
    return evenings


def _round_the_damage(database: sqlite3.Connection) -> list[Row]:
    """A ruined page ends a query, so come at it from both ends and from the start of each evening."""

    def reach(query: str, *values: int) -> Iterator[Any]:
        with suppress(sqlite3.DatabaseError):
            yield from database.execute(query, values)

    last = list(reach(f"{SELECT_ROWS} ORDER BY number DESC"))
    found = {row[0]: Row._make(row) for row in (*reach(f"{SELECT_ROWS} ORDER BY number"), *last)}
    for (start,) in reach(_STARTS):
        if isinstance(start, int) and start not in found:
            found[start] = _stand_in(start, EntryKind.NEW_EVENING)
            found |= {row[0]: Row._make(row) for row in reach(f"{SELECT_ROWS} WHERE number >= ?", start)}
    end = [_stand_in(max(found) + 1)] if found and not last else []
    return [*(found[number] for number in sorted(found)), *end]


def _with_gaps_marked(rows: list[Row]) -> Iterator[Row]:
    expected = rows[0].number if rows else 0
    for row in rows:
        if row.number != expected:
            yield _stand_in(expected)
        yield row
        expected = row.number + 1


def _stand_in(number: int, kind: EntryKind = EntryKind.STEP) -> Row:
    return Row(number, kind.value, "", "", 0)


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


def _record(row: Row) -> Record:
    day = _day(row.recorded_at)
    if row.is_intact:
        with suppress(Unreadable):
            return Record(decode(row.kind, row.events), day)
    return Record(
        Entry(EntryKind(row.kind) if row.kind in list(EntryKind) else EntryKind.STEP), day, damaged=True
    )


def _day(recorded_at: str) -> date | None:
    with suppress(ValueError, TypeError, OverflowError, OSError):
        return datetime.fromisoformat(recorded_at).astimezone().date()
    return None

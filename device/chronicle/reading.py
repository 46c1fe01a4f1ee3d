"""Reads a journal that a daemon may be writing, and leaves its folder exactly as it was."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import date, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from rushlight.device.errors import SetupError
from rushlight.device.evening.history import Entry, Kind
from rushlight.device.evening.stored import FORMAT_VERSION, JOURNAL_FILE, TooNew, Unreadable, decode

_ROWS = """
SELECT CAST(kind AS BLOB), CAST(events AS BLOB), CAST(recorded_at AS BLOB) FROM entries ORDER BY number
"""
_PATIENCE_SECONDS = 5


@dataclass(frozen=True)
class Row:
    entry: Entry
    day: date | None
    """By the gadget's clock, which may have been wrong."""
    damaged: bool = False
    """`entry` is then an empty stand-in, so that a later undo still takes back the right step."""


@dataclass
class StoredEvening:
    number: int
    rows: list[Row] = field(default_factory=list)
    too_new: bool = False
    cut_short: bool = False
    """The file cannot be read any further, so later evenings may be missing too."""


def stored_evenings(folder: Path) -> Iterator[StoredEvening]:
    """The oldest first, as they stood at one instant."""
    path = folder / JOURNAL_FILE
    evening = StoredEvening(1)
    try:
        with _opened(path) as database:
            if database.execute("PRAGMA user_version").fetchone()[0] > FORMAT_VERSION:
                raise SetupError(f"{path}: written by a newer Rushlight. Upgrade to read it.")
            for columns in database.execute(_ROWS):
                row, too_new = _row(*(column or b"" for column in columns))
                if row.entry.kind is Kind.NEW_EVENING and evening.rows:
                    yield evening
                    evening = StoredEvening(evening.number + 1)
                evening.rows.append(row)
                evening.too_new |= too_new
    except (FileNotFoundError, NotADirectoryError):
        raise SetupError(f"{folder}: there is no journal here. Name its folder with --state.") from None
    except OSError as error:
        raise SetupError(f"{path}: cannot be read ({error.strerror}). Check who owns it.") from None
    except sqlite3.Error as error:
        if not evening.rows:
            raise SetupError(f"{path}: cannot be read as a journal ({error}). Check --state.") from None
        evening.cut_short = True
    if not evening.rows:
        raise SetupError(f"{path}: holds no evening. Check --state.")
    yield evening


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    """`mode=ro` is not enough: it creates a missing log and index, and writes to an index that it finds."""
    path.stat()
    log, index = Path(f"{path}-wal"), Path(f"{path}-shm")
    with ExitStack() as stack:
        if not log.exists():
            # No daemon has it open. One that starts now writes to a log, and not to this file.
            options = "immutable=1"
        elif index.exists():
            options = "mode=ro&readonly_shm=1"
        else:
            # A backup. Its log can be read only where an index may be built.
            scratch = stack.enter_context(TemporaryDirectory())
            shutil.copy(log, scratch)
            path, options = Path(shutil.copy(path, scratch)), "mode=ro"
        address = f"{path.absolute().as_uri()}?{options}"
        yield stack.enter_context(closing(sqlite3.connect(address, _PATIENCE_SECONDS, uri=True)))


def _row(kind: bytes, events: bytes, recorded_at: bytes) -> tuple[Row, bool]:
    """And whether a newer release wrote it."""
    name, day = kind.decode(errors="replace"), _day(recorded_at)
    try:
        return Row(decode(name, events), day), False
    except (Unreadable, TooNew) as trouble:
        stand_in = Entry(Kind(name) if name in list(Kind) else Kind.STEP)
        return Row(stand_in, day, damaged=True), isinstance(trouble, TooNew)


def _day(recorded_at: bytes) -> date | None:
    with suppress(ValueError, OverflowError, OSError):
        return datetime.fromisoformat(recorded_at.decode()).astimezone().date()
    return None

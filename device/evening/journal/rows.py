"""How a journal spells its events. docs/journal.md describes the format."""

import time
import zlib
from collections.abc import Iterable, Sequence
from importlib import import_module
from pkgutil import walk_packages
from typing import Any, NamedTuple

import msgspec

from rushlight import rules
from rushlight.device.evening.journal.history import Entry, EntryKind
from rushlight.device.evening.journal.upgrade import upgraded
from rushlight.rules.engine import EVENT_TYPES, Event

FORMAT_VERSION = 1
JOURNAL_FILE = "journal.sqlite3"

# An event registers itself when its module is loaded, and a journal may hold any of them.
for _module in walk_packages(rules.__path__, f"{rules.__name__}."):
    import_module(_module.name)


class Unreadable(Exception):
    """A row is damaged. It has no message, which could quote a secret."""


class TooNew(Exception):
    """A newer release wrote this."""


class Row(NamedTuple):
    number: int
    kind: str
    events: str
    recorded_at: str
    checksum: int

    @property
    def is_intact(self) -> bool:
        """SQLite checks its own structure, but would hand back a damaged number as if it were sound."""
        return tuple(map(type, self)) == (int, str, str, str, int) and self == self.numbered(self.number)

    @property
    def begins_an_evening(self) -> bool:
        return self.kind == EntryKind.NEW_EVENING

    def numbered(self, number: int) -> "Row":
        checksum = zlib.crc32(f"{number} {self.kind} {self.events}".encode())
        return Row(number, self.kind, self.events, self.recorded_at, checksum)


def rows_of(entries: Iterable[Entry], first_number: int) -> list[Row]:
    now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
    return [
        Row(0, entry.kind.value, encode(entry.events), now, 0).numbered(number)
        for number, entry in enumerate(entries, first_number)
    ]


def unbroken(rows: Iterable[Row]) -> list[Row]:
    """Each evening as far as its first missing or damaged row, after which the rest would not add up."""
    kept: list[Row] = []
    for row in rows:
        if row.is_intact and (row.begins_an_evening or (kept and row.number == kept[-1].number + 1)):
            kept.append(row)
    return kept


def latest_evening(rows: Sequence[Row]) -> list[Row]:
    start = max((index for index, row in enumerate(rows) if row.begins_an_evening), default=0)
    return list(rows[start:])


def encode(events: Sequence[Event]) -> str:
    return msgspec.json.encode([(event.stored_as, event) for event in events]).decode()


def decode(kind: str, events: str | bytes) -> Entry:
    """The entry in one row."""
    try:
        pairs = msgspec.json.decode(events, type=list[tuple[str, dict[str, Any]]])
        decoded = tuple(msgspec.convert(fields, EVENT_TYPES[name]) for name, fields in upgraded(pairs))
        return Entry(EntryKind(kind), decoded)
    except (msgspec.MsgspecError, ValueError, TypeError, RecursionError):
        raise Unreadable from None
    except KeyError:
        raise TooNew from None

"""How a journal spells its events. docs/journal.md describes the format."""

from collections.abc import Sequence

import msgspec

from rushlight.device.evening.history import Entry, Kind
from rushlight.rules.catalogue import EVENT_TYPES
from rushlight.rules.core import Event

FORMAT_VERSION = 1
JOURNAL_FILE = "journal.sqlite3"


class Unreadable(Exception):
    """A row is damaged. It has no message, which could quote a secret."""


class TooNew(Exception):
    """A newer release wrote this."""


def encode(events: Sequence[Event]) -> str:
    return msgspec.json.encode([(event.stored_as, event) for event in events]).decode()


def decode(kind: str, events: str | bytes) -> Entry:
    """The entry in one row."""
    try:
        pairs = msgspec.json.decode(events, type=list[tuple[str, msgspec.Raw]])
        decoded = tuple(msgspec.json.decode(fields, type=EVENT_TYPES[name]) for name, fields in pairs)
        return Entry(Kind(kind), decoded)
    except (msgspec.MsgspecError, ValueError, TypeError, RecursionError):
        raise Unreadable from None
    except KeyError:
        raise TooNew from None

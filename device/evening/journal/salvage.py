"""Finds a journal's rows by reading its pages one at a time, which works when SQLite has given up on it.

SQLite's own `.recover` is not in Python's sqlite3. The layout is at https://sqlite.org/fileformat2.html.
Anything here may be rubbish, so a row is believed only if its checksum holds.
"""

import struct
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import pairwise

from rushlight.device.evening.journal.history import EntryKind
from rushlight.device.evening.journal.rows import Row

PAGE_SIZE = 4096

SQLITE_MARK, USER_VERSION = b"SQLite format 3\0", slice(60, 64)
_TABLE_LEAF, _TABLE_BRANCH, _INDEX_LEAF = b"\x0d", b"\x05", b"\x0a"
_LOG_HEADER, _FRAME_HEADER = 32, 24
_FRAME = _FRAME_HEADER + PAGE_SIZE
# How much of a long record stays on its leaf. The rest goes to a chain of overflow pages.
_MOST_LOCAL, _LEAST_LOCAL = PAGE_SIZE - 35, (PAGE_SIZE - 12) * 32 // 255 - 23
_INTEGER_SIZES = {0: 0, 1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_FIRST_TEXT_TYPE = 13
_RUBBISH = (LookupError, ValueError, TypeError)


def salvage(database: bytes, log: bytes) -> list[Row]:
    """Every intact row in a database or its write-ahead log, in order."""
    return [row for row in remains(database, log) if row.is_intact]


def remains(database: bytes, log: bytes) -> list[Row]:
    """The damaged rows too, and a stand-in for each lost one that another page speaks of."""
    pages = _pages(database, log)
    latest = dict(pages)
    found = [row for _, page in pages for row in _traces(page, latest)]
    found.sort(key=lambda row: (row.number, row.is_intact, row.begins_an_evening, bool(row.events)))
    return list({row.number: row for row in found}.values())


def stand_in(number: int, kind: EntryKind = EntryKind.STEP) -> Row:
    return Row(number, kind.value, "", "", 0)


def committed(log: bytes) -> bytes:
    """The log as far as its last whole commit. What follows is half written, rolled back or stale."""
    salt = log[16:24]
    starts = range(_LOG_HEADER, len(log) - _FRAME + 1, _FRAME)
    ends = [at + _FRAME for at in starts if any(log[at + 4 : at + 8]) and log[at + 8 : at + 16] == salt]
    commits = reversed(list(pairwise([_LOG_HEADER, *ends])))
    return log[: next((end for start, end in commits if _is_whole(log, start, end)), 0)]


def format_of(database: bytes, log: bytes) -> int:
    """Its `user_version`, or 0 if that is ruined. A number of more than one byte is taken for rubbish."""
    header = dict(_pages(database[:PAGE_SIZE], log)).get(1, b"")
    version = int.from_bytes(header[USER_VERSION])
    return version if header.startswith(SQLITE_MARK) and version <= 0xFF else 0


def commits_after(number: int, log: bytes) -> int:
    """Roughly how many commits in the log go beyond row `number`."""
    ends, end = set(), 0
    for _, page, ends_a_commit in _frames(log):
        if page.startswith(_TABLE_LEAF):
            with suppress(*_RUBBISH):
                _, at = _varint(page, _cells(page)[-1])
                end = max(end, _varint(page, at)[0])
        if ends_a_commit:
            ends.add(end)
            end = 0
    return sum(end > number for end in ends)


def _pages(database: bytes, log: bytes) -> list[tuple[int, bytes]]:
    pages = (database[start : start + PAGE_SIZE] for start in range(0, len(database), PAGE_SIZE))
    return [*enumerate(pages, 1), *((number, page) for number, page, _ in _frames(log))]


def _frames(log: bytes) -> Iterator[tuple[int, bytes, bool]]:
    for start in range(_LOG_HEADER + _FRAME_HEADER, len(log), _FRAME):
        header = log[start - _FRAME_HEADER : start]
        yield int.from_bytes(header[:4]), log[start : start + PAGE_SIZE], any(header[4:8])


def _is_whole(log: bytes, start: int, end: int) -> bool:
    """Each frame's checksum carries on from the one before, and the first from the log's header."""
    a, b = struct.unpack_from(">II", log, 24 if start == _LOG_HEADER else start - PAGE_SIZE - 8)
    for at in range(start, end, _FRAME):
        summed = log[at : at + 8] + log[at + _FRAME_HEADER : at + _FRAME]
        for x, y in struct.iter_unpack(">II" if log[3] & 1 else "<II", summed):
            a = (a + x + b) & 0xFFFFFFFF
            b = (b + y + a) & 0xFFFFFFFF
    return (a, b) == struct.unpack_from(">II", log, end - PAGE_SIZE - 8)


def _cells(page: bytes) -> list[int]:
    first = 12 if page.startswith(_TABLE_BRANCH) else 8
    count = min(int.from_bytes(page[3:5]), PAGE_SIZE // 2)
    return [int.from_bytes(page[at : at + 2]) for at in range(first, first + 2 * count, 2)]


def _traces(page: bytes, pages: Mapping[int, bytes]) -> Iterator[Row]:
    cells = _cells(page)
    for index, cell in enumerate(cells, 1):
        with suppress(*_RUBBISH):
            if page.startswith(_TABLE_LEAF) and (row := _row(page, cell, pages)).kind in list(EntryKind):
                yield row
                if row.is_intact and index < len(cells):
                    yield stand_in(row.number + 1)
            elif page.startswith(_TABLE_BRANCH) and len(cells) < PAGE_SIZE // 2:
                # Each key is the last row of a leaf that has another after it.
                yield stand_in(_varint(page, cell + 4)[0] + 1)
            elif page.startswith(_INDEX_LEAF):
                # The index of evenings holds each first row's number twice.
                number, again = _columns(page[cell + 1 :])
                if number == again:
                    yield stand_in(int(number), EntryKind.NEW_EVENING)


def _row(page: bytes, cell: int, pages: Mapping[int, bytes]) -> Row:
    size, at = _varint(page, cell)
    number, at = _varint(page, at)
    local = size
    if size > _MOST_LOCAL:
        local = _LEAST_LOCAL + (size - _LEAST_LOCAL) % (PAGE_SIZE - 4)
        local = local if local <= _MOST_LOCAL else _LEAST_LOCAL
    record, following = bytearray(page[at : at + local]), page[at + local : at + local + 4]
    visited = set()
    while len(record) < size and following not in visited:
        visited.add(following)
        overflow = pages[int.from_bytes(following)]
        following = overflow[:4]
        record += overflow[4:]
    # The first column is the number, which the record leaves empty.
    _, kind, events, recorded_at, checksum = _columns(bytes(record))
    return Row(number, str(kind), str(events), str(recorded_at), int(checksum))


def _columns(record: bytes) -> Iterator[int | str]:
    start, at = _varint(record, 0)
    types_end = start
    while at < types_end:
        serial_type, at = _varint(record, at)
        if serial_type in (8, 9):
            yield serial_type - 8
            continue
        is_text = serial_type >= _FIRST_TEXT_TYPE
        size = (serial_type - _FIRST_TEXT_TYPE) // 2 if is_text else _INTEGER_SIZES[serial_type]
        value = record[start : start + size]
        yield value.decode(errors="replace") if is_text else int.from_bytes(value, signed=True)
        start += size


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number, and where it ends. No number in a journal needs the ninth byte that the format allows."""
    value = 0
    for end, byte in enumerate(data[at : at + 8], at + 1):
        value = value << 7 | byte & 0x7F
        if byte < 0x80:
            return value, end
    raise ValueError

"""Finds the rows in a database that SQLite has given up on, by reading its pages one at a time.

SQLite's own `.recover` is not in Python's sqlite3. The layout is at https://sqlite.org/fileformat2.html.
Anything here may be rubbish, so a row counts only if its checksum holds.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from rushlight.device.evening.journal.rows import Row

PAGE_SIZE = 4096

SQLITE_MARK, USER_VERSION = b"SQLite format 3\0", slice(60, 64)
_TABLE_LEAF = 0x0D
_LOG_HEADER, _FRAME_HEADER = 32, 24
# How much of a long record stays on its leaf. The rest goes to a chain of overflow pages.
_MOST_LOCAL, _LEAST_LOCAL = PAGE_SIZE - 35, (PAGE_SIZE - 12) * 32 // 255 - 23
_INTEGER_SIZES = {0: 0, 1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_FIRST_TEXT_TYPE = 13
_RUBBISH = (LookupError, ValueError, TypeError)


def salvage(database: bytes, log: bytes) -> list[Row]:
    """Every intact row in a database or its write-ahead log, in order."""
    pages = _pages(database, log)
    latest = dict(pages)
    rows: dict[int, Row] = {}
    for _, page in pages:
        for cell in _cells(page):
            with suppress(*_RUBBISH):
                if (row := _row(page, cell, latest)).is_intact:
                    rows[row.number] = row
    return [rows[number] for number in sorted(rows)]


def format_of(database: bytes, log: bytes) -> int:
    """Its `user_version`, or 0 if that is ruined. A number of more than one byte is taken for rubbish."""
    header = dict(_pages(database[:PAGE_SIZE], log)).get(1, b"")
    version = int.from_bytes(header[USER_VERSION])
    return version if header.startswith(SQLITE_MARK) and version <= 0xFF else 0


def commits_after(number: int, log: bytes) -> int:
    """Roughly how many commits in the log go beyond row `number`."""
    ends, end = set(), 0
    for _, page, ends_a_commit in _frames(log):
        with suppress(*_RUBBISH):
            _, at = _varint(page, _cell_at(page, _cells_in(page) - 1))
            end = max(end, _varint(page, at)[0])
        if ends_a_commit:
            ends.add(end)
            end = 0
    return sum(end > number for end in ends)


def _pages(database: bytes, log: bytes) -> list[tuple[int, bytes]]:
    pages = (database[start : start + PAGE_SIZE] for start in range(0, len(database), PAGE_SIZE))
    return [*enumerate(pages, 1), *((number, page) for number, page, _ in _frames(log))]


def _frames(log: bytes) -> Iterator[tuple[int, bytes, bool]]:
    for start in range(_LOG_HEADER + _FRAME_HEADER, len(log), _FRAME_HEADER + PAGE_SIZE):
        header = log[start - _FRAME_HEADER : start]
        yield int.from_bytes(header[:4]), log[start : start + PAGE_SIZE], any(header[4:8])


def _cells_in(page: bytes) -> int:
    return int.from_bytes(page[3:5]) if page[:1] == bytes([_TABLE_LEAF]) else 0


def _cell_at(page: bytes, index: int) -> int:
    if index < 0:
        raise IndexError
    return int.from_bytes(page[8 + 2 * index : 10 + 2 * index])


def _cells(page: bytes) -> list[int]:
    return [_cell_at(page, index) for index in range(min(_cells_in(page), PAGE_SIZE // 2))]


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

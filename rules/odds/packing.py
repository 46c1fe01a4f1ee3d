"""A row of counts in one long integer.

Moving the row along is then a shift, and convolving two rows is one multiplication, both at the speed of C.
"""

from collections.abc import Iterable

BITS = 128
"""For each count. One that outgrew them would spill into the next."""
_BYTES = BITS // 8


def pack(counts: Iterable[int]) -> int:
    return int.from_bytes(b"".join(count.to_bytes(_BYTES, "little") for count in counts), "little")


def unpack(row: int, length: int) -> list[int]:
    """Its first `length` counts."""
    raw = (row & (1 << BITS * length) - 1).to_bytes(_BYTES * length, "little")
    return [int.from_bytes(raw[at : at + _BYTES], "little") for at in range(0, len(raw), _BYTES)]


def count_at(row: int, index: int) -> int:
    return row >> BITS * index & (1 << BITS) - 1

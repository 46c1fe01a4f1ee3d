"""Keeps the console from taking its own words for commands.

A host's port echoes until a program sets it up, and under `cat` it echoes for good.
"""

import re
from collections import deque
from itertools import pairwise

from rushlight.device.inputs.console.grammar import LONGEST_LINE
from rushlight.device.inputs.console.line_editor import ERASE_LINE, PROMPT

_REMEMBERED = 1000
_LINE_END = re.compile(rb"[\r\n]")
# A host may echo a backspace as ^H.
_PROMPTS = re.compile(rb"(?:[> \x08]|\^H)*")
_NEVER_A_COMMAND = (b"* ", b"- ", b"error: ", b"{")


class EchoFilter:
    """Lets everything through until the console's words come back. Then it sifts whole lines."""

    def __init__(self) -> None:
        self._sent: deque[int] = deque(maxlen=_REMEMBERED)
        """A hash for each line, as JSON's are long."""
        self._line_out = self._line_in = b""
        self._undecided: deque[bytes] = deque()
        self._echoing = False
        self._in_doubt = False
        """Whether the host may have stopped echoing, as it soon does if a program has just opened it."""
        self._asked = False

    def note_sent(self, data: bytes) -> None:
        lines, self._line_out = _cut(self._line_out + data)
        self._sent.extend(_mark(line) for line in map(_bare, lines) if line)

    def typed(self, data: bytes) -> bytes:
        """As much of what has arrived as is known not to be an echo."""
        begun = self._line_in
        lines, self._line_in = _cut(begun + data)
        only_a_prompt = self._line_in == PROMPT.encode()
        erasure = b""
        if not self._echoing:
            if not (only_a_prompt or any(self._is_surely_ours(_bare(line)) for line in lines)):
                return data
            self._echoing = True
            if begun:
                # It has reached the editor, where an echoed return would send it.
                erasure, lines = ERASE_LINE.encode(), lines[1:]
        self._undecided.extend(filter(None, map(_bare, lines)))
        self._in_doubt = not (self._asked and only_a_prompt and not self._undecided)
        return erasure + self._sifted()

    def settle(self) -> bytes:
        """Nothing more is coming. Returns the lines that were waiting on what would follow them."""
        waiting, self._undecided = self._undecided, deque()
        if self._echoing and _bare(self._line_in).startswith(tuple(map(bytes.strip, _NEVER_A_COMMAND))):
            # The echo stopped in the middle of a reply.
            self._line_in = b""
            return b""
        return b"".join(line + b"\r" for line in waiting)

    def wants_a_prompt(self) -> bool:
        """Once settled. If the prompt that is then sent does not come back, the host has stopped echoing."""
        self._asked = self._in_doubt and not _bare(self._line_in)
        if self._asked:
            self._echoing, self._in_doubt, self._line_in = False, False, b""
        return self._asked

    def _sifted(self) -> bytes:
        """A line such as `tick` was sent as it was typed. It is an echo if its reply comes after it."""
        typed = b""
        while self._undecided:
            line = self._undecided.popleft()
            if line == b"ok" or self._is_surely_ours(line):
                continue
            if _mark(line) in self._sent:
                if not self._undecided:
                    self._undecided.append(line)
                    break
                if (_mark(line), _mark(self._undecided[0])) in pairwise(self._sent):
                    continue
            typed += line + b"\r"
        return typed

    def _is_surely_ours(self, line: bytes) -> bool:
        return line.startswith(_NEVER_A_COMMAND) and _mark(line) in self._sent


def _cut(data: bytes) -> tuple[list[bytes], bytes]:
    """The whole lines, and enough of the rest to see that it is too long."""
    *lines, rest = _LINE_END.split(data)
    return lines, rest[: 4 * LONGEST_LINE]


def _bare(line: bytes) -> bytes:
    return _PROMPTS.sub(b"", line, count=1)


def _mark(line: bytes) -> int:
    return hash(line.replace(b"^H", b"\b")[:LONGEST_LINE])

"""Edits a line on any terminal. It sends only text, backspaces and returns: no escape code, and no bell."""

import codecs
import re
import unicodedata
from collections import deque

from rushlight.device.inputs.console.grammar import LONGEST_LINE

PROMPT = "> "
_NARROWEST_TERMINAL = 80
_REMEMBERED = 100
# A whole key, or as much of an escape sequence as has arrived. One that runs on is line noise.
_ESCAPE = re.compile(r"\x1b(\[\[|\[[0-9;]{0,8}|O)?")
_BACKSPACES = ("\b", "\x7f")
_UP, _DOWN, _RIGHT, _LEFT = ((f"\x1b[{letter}", f"\x1bO{letter}") for letter in "ABCD")
_HOME = ("\x01", "\x1b[H", "\x1bOH", "\x1b[1~", "\x1b[7~")
_END = ("\x05", "\x1b[F", "\x1bOF", "\x1b[4~", "\x1b[8~", "\x1bOw")
ERASE_LINE = "\x15"
_DELETE, _ERASE_WORD, _ABANDON = "\x1b[3~", "\x17", ("\x03", ERASE_LINE)


class Keys:
    """Turns bytes into keys, however they are cut up. Every kind of line ending is one newline."""

    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        self._escape = ""
        self._last = ""

    def of(self, data: bytes) -> list[str]:
        return [key for letter in self._decoder.decode(data) if (key := self._take(letter))]

    def _take(self, letter: str) -> str | None:
        last, self._last = self._last, letter
        escape, self._escape = self._escape, ""
        if letter == "\x1b":
            self._escape = letter
        elif _ESCAPE.fullmatch(escape + letter):
            self._escape = escape + letter
        elif len(escape) > 1 and letter >= " ":
            return escape + letter
        elif (last, letter) != ("\r", "\n"):
            return {"\r": "\n", "\t": " "}.get(letter, letter)
        return None


class LineEditor:
    """Each method returns what the terminal should be sent."""

    def __init__(self) -> None:
        self._text = ""
        self._cursor = 0
        self._history: deque[str] = deque(maxlen=_REMEMBERED)
        self._recalled = 0
        self._draft = ""

    @property
    def text(self) -> str:
        return self._text

    def press(self, key: str) -> str:
        before, after = self._text[: self._cursor], self._text[self._cursor :]
        if len(key) == 1 and unicodedata.category(key) != "Cc":
            # One letter past the limit is kept, so that the line is refused rather than cut short.
            return self._show(before + key, after) if len(self._text) <= LONGEST_LINE else ""
        if key in _UP + _DOWN:
            return self._recall(self._recalled + (1 if key in _UP else -1))
        if len(self._text) > LONGEST_LINE and key not in _ABANDON:
            return ""
        return self._show(*_edited(key, before, after))

    def finish(self) -> str:
        """Returns the line itself, and starts another."""
        line, self._text, self._cursor, self._recalled = self._text, "", 0, 0
        if line.strip() and line not in list(self._history)[-1:]:
            self._history.append(line)
        return line

    def hide(self) -> str:
        width = _width(PROMPT + self._text)
        # A line that has wrapped is out of a return's reach.
        return f"\r{' ' * width}\r" if width < _NARROWEST_TERMINAL else "\r\n"

    def redraw(self) -> str:
        return PROMPT + self._text + "\b" * _width(self._text[self._cursor :])

    def _recall(self, lines_back: int) -> str:
        if not 0 <= lines_back <= len(self._history):
            return ""
        if not self._recalled:
            self._draft = self._text
        self._recalled = lines_back
        return self._show(self._history[-lines_back] if lines_back else self._draft, "")

    def _show(self, before: str, after: str) -> str:
        old, old_cursor, new = self._text, self._cursor, before + after
        self._text, self._cursor = new, len(before)
        if old_cursor == len(old) and before.startswith(old) and not after:
            return before[len(old) :]
        same = next((at for at, (was, now) in enumerate(zip(old, new, strict=False)) if was != now), len(old))
        same = min(same, old_cursor, len(before))
        spare = max(0, _width(old) - _width(new))
        return "\b" * _width(old[same:old_cursor]) + new[same:] + " " * spare + "\b" * (spare + _width(after))


def _edited(key: str, before: str, after: str) -> tuple[str, str]:
    """What stands on each side of the cursor afterwards."""
    edits = {
        _BACKSPACES: (before[:-1], after),
        (_DELETE,): (before, after[1:]),
        (_ERASE_WORD,): (before[: before.rstrip().rfind(" ") + 1], after),
        _ABANDON: ("", ""),
        _LEFT: (before[:-1], before[-1:] + after),
        _RIGHT: (before + after[:1], after[1:]),
        _HOME: ("", before + after),
        _END: (before + after, ""),
    }
    return next((edit for keys, edit in edits.items() if key in keys), (before, after))


def _width(text: str) -> int:
    visible = (letter for letter in text if unicodedata.category(letter) not in ("Mn", "Me", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in visible)

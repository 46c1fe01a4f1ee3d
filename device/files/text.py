"""Reads text however Notepad, TextEdit or a shell saved it."""

import codecs
import re
from pathlib import Path

from rushlight.device.errors import SetupError

LARGEST_FILE = 1024 * 1024
UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise SetupError(f"{path}: cannot be read ({error.strerror}). Check the name.") from None
    return as_text(raw, str(path))


def as_text(raw: bytes, name: str) -> str:
    if len(raw) > LARGEST_FILE:
        raise SetupError(f"{name}: larger than 1 MB. Check that this is the right file.")
    text = decode(raw)
    if "\0" in text or text.startswith("{\\rtf"):
        raise SetupError(f"{name}: not a plain text file. Save it as plain text.")
    return text


def decode(raw: bytes) -> str:
    """The text, with every line ending made a newline."""
    if raw.startswith(UTF16_MARKS):
        text = raw.decode("utf-16", errors="replace")
    else:
        try:
            text = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = raw.decode("cp1252", errors="replace")
    return re.sub(r"\r\n?", "\n", text)

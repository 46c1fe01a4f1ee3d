"""Plays a file of lines on the emulated gadget."""

from collections.abc import Iterable, Iterator
from io import BufferedReader

import click

from rushlight.device.files.text import LARGEST_FILE, UTF16_MARKS, decode
from rushlight.device.testing import Gadget, Refusal, SetupError


def lines_of_stream(stream: BufferedReader) -> Iterator[str]:
    """Each line as it arrives, so that a program can hold a conversation through a pipe."""
    # UTF-16 cannot be cut into lines before it is decoded.
    read = stream.read if stream.peek(2).startswith(UTF16_MARKS) else stream.readline
    while chunk := read(LARGEST_FILE + 1):
        if len(chunk) > LARGEST_FILE:
            raise SetupError("standard input: more than 1 MB in one piece. Check that this is a script.")
        yield from decode(chunk).removesuffix("\n").split("\n")


def play_script(gadget: Gadget, lines: Iterable[str], name: str, *, keep_going: bool) -> bool:
    """Whether every line was accepted."""
    accepted = True
    for number, line in enumerate(lines, 1):
        try:
            if reply := gadget.send(line):
                click.echo(reply)
        except Refusal as refusal:
            click.echo(f"error: line {number}: {refusal} ({name})", err=True)
            accepted = False
            if not keep_going:
                break
    return accepted

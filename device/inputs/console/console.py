"""Carries out a line of text, and says what came of it."""

from collections.abc import Sequence

from rushlight.device.daemon.desk import Desk
from rushlight.device.evening.actions import COMMAND_LINES
from rushlight.device.evening.actions.arguments import optional, text
from rushlight.device.inputs.console.desk_lines import desk_lines
from rushlight.device.inputs.console.grammar import (
    Line,
    listed,
    parse,
    require_sound,
    split_words,
    unknown_verb,
)
from rushlight.rules.engine import Command

_EXAMPLE_WIDTH = 32


class Console:
    """It is the Keeper's, so its replies tell secrets. Use it from the table's loop."""

    def __init__(self, desk: Desk, more_lines: Sequence[Line] = ()) -> None:
        self._desk = desk
        self.lines = (
            *COMMAND_LINES,
            *desk_lines(desk),
            Line("help", self._help, [optional(text("verb", "COMMAND"))], about="Explain the commands."),
            *more_lines,
        )

    def run(self, line: str) -> list[str]:
        """The reply's lines. Raises `Refusal`, having changed nothing."""
        require_sound(line)
        return self.run_words(split_words(line))

    def run_words(self, words: Sequence[str]) -> list[str]:
        if not words:
            return []
        declared, values = parse(words, self.lines, self._desk.evening.table)
        reply = declared.run(**values)
        return self.play(reply) if isinstance(reply, Command) else list(reply or ())

    def play(self, command: Command) -> list[str]:
        return listed(self._desk.evening.play(command, by_keeper=True).sentences())

    def _help(self, verb: str | None = None) -> list[str]:
        if verb is None:
            examples = [f"{line.verb} {line.example}" for line in self.lines]
            listing = [
                f"{example:{_EXAMPLE_WIDTH}} {line.about}"
                for example, line in zip(examples, self.lines, strict=True)
            ]
            return [*listing, "For all of a command's options: help COMMAND"]
        lines = [line for line in self.lines if line.verb.split()[0] == verb.casefold()]
        if not lines:
            raise unknown_verb(verb, self.lines)
        return [
            said
            for line in lines
            for said in (line.usage, f"  {line.about}", f"  For example: {line.verb} {line.example}".rstrip())
        ]

"""Carries out a line of text, and says what came of it."""

import json
from collections.abc import Sequence

from rushlight.device.console.grammar import Line, listed, parse, split_words, unknown_verb
from rushlight.device.console.lines import COMMAND_LINES
from rushlight.device.console.parts import optional, text
from rushlight.device.console.state import state_of
from rushlight.device.daemon import Daemon
from rushlight.rules.core import Command

_EXAMPLE_WIDTH = 32


class Console:
    """It is the Keeper's, so its replies tell secrets."""

    def __init__(self, daemon: Daemon, more_lines: Sequence[Line] = ()) -> None:
        self._daemon = daemon
        evening = daemon.evening
        self.lines = (
            *COMMAND_LINES,
            Line("undo", lambda: listed([f"Undone: {evening.undo().gist()}"]), about="Take back a command."),
            Line("redo", lambda: listed([f"Redone: {evening.redo().gist()}"]), about="Take back an undo."),
            Line(
                "state", lambda: [json.dumps(state_of(evening.table))], about="The table, as a line of JSON."
            ),
            Line("help", self._help, [optional(text("verb", "COMMAND"))], about="Explain the commands."),
            *more_lines,
        )

    def run(self, line: str) -> list[str]:
        """The reply's lines. Raises `Refusal`, having changed nothing."""
        words = split_words(line)
        if not words:
            return []
        declared, values = parse(words, self.lines, self._daemon.evening.table)
        reply = declared.run(**values)
        if not isinstance(reply, Command):
            return list(reply or ())
        self._daemon.presenter.on_stage(lambda stage: stage.pace_next(wait=False))
        return listed(self._daemon.evening.play(reply).sentences())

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

"""Reads the arguments of a phone's request. Each comes under its own name, so none can pass for a keyword."""

from collections import deque
from collections.abc import Mapping
from contextlib import suppress

from rushlight.device.errors import quoted, suggest
from rushlight.device.evening.actions.action import Action
from rushlight.device.evening.actions.arguments import Argument, Count, Flag
from rushlight.device.inputs.console.grammar import require_sound
from rushlight.rules.state.refusal import Refusal
from rushlight.rules.state.table import Table

Given = Mapping[str, str | int | bool | list[str | int] | None]


def read_named(action: Action, given: Given, table: Table) -> dict[str, object]:
    """An argument that is null or false counts as left out."""
    arguments = {argument.name: argument for argument in action.arguments}
    values = {}
    for name, value in given.items():
        if name not in arguments:
            raise Refusal(f"{action.verb} takes no {quoted(name)}", suggest(name, arguments))
        if value is not None and value is not False:
            values[name] = _value(arguments[name], value, table)
    for name, argument in arguments.items():
        if argument.required and argument.count is not Count.ANY and name not in values:
            raise Refusal(f"{action.verb} needs {name}", f"give it as {argument.usage}")
    return values


def _value(argument: Argument, given: str | int | list[str | int], table: Table) -> object:
    if given is True:
        if isinstance(argument, Flag):
            return True
        raise Refusal(f"{argument.name} cannot be true", f"give it as {argument.usage}")
    words, values = deque(map(str, given if isinstance(given, list) else [given])), []
    require_sound(" ".join(words))
    with suppress(IndexError):
        while words:
            values.append(argument.read(words, table))
        if argument.count is Count.ONE and len(values) == 1:
            return values[0]
        if argument.count is not Count.ONE and (values or argument.count is not Count.SEVERAL):
            return tuple(values)
    raise Refusal(f"That is too few or too many for {argument.name}", f"give it as {argument.usage}")

"""The findings, laid out for a terminal."""

import textwrap
from collections import Counter
from collections.abc import Iterator

import click

from rushlight.device.tools.doctor.examination import Results
from rushlight.device.tools.doctor.facts.findings import CheckResult, Verdict, counted
from rushlight.device.tools.doctor.facts.machine import NOT_ALLOWED

_COLOURS = {Verdict.OK: "green", Verdict.WARNING: "yellow", Verdict.FAILURE: "red"}
_VERDICT_WIDTH, _NAME_WIDTH = 6, 14
_MARGIN = " " * (_VERDICT_WIDTH + _NAME_WIDTH)
_WIDTH = 80


def wrapped(text: str, margin: str = "") -> list[str]:
    """A path is never broken, so that it can be copied."""
    return textwrap.wrap(
        text,
        _WIDTH,
        initial_indent=margin,
        subsequent_indent=margin,
        break_long_words=False,
        break_on_hyphens=False,
    )


def report(results: Results) -> Iterator[str]:
    unchecked: dict[str, list[str]] = {}
    for name, finding in results:
        if finding.verdict is Verdict.UNCHECKED:
            unchecked.setdefault(finding.text, []).append(name)
        else:
            yield from _lines(name, finding)
    for reason, names in unchecked.items():
        commands = ("sudo rushlight doctor",) if reason == NOT_ALLOWED else ()
        text = f"{', '.join(names)} cannot be checked {reason}."
        yield from _lines("Left out", CheckResult(Verdict.UNCHECKED, text, commands))
    yield ""
    yield _summary(Counter(finding.verdict for _, finding in results))


def _lines(name: str, finding: CheckResult) -> Iterator[str]:
    first, *rest = wrapped(finding.text, _MARGIN)
    verdict = click.style(finding.verdict.ljust(_VERDICT_WIDTH), fg=_COLOURS.get(finding.verdict))
    yield verdict + name.ljust(_NAME_WIDTH) + first.lstrip()
    yield from rest
    for command in finding.commands:
        yield f"{_MARGIN}  {click.style(command, bold=True)}"


def _summary(verdicts: Counter[Verdict]) -> str:
    counts = (
        f"{counted(verdicts[Verdict.FAILURE], 'failure')}, {counted(verdicts[Verdict.WARNING], 'warning')}"
    )
    unchecked = f", {verdicts[Verdict.UNCHECKED]} not checked" if verdicts[Verdict.UNCHECKED] else ""
    return f"{counts}{unchecked}.".capitalize()

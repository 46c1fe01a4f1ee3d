"""The long fuzzing run. Each case has a process of its own, under a cap on CPU time and memory."""

import multiprocessing
import resource
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import click

from trials.floods import flood, floods
from trials.readers import READERS, case, feed
from trials.toml_cases import crowded_scenario

_CPU_SECONDS = 10
_MEMORY = 512 * 2**20
_HUNG_SECONDS = 300
_FINDINGS = Path("build/fuzz")


class Verdict(NamedTuple):
    outcome: str
    """accepted, refused or fault."""
    detail: str = ""
    seconds: float = 0.0


class _OutOfTime(BaseException):
    """Not an `Exception`, which the gadget would survive."""


def _out_of_time(number, frame):
    raise _OutOfTime


def _capped(reader, data, scratch, verdicts):
    tempfile.tempdir = scratch
    signal.signal(signal.SIGXCPU, _out_of_time)
    signal.alarm(_HUNG_SECONDS)
    # The soft limit gives a traceback. The hard one ends code in C, which hears no signal.
    resource.setrlimit(resource.RLIMIT_CPU, (_CPU_SECONDS, _CPU_SECONDS + 2))
    resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    try:
        outcome, detail = "accepted" if feed(reader, data) else "refused", ""
    except BaseException as error:
        places = traceback.format_tb(error.__traceback__)[-4:]
        outcome, detail = "fault", f"{''.join(places)}{ascii(error)[:200]}"
    verdicts.send(Verdict(outcome, detail, time.process_time()))


def judge(reader, data):
    forking = multiprocessing.get_context("fork")
    receiver, sender = forking.Pipe(duplex=False)
    with receiver, tempfile.TemporaryDirectory(prefix="rushlight-fuzz-") as scratch:
        child = forking.Process(target=_capped, args=(reader, data, scratch, sender))
        child.start()
        sender.close()
        try:
            return receiver.recv()
        except EOFError:
            child.join()
            return Verdict("fault", f"ended by signal {-child.exitcode}", _CPU_SECONDS)
        finally:
            child.join()


def _cases(reader, seed, count, with_floods):
    for number, (place, construct) in enumerate(floods(reader) if with_floods else ()):
        yield f"{reader}-flood-{number}", flood(reader, place, construct)
    if with_floods and reader == "scenario":
        yield from ((f"{reader}-crowded-{slips}", crowded_scenario(slips)) for slips in (0, 1))
    for number in range(count):
        yield f"{reader}-{seed}-{number}", case(reader, seed, number)


@click.command()
@click.argument("readers", nargs=-1, type=click.Choice(READERS))
@click.option("--cases", default=300, show_default=True, help="Random cases for each reader.")
@click.option("--seed", default=1, show_default=True)
@click.option("--floods/--no-floods", "with_floods", default=True)
@click.option("--replay", type=click.Path(exists=True, path_type=Path), help="A case that was kept.")
def main(readers, cases, seed, with_floods, replay):
    if replay:
        verdict = judge(replay.name.partition("-")[0], replay.read_bytes())
        click.echo(verdict.detail or verdict.outcome)
        sys.exit(verdict.outcome == "fault")
    # Every child inherits the fonts and the odds that this loads.
    feed("console", b"")
    faults = 0
    for reader in readers or READERS:
        tally, slowest = Counter(), (0.0, "")
        for name, data in _cases(reader, seed, cases, with_floods):
            verdict = judge(reader, data)
            tally[verdict.outcome] += 1
            slowest = max(slowest, (verdict.seconds, name))
            if verdict.outcome == "fault":
                _FINDINGS.mkdir(parents=True, exist_ok=True)
                (_FINDINGS / name).write_bytes(data)
                click.echo(f"FAULT, kept as {_FINDINGS / name}\n{verdict.detail}\n")
        faults += tally["fault"]
        click.echo(
            f"{reader}: {tally.total():,} cases, {tally['accepted']:,} accepted, {tally['fault']} faults; "
            f"the slowest, {slowest[1]}, took {slowest[0]:.1f} s"
        )
    sys.exit(faults > 0)


if __name__ == "__main__":
    main()

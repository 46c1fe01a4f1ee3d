"""What each edition may tell. All that follows sees only what is kept here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from rushlight.device.tools.chronicle.replay import Beat, Happening
from rushlight.rules.darkness.countdown import CountdownCorrected, CountdownRefilled, CountdownRolled
from rushlight.rules.engine import PublicEvent


class Edition(StrEnum):
    KEEPER = "keeper"
    PLAYERS = "players"


def edited(beats: Sequence[Beat], edition: Edition) -> list[Beat]:
    """A step with nothing left to tell is dropped, so that not even its place in the order shows."""
    kept = _for_the_keeper(beats) if edition is Edition.KEEPER else _for_the_players(beats)
    return [beat for beat in kept if beat.happenings or beat.lost]


def _for_the_keeper(beats: Sequence[Beat]) -> Iterator[Beat]:
    for beat in beats:
        told = (
            replace(each, told_countdowns=frozenset(range(len(each.after.groups))))
            for each in beat.happenings
        )
        yield replace(beat, happenings=tuple(told))


def _for_the_players(beats: Sequence[Beat]) -> Iterator[Beat]:
    # A row that is lost may have taken an encounter back, and its Countdown would then still be running.
    whole = not any(beat.lost for beat in beats)
    standing = [each for beat in beats if not beat.undone for each in beat.happenings]
    ended = iter(_ended_countdowns(standing))
    for beat in beats:
        told = (
            replace(each, told_countdowns=next(ended)) if whole and not beat.undone else each
            for each in beat.happenings
        )
        known = tuple(filter(_players_may_know, told))
        heard = beat.noise and any(isinstance(each.event, CountdownRolled) for each in known)
        yield replace(beat, happenings=known, noise=heard)


def _players_may_know(happening: Happening) -> bool:
    if isinstance(happening.event, CountdownRolled | CountdownCorrected):
        return happening.event.group in happening.told_countdowns
    return isinstance(happening.event, PublicEvent)


@dataclass(eq=False)
class _Run:
    """A Countdown, from one encounter to the next."""

    tied_to: "_Run | None" = None

    @property
    def knot(self) -> "_Run":
        run = self
        while run.tied_to:
            run = run.tied_to
        return run


def _ended_countdowns(happenings: Sequence[Happening]) -> list[frozenset[int]]:
    """For each happening, the groups whose Countdown at that time has no bearing on any that still runs.

    A split copies a Countdown and a merge keeps the lowest, so one group's rolls would tell of another's.
    Those that were running at either are tied together, and stay secret until the last of them has ended.
    """
    runs = [_Run()]
    runs_at: list[list[_Run]] = []
    for happening in happenings:
        if isinstance(happening.event, CountdownRefilled):
            runs = [_Run() if group == happening.event.group else run for group, run in enumerate(runs)]
        elif len(happening.after.groups) != len(runs):
            knot = _Run()
            for old in {run.knot for run in runs}:
                old.tied_to = knot
            runs = [knot] * len(happening.after.groups)
        runs_at.append(runs)
    running = {run.knot for run in runs}
    return [frozenset(group for group, run in enumerate(then) if run.knot not in running) for then in runs_at]

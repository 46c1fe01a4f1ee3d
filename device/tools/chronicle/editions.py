"""What each edition may tell. All that follows sees only what is kept here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from rushlight.device.tools.chronicle.reading import Record
from rushlight.device.tools.chronicle.replay import PUBLIC_ROLLS, Beat, Happening
from rushlight.rules.darkness.antagonists import Revealed
from rushlight.rules.darkness.countdown import CountdownCorrected, CountdownRefilled, CountdownRolled
from rushlight.rules.darkness.opposed import Opposed
from rushlight.rules.darkness.places import PlaceEntered
from rushlight.rules.darkness.stocks import StockSet
from rushlight.rules.darkness.ticks import TimePassed
from rushlight.rules.engine import PublicEvent
from rushlight.rules.state.table import Table, new_table

_DISCLOSURES = (PlaceEntered, Revealed, StockSet)


class Edition(StrEnum):
    KEEPER = "keeper"
    PLAYERS = "players"


def vouched_for(records: Sequence[Record], edition: Edition) -> Sequence[Record]:
    """Lost rows may have taken any earlier step back, so the players hear nothing that it disclosed."""
    if edition is Edition.KEEPER:
        return records
    last_gap = max((at for at, record in enumerate(records) if record.damaged), default=0)
    return [*map(_without_disclosures, records[:last_gap]), *records[last_gap:]]


def _without_disclosures(record: Record) -> Record:
    events = tuple(event for event in record.entry.events if not isinstance(event, _DISCLOSURES))
    return replace(record, entry=replace(record.entry, events=events))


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
    table = new_table()
    for beat in beats:
        if beat.undone:
            yield replace(beat, happenings=_fit_to_strike_through(beat, table), noise=False)
            continue
        table = beat.happenings[-1].after if beat.happenings else table
        told = (replace(each, told_countdowns=next(ended)) if whole else each for each in beat.happenings)
        known = tuple(filter(_players_may_know, told))
        heard = beat.noise and any(isinstance(each.event, CountdownRolled) for each in known)
        yield replace(beat, happenings=known, noise=heard)


def _fit_to_strike_through(beat: Beat, standing: Table) -> tuple[Happening, ...]:
    """Dice and Ticks alone. Whatever else was taken back is a secret again, even a character's name."""
    known = {player.name for player in standing.players}
    return tuple(
        each
        for each in beat.happenings
        if isinstance(each.event, (TimePassed, *PUBLIC_ROLLS))
        and all(each.before.player(seat).name in known for seat in _seats_named(each))
    )


def _seats_named(happening: Happening) -> Sequence[int]:
    match event := happening.event:
        case TimePassed(groups=(group,)) if happening.before.groups[1:]:
            return happening.before.groups[group].seats
        case Opposed():
            return [side.seat for side in event.sides]
    return [event.seat] if hasattr(event, "seat") else []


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
            # Halving the way keeps many splits and merges from making one long chain.
            run.tied_to = run.tied_to.tied_to or run.tied_to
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

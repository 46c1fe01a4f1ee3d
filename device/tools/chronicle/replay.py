"""Plays a stored evening again, keeping the steps that were taken back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date

from rushlight.device.evening.journal.history import EntryKind, History
from rushlight.device.tools.chronicle.reading import Record
from rushlight.device.wording.sentences import tell
from rushlight.rules.cthulhu_dark.actions import Acted, FailureDieRolled
from rushlight.rules.cthulhu_dark.insanity import InsanityRolled, KnowledgeSuppressed
from rushlight.rules.darkness.opposed import Opposed
from rushlight.rules.darkness.pools import PoolRolled
from rushlight.rules.darkness.success import Tried
from rushlight.rules.darkness.ticks import NoiseMade
from rushlight.rules.engine import Event, PlayStarted, apply
from rushlight.rules.provenance import DiceLoaded, HouseRulesNoted
from rushlight.rules.real_dice import RolledByHand
from rushlight.rules.state.refusal import Refusal
from rushlight.rules.state.settings import MOST_DICE, Settings
from rushlight.rules.state.table import Countdown, Table, new_table

UNROLLED = MOST_DICE + 1
"""Stands for the first Countdown's size until it is rolled. That is a house rule, and may change."""

PUBLIC_ROLLS = (Acted, FailureDieRolled, InsanityRolled, KnowledgeSuppressed, Opposed, PoolRolled, Tried)

_NOTES = (DiceLoaded, HouseRulesNoted, NoiseMade, RolledByHand)
"""They describe their step, and are no part of the story."""

_DOES_NOT_FIT = (Refusal, LookupError, ValueError, StopIteration)
"""What an event raises on a table that lacks what an earlier, damaged step put there."""


@dataclass(frozen=True)
class Happening:
    event: Event
    before: Table
    after: Table
    rules: Settings | None
    """None in an evening that the first release stored."""
    told_countdowns: frozenset[int] = frozenset()
    """The groups of `after` whose Countdown this edition may tell."""


@dataclass(frozen=True)
class Beat:
    """One step of the evening."""

    happenings: tuple[Happening, ...] = ()
    by_hand: bool = False
    loaded: bool = False
    noise: bool = False
    undone: bool = False
    carried: bool = False
    """It is what the evening took over from the last."""
    lost: bool = False
    """Something happened here that cannot be read."""

    @property
    def stands(self) -> bool:
        return bool(self.happenings) and not self.undone


def replay(records: Sequence[Record]) -> list[Beat]:
    """In the order in which they were first played."""
    history = History(new_table().with_countdown(0, Countdown(UNROLLED)))
    beats: list[Beat] = []
    done: list[int] = []
    undone: list[int] = []
    rules = None
    for record in records:
        rules = next(
            (each.settings for each in record.entry.events if isinstance(each, HouseRulesNoted)), rules
        )
        kind = record.entry.kind
        if kind in (EntryKind.STEP, EntryKind.NEW_EVENING):
            beat = _beat(record, replace(history.table, settings=rules or Settings()), rules)
            history.enter(replace(record.entry, events=()) if beat.lost else record.entry)
            done += [len(beats)] * (kind is EntryKind.STEP)
            undone.clear()
            beats.append(beat)
            continue
        source, target = (done, undone) if kind is EntryKind.UNDO else (undone, done)
        if record.damaged or not source:
            beats.append(Beat(lost=True))
        if source:
            history.enter(record.entry)
            target.append(source.pop())
            beats[target[-1]] = replace(beats[target[-1]], undone=kind is EntryKind.UNDO)
    return beats


def day_of(records: Sequence[Record]) -> date | None:
    """When play began, which may be weeks after the Keeper asked for a new evening."""
    began = (record for record in records if PlayStarted() in record.entry.events)
    return next(began, records[0]).day


def _beat(record: Record, table: Table, rules: Settings | None) -> Beat:
    events, happenings = record.entry.events, []
    try:
        tell(table, events)
    except _DOES_NOT_FIT:
        return Beat(lost=True)
    for event in (each for each in events if not isinstance(each, _NOTES)):
        happenings.append(Happening(event, table, table := apply(table, event), rules))
    return Beat(
        tuple(happenings),
        by_hand=RolledByHand() in events,
        loaded=DiceLoaded() in events,
        noise=NoiseMade() in events,
        carried=record.entry.kind is EntryKind.NEW_EVENING,
        lost=record.damaged,
    )

"""The Countdown, set against what the party was doing."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from rushlight.device.tools.chronicle.lines import Line, Passage, RollKind, Tone
from rushlight.device.tools.chronicle.replay import UNROLLED, Beat, Happening
from rushlight.device.tools.chronicle.wording import all_of, whose
from rushlight.rules.darkness.countdown import CountdownCorrected, CountdownRefilled, CountdownRolled
from rushlight.rules.darkness.party import GroupsMerged
from rushlight.rules.darkness.ticks import EncounterSprung, TimePassed
from rushlight.rules.state.messages import Message, Words, _, listed, ngettext
from rushlight.rules.state.player import Pool

Course = tuple[tuple[int, int | None], ...]
"""Each value, with the moment from which it held. None where there is nothing to tell."""

_MOVES = (CountdownRolled, CountdownCorrected, EncounterSprung)
_MOST_DEEDS = 4


@dataclass(frozen=True)
class CountdownReading:
    when: Words
    dice: int | None
    """None if it was full, at a size that this edition never shows."""
    dread: int
    encounter: bool
    meanwhile: Words = ""


@dataclass(frozen=True)
class CountdownTold:
    courses: tuple[Course, ...]
    """One while the party is whole. They fork where it splits."""
    readings: tuple[CountdownReading, ...]


def countdown_told(beats: Sequence[Beat], passages: Sequence[Passage]) -> CountdownTold:
    """`passages` tell the `beats`, one each."""
    moments = [beat.happenings for beat in beats]
    full = _first_size(each for happenings in moments for each in happenings)
    readings: list[CountdownReading] = []
    deeds: list[list[Line]] = []
    latest: dict[int, int] = {}
    for beat, passage in zip(beats, passages, strict=True):
        for happening in beat.happenings:
            event, table = happening.event, happening.after
            if isinstance(event, _MOVES) and event.group in happening.told_countdowns:
                group = table.groups[event.group]
                latest |= dict.fromkeys(group.seats, len(readings))
                when = whose(_occasion(happening, beat), table, event.group)
                dice = full if group.countdown.dice == UNROLLED else group.countdown.dice
                readings.append(
                    CountdownReading(when, dice, group.countdown.dread, isinstance(event, EncounterSprung))
                )
                deeds.append([])
            elif isinstance(event, GroupsMerged):
                seats = [seat for seat in table.groups[event.groups[0]].seats if seat in latest]
                latest |= dict.fromkeys(seats, max((latest[seat] for seat in seats), default=0))
        if theirs := [latest[seat] for seat in _seats_concerned(beat.happenings[-1]) if seat in latest]:
            deeds[max(theirs)] += passage.lines
        if any(map(_is_untold_tick, beat.happenings)):
            latest.clear()
    if not readings:
        return CountdownTold((), ())
    track = moments[-1][-1].after.settings.track
    told = (
        replace(each, meanwhile=_meanwhile(lines, track)) for each, lines in zip(readings, deeds, strict=True)
    )
    return CountdownTold(_courses(moments, full), tuple(told))


def _first_size(happenings: Iterable[Happening]) -> int | None:
    """Not taken from the house rules: that would tell the players how a running Countdown began."""
    for happening in happenings:
        match event := happening.event:
            case CountdownRolled() if happening.before.groups[event.group].countdown.dice == UNROLLED:
                return len(event.faces)
            case CountdownRefilled():
                return event.dice
    return None


def _seats_concerned(happening: Happening) -> Sequence[int]:
    """Those of the group that it happened to, or else everyone's."""
    table, seat = happening.after, getattr(happening.event, "seat", 0)
    if table.is_taken(seat):
        return table.group_of(seat).seats
    group = getattr(happening.event, "group", None)
    return [player.seat for player in table.players] if group is None else table.groups[group].seats


def _is_untold_tick(happening: Happening) -> bool:
    """Time has passed for a Countdown that is still secret, so what follows belongs to no reading."""
    event = happening.event
    return isinstance(event, TimePassed) and not any(
        group in happening.told_countdowns or happening.after.groups[group].danger
        for group in event.groups
        if group < len(happening.after.groups)
    )


def _occasion(happening: Happening, beat: Beat) -> Message:
    if isinstance(happening.event, EncounterSprung):
        return _("An encounter")
    if isinstance(happening.event, CountdownCorrected):
        return _("Set by the Keeper")
    return _("A noise") if beat.noise else _("Tick {tick}", tick=happening.after.ticks)


def _meanwhile(lines: Sequence[Line], track: Message) -> Message:
    """The gravest of what the group did next; or else, at least, what it rolled."""
    theirs = [line for line in lines if not line.secret]
    news = [line for line in theirs if line.tone in (Tone.GRAVE, Tone.PLAIN) and not line.roll]
    gravest = sorted(news, key=lambda line: line.tone is not Tone.GRAVE)[:_MOST_DEEDS]
    deeds = [line.text for line in news if line in gravest][:_MOST_DEEDS]
    return listed([*deeds, *_rolls(theirs, track)][:_MOST_DEEDS], " ")


def _rolls(lines: Sequence[Line], track: Message) -> Iterator[Message]:
    rollers: dict[RollKind, dict[str, None]] = {}
    for line in lines:
        if line.roll and line.who:
            rollers.setdefault(line.roll.kind, {})[line.who] = None
    for kind, names in rollers.items():
        count = len(names)
        said = {
            RollKind.ACTION: ngettext("{names} acts.", "{names} act.", count),
            RollKind.SUCCESS: ngettext("{names} makes a Success roll.", "{names} make Success rolls.", count),
            RollKind.INSANITY: ngettext("{names} rolls for {track}.", "{names} roll for {track}.", count),
            RollKind.SUPPRESSION: ngettext(
                "{names} struggles to forget.", "{names} struggle to forget.", count
            ),
        }.get(kind) or ngettext("{names} rolls {pool}.", "{names} roll {pool}.", count, pool=Pool(kind))
        yield said.given(names=all_of(names), track=track)


def _courses(moments: Sequence[Sequence[Happening]], full: int | None) -> tuple[Course, ...]:
    """The nth follows the nth group, and the first while there is no such group."""
    happenings = [(moment, each) for moment, them in enumerate(moments) for each in them]
    courses = []
    for wanted in range(max(len(each.after.groups) for _moment, each in happenings)):
        course: list[tuple[int, int | None]] = []
        for moment, happening in happenings:
            groups = happening.after.groups
            group = wanted if wanted < len(groups) else 0
            dice = groups[group].countdown.dice
            value = (full if dice == UNROLLED else dice) if group in happening.told_countdowns else None
            if not course or course[-1][1] != value:
                course.append((moment, value))
            if isinstance(happening.event, EncounterSprung) and happening.event.group == group:
                course.append((moment, None))
        courses.append(tuple(course))
    return tuple(courses)

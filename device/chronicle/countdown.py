"""The Countdown, set against what the party was doing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rushlight.device.chronicle.lines import Line, Passage, RollKind, Tone
from rushlight.device.chronicle.replay import UNROLLED, Happening
from rushlight.device.chronicle.roll_lines import names_in, whose
from rushlight.device.chronicle.wording import listed
from rushlight.rules.corrections import CountdownCorrected
from rushlight.rules.darkness.countdown import CountdownRefilled, CountdownRolled
from rushlight.rules.darkness.ticks import EncounterSprung, TimePassed
from rushlight.rules.table import Table

Course = tuple[tuple[int, int | None], ...]
"""Each value, with the moment from which it held. None where there is nothing to tell."""

_MOVES = (CountdownRolled, CountdownCorrected, EncounterSprung)
_MOST_DEEDS = 4


@dataclass(frozen=True)
class Reading:
    when: str
    dice: int | None
    """None if it was full, at a size that the journal never shows."""
    dread: int
    meanwhile: str
    encounter: bool


@dataclass(frozen=True)
class CountdownTold:
    courses: tuple[Course, ...]
    """One while the party is whole. They fork where it splits."""
    readings: tuple[Reading, ...]


def countdown_told(moments: Sequence[Sequence[Happening]], passages: Sequence[Passage]) -> CountdownTold:
    """`passages` tell the `moments`, one each."""
    moves = [
        (moment, each, each.event.group)
        for moment, happenings in enumerate(moments)
        for each in happenings
        if isinstance(each.event, _MOVES) and each.event.group in each.told_countdowns
    ]
    full = _first_size([each for happenings in moments for each in happenings])
    readings = []
    for index, (moment, happening, group) in enumerate(moves):
        table = happening.after
        seats, countdown = set(table.groups[group].seats), table.groups[group].countdown
        later = (at for at, each, its in moves[index + 1 :] if seats & set(each.after.groups[its].seats))
        until = next(later, len(moments))
        lines = [line for passage in passages[moment + 1 : until] for line in passage.lines]
        encounter = isinstance(happening.event, EncounterSprung)
        readings.append(
            Reading(
                _occasion(happening, moments[moment]) + whose(table, group),
                full if countdown.dice == UNROLLED else countdown.dice,
                countdown.dread,
                _meanwhile(table, group, lines),
                encounter,
            )
        )
    return CountdownTold(_courses(moments, full) if moves else (), tuple(readings))


def _first_size(happenings: Sequence[Happening]) -> int | None:
    for happening in happenings:
        match event := happening.event:
            case CountdownRolled() if happening.before.groups[event.group].countdown.dice == UNROLLED:
                return len(event.faces)
            case CountdownRefilled():
                return event.dice
    return None


def _occasion(happening: Happening, moment: Sequence[Happening]) -> str:
    if isinstance(happening.event, EncounterSprung):
        return "An encounter"
    if isinstance(happening.event, CountdownCorrected):
        return "Set by the Keeper"
    ticked = any(isinstance(each.event, TimePassed) for each in moment)
    return f"Tick {happening.after.ticks}" if ticked else "A noise"


def _meanwhile(table: Table, group: int, lines: Sequence[Line]) -> str:
    """The gravest of what the group did next; or else, at least, what it rolled."""
    elsewhere = {player.name for player in table.players} - set(names_in(table, group))
    theirs = [line for line in lines if line.who not in elsewhere and not line.secret]
    news = [line for line in theirs if line.tone in (Tone.GRAVE, Tone.PLAIN) and not line.roll]
    gravest = sorted(news, key=lambda line: line.tone is not Tone.GRAVE)[:_MOST_DEEDS]
    deeds = [line.text for line in news if line in gravest][:_MOST_DEEDS]
    return " ".join([*deeds, *_rolls(theirs, table.settings.track)][:_MOST_DEEDS])


def _rolls(lines: Sequence[Line], track: str) -> Iterator[str]:
    rollers: dict[RollKind, dict[str, None]] = {}
    for line in lines:
        if line.roll and line.who:
            rollers.setdefault(line.roll.kind, {})[line.who] = None
    for kind, names in rollers.items():
        several = len(names) > 1
        verb, rest = {
            RollKind.ACTION: ("act", ""),
            RollKind.SUCCESS: ("make", " Success rolls" if several else " a Success roll"),
            RollKind.INSANITY: ("roll", f" for {track}"),
            RollKind.SUPPRESSION: ("struggle", " to forget"),
        }.get(kind, ("roll", f" {kind.title()}"))
        yield f"{listed(names)} {verb}{'' if several else 's'}{rest}."


def _courses(moments: Sequence[Sequence[Happening]], full: int | None) -> tuple[Course, ...]:
    """The nth follows the nth group, and the first while there is no such group."""
    happenings = [(moment, each) for moment, them in enumerate(moments) for each in them]
    courses = []
    for wanted in range(max(len(each.after.groups) for _, each in happenings)):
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

"""A line about each evening in a journal."""

from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from rushlight.device.evening.journal.rows import TooNew
from rushlight.device.tools.chronicle.editions import Edition
from rushlight.device.tools.chronicle.reading import Record, StoredEvening, stored_evenings
from rushlight.device.tools.chronicle.replay import day_of, replay
from rushlight.device.tools.chronicle.wording import listed
from rushlight.rules.characters import Renamed
from rushlight.rules.engine import PlayStarted
from rushlight.rules.game import GamePicked
from rushlight.rules.players.seating import CharacterReplaced, Joined, Left, SeatsSwapped
from rushlight.rules.state.table import new_table
from rushlight.rules.story.loading import ScenarioLoaded

# Replaying these alone keeps a journal of many evenings quick to list.
_BILLING = (CharacterReplaced, GamePicked, Joined, Left, PlayStarted, Renamed, ScenarioLoaded, SeatsSwapped)


@dataclass(frozen=True)
class Listed:
    number: int
    day: date | None
    about: str


def list_evenings(folder: Path, edition: Edition) -> list[Listed]:
    return [_listed(evening, edition) for evening in stored_evenings(folder)]


def _listed(evening: StoredEvening, edition: Edition) -> Listed:
    try:
        records = evening.records()
    except TooNew:
        return Listed(evening.number, None, "Played on a newer Rushlight")
    return Listed(evening.number, day_of(records), _about(records, edition))


def _about(records: list[Record], edition: Edition) -> str:
    beats = replay([_billing(record) for record in records])
    tables = [each.after for beat in beats if not beat.undone for each in beat.happenings]
    table = tables[-1] if tables else new_table()
    title = table.story.scenario.title if edition is Edition.KEEPER else ""
    names = [player.name for player in table.players]
    billing = [title or (str(table.game.word) if table.game else "No game"), *[listed(names)] * bool(names)]
    notes = ["not begun"] * (not table.playing) + ["damaged"] * any(beat.lost for beat in beats)
    return ", with ".join(billing) + (f" ({', '.join(notes)})" if notes else "")


def _billing(record: Record) -> Record:
    events = tuple(event for event in record.entry.events if isinstance(event, _BILLING))
    return replace(record, entry=replace(record.entry, events=events))

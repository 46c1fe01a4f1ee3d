"""A line about each evening in a journal."""

from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from rushlight.device.chronicle.editions import Edition
from rushlight.device.chronicle.reading import Row, StoredEvening, stored_evenings
from rushlight.device.chronicle.replay import day_of, replay
from rushlight.device.chronicle.wording import listed
from rushlight.device.evening.stored import TooNew
from rushlight.rules.characters import Renamed
from rushlight.rules.core import PlayStarted
from rushlight.rules.cthulhu_dark.last_scene import CharacterReplaced
from rushlight.rules.seating import GamePicked, Joined, Left, SeatsSwapped
from rushlight.rules.story.loading import ScenarioLoaded
from rushlight.rules.table import new_table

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
        rows = evening.rows()
    except TooNew:
        return Listed(evening.number, None, "Played on a newer Rushlight")
    return Listed(evening.number, day_of(rows), _about(rows, edition))


def _about(rows: list[Row], edition: Edition) -> str:
    beats = replay([_billing(row) for row in rows])
    tables = [each.after for beat in beats if not beat.undone for each in beat.happenings]
    table = tables[-1] if tables else new_table()
    title = table.story.scenario.title if edition is Edition.KEEPER else ""
    names = [player.name for player in table.players]
    billing = [title or (table.game.full_name if table.game else "No game"), *[listed(names)] * bool(names)]
    notes = ["not begun"] * (not table.playing) + ["damaged"] * any(beat.lost for beat in beats)
    return ", with ".join(billing) + (f" ({', '.join(notes)})" if notes else "")


def _billing(row: Row) -> Row:
    events = tuple(event for event in row.entry.events if isinstance(event, _BILLING))
    return replace(row, entry=replace(row.entry, events=events))

"""Cuts an evening into chapters, where its story turns."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rushlight.device.tools.chronicle.lines import Passage
from rushlight.device.tools.chronicle.replay import Beat, Happening
from rushlight.device.tools.chronicle.wording import nth
from rushlight.rules.darkness.party import PartySplit
from rushlight.rules.darkness.places import PlaceEntered
from rushlight.rules.darkness.tasks import TaskSet
from rushlight.rules.darkness.ticks import DangerChanged, EncounterSprung
from rushlight.rules.engine import PlayStarted
from rushlight.rules.state.player import Pool

_TASKS = {
    None: "A hard task",
    Pool.NERVE: "A test of Nerve",
    Pool.STAMINA: "A test of Stamina",
    Pool.LUCK: "A test of Luck",
}


@dataclass(frozen=True)
class Chapter:
    title: str
    passages: list[Passage] = field(default_factory=list)


def chapters(beats: Sequence[Beat], passages: Sequence[Passage]) -> list[Chapter]:
    told = [Chapter("The gathering")]
    encounters = 0
    for beat, passage in zip(beats, passages, strict=True):
        happenings = () if beat.undone or beat.carried else beat.happenings
        if any(isinstance(each.event, EncounterSprung) for each in happenings):
            encounters += 1
            told.append(Chapter(nth(encounters, "encounter")))
        elif title := next(filter(None, map(_turn, happenings)), None):
            told.append(Chapter(title))
        if passage.lines:
            told[-1].passages.append(passage)
        if any(map(_ends_a_last_scene, happenings)):
            told.append(Chapter("Afterwards"))
    return [chapter for chapter in told if chapter.passages]


def _turn(happening: Happening) -> str | None:
    before, after = happening.before, happening.after
    match happening.event:
        case PlayStarted() if not (before.groups[0].place or before.groups[0].danger or before.task):
            return "Into the dark"
        case PlaceEntered(place=place):
            return place.name
        case PartySplit():
            return "The party splits"
        case TaskSet(pool=pool, fresh=True):
            return _TASKS[pool]
        case DangerChanged(group=group, danger=danger) if danger != before.groups[group].danger:
            return "Danger" if danger else "A breathing space"
    if _last_scenes(happening) > 0:
        was = {player.name for player in before.players if player.in_last_scene}
        name = next(each.name for each in after.players if each.in_last_scene and each.name not in was)
        return f"{name}'s last scene"
    return None


def _ends_a_last_scene(happening: Happening) -> bool:
    return _last_scenes(happening) < 0


def _last_scenes(happening: Happening) -> int:
    """How many more are being played than before."""
    before, after = (
        sum(player.in_last_scene for player in table.players) for table in (happening.before, happening.after)
    )
    return after - before

"""Cuts an evening into chapters, where its story turns."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from rushlight.device.tools.chronicle.lines import Passage
from rushlight.device.tools.chronicle.replay import Beat, Happening
from rushlight.device.tools.chronicle.wording import ORDINALS
from rushlight.rules.darkness.party import PartySplit
from rushlight.rules.darkness.places import PlaceEntered
from rushlight.rules.darkness.tasks import TaskSet
from rushlight.rules.darkness.ticks import DangerChanged, EncounterSprung
from rushlight.rules.engine import PlayStarted
from rushlight.rules.state.messages import Words, _
from rushlight.rules.state.player import Pool

_TASKS = {
    None: _("A hard task"),
    Pool.NERVE: _("A test of Nerve"),
    Pool.STAMINA: _("A test of Stamina"),
    Pool.LUCK: _("A test of Luck"),
}


@dataclass(frozen=True)
class Chapter:
    title: Words
    passages: list[Passage] = field(default_factory=list)


def chapters(beats: Sequence[Beat], passages: Sequence[Passage]) -> list[Chapter]:
    told = [Chapter(_("The gathering"))]
    encounters = (_("The {nth} encounter", nth=nth) for nth in ORDINALS)
    for beat, passage in zip(beats, passages, strict=True):
        happenings = () if beat.undone or beat.carried else beat.happenings
        if any(isinstance(each.event, EncounterSprung) for each in happenings):
            told.append(Chapter(next(encounters, _("Yet another encounter"))))
        elif title := next(filter(None, map(_turn, happenings)), None):
            told.append(Chapter(title))
        if passage.lines:
            told[-1].passages.append(passage)
        if any(_last_scenes(each) < 0 for each in happenings):
            told.append(Chapter(_("Afterwards")))
    return [chapter for chapter in told if chapter.passages]


def _turn(happening: Happening) -> Words | None:
    before, after = happening.before, happening.after
    match happening.event:
        case PlayStarted() if not (before.groups[0].place or before.groups[0].danger or before.task):
            return _("Into the dark")
        case PlaceEntered(place=place):
            return place.name
        case PartySplit():
            return _("The party splits")
        case TaskSet(pool=pool, fresh=True):
            return _TASKS[pool]
        case DangerChanged(group=group, danger=danger) if danger != before.groups[group].danger:
            return _("Danger") if danger else _("A breathing space")
    if _last_scenes(happening) > 0:
        was = {player.name for player in before.players if player.in_last_scene}
        name = next(each.name for each in after.players if each.in_last_scene and each.name not in was)
        return _("{name}'s last scene", name=name)
    return None


def _last_scenes(happening: Happening) -> int:
    """How many more are being played than before."""
    before, after = (
        sum(player.in_last_scene for player in table.players) for table in (happening.before, happening.after)
    )
    return after - before

"""The numbers on a character's sheet that are worth a plot."""

from dataclasses import dataclass
from itertools import groupby

from rushlight.device.tools.chronicle.cast import CastMember
from rushlight.device.tools.chronicle.chronicle import Chronicle
from rushlight.rules.state.messages import Message
from rushlight.rules.state.player import INCURABLE, Pool
from rushlight.rules.state.settings import Game


@dataclass(frozen=True)
class Track:
    key: str
    label: Message
    values: dict[int, int]
    """By moment."""
    top: int

    @property
    def changes(self) -> list[int]:
        """The first value, and each that differs from the one before."""
        return [value for value, _ in groupby(self.values.values())]


def tracks_of(character: CastMember, chronicle: Chronicle) -> list[Track]:
    """All pools share a scale, so that they can be compared."""
    tracks, sheets = [], character.sheets.items()
    if Game.DARKNESS in chronicle.games:
        top = chronicle.largest_pool
        tracks += [
            Track(pool, pool.word, {at: sheet.dice_in(pool) for at, sheet in sheets}, top) for pool in Pool
        ]
    if Game.CTHULHU_DARK in chronicle.games:
        tracks.append(
            Track("insanity", chronicle.track, {at: sheet.insanity for at, sheet in sheets}, INCURABLE)
        )
    return tracks

"""What an evening is known by. The Keeper may have loaded the next one's scenario before ending it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rushlight.device.tools.chronicle.replay import PUBLIC_ROLLS, Beat
from rushlight.rules.darkness.ticks import TimePassed
from rushlight.rules.engine import PlayStarted
from rushlight.rules.game import GamePicked
from rushlight.rules.state.settings import Game
from rushlight.rules.state.table import new_table
from rushlight.rules.story.loading import ScenarioLoaded

PLAY = (PlayStarted, TimePassed, *PUBLIC_ROLLS)
"""As opposed to setting up."""


@dataclass(frozen=True)
class Billing:
    scenario: str
    """The title of the one under which most was played."""
    games: frozenset[Game]
    """Each of the two that was played at any time."""
    last_game: Game | None


def billing_of(beats: Sequence[Beat]) -> Billing:
    """An evening that has not begun is known by what is ready for it."""
    stood = [each for beat in beats if beat.stands for each in beat.happenings]
    played = [beat.happenings[-1].after for beat in beats if _is_play(beat)]
    tables = played or [stood[-1].after if stood else new_table()]
    titles = Counter(table.story.scenario.title for table in tables)
    picked = (each.event.game for each in reversed(stood) if isinstance(each.event, GamePicked))
    return Billing(
        max(titles, key=lambda title: (titles[title], bool(title))),
        frozenset(
            game for game in (Game.CTHULHU_DARK, Game.DARKNESS) if any(each.plays(game) for each in tables)
        ),
        next(picked, None),
    )


def without_next_time(beats: Sequence[Beat]) -> list[Beat]:
    """A scenario that is loaded once play is over brings its game and its supplies to another evening."""
    end = max((at + 1 for at, beat in enumerate(beats) if _is_play(beat)), default=len(beats))
    return [*beats[:end], *map(_only_any_loading, beats[end:])]


def _only_any_loading(beat: Beat) -> Beat:
    loading = tuple(each for each in beat.happenings if isinstance(each.event, ScenarioLoaded))
    return replace(beat, happenings=loading) if loading and beat.stands else beat


def _is_play(beat: Beat) -> bool:
    return beat.stands and any(isinstance(each.event, PLAY) for each in beat.happenings)

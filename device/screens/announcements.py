"""Which card tells the players of each public event."""

from collections.abc import Sequence

from rushlight.device.screens.cards.board import BoardCard
from rushlight.device.screens.cards.card import Card
from rushlight.device.screens.cards.notices import EncounterCard, Notice
from rushlight.device.screens.cards.results import InsanityResults, PoolResults, TryResults
from rushlight.device.screens.names import name_of
from rushlight.rules.core import PublicEvent
from rushlight.rules.cthulhu_dark.actions import Acted, FailureDieRolled
from rushlight.rules.cthulhu_dark.insanity import InsanityRolled, KnowledgeSuppressed
from rushlight.rules.cthulhu_dark.last_scene import CharacterReplaced, PlayedOnMad
from rushlight.rules.darkness.pools import PoolRolled
from rushlight.rules.darkness.success import Tried
from rushlight.rules.darkness.ticks import DangerChanged, EncounterSprung, TimePassed
from rushlight.rules.public_view import PublicView
from rushlight.rules.seating import GamePicked, Joined

TIME_PASSES = Notice("TIME PASSES")


def card_for(events: Sequence[PublicEvent], view: PublicView) -> Card | None:
    """One command gets one card, for the last of its events that has any."""
    cards = (_roll_card(event, view) or _notice(event, view) for event in reversed(events))
    return next(filter(None, cards), None)


def _roll_card(event: PublicEvent, view: PublicView) -> Card | None:
    match event:
        case PoolRolled():
            return PoolResults((event,))
        case Tried():
            return TryResults((event,))
        case InsanityRolled() | KnowledgeSuppressed():
            return InsanityResults((event,))
        case Acted() | FailureDieRolled():
            return BoardCard(view.board)
    return None


def _notice(event: PublicEvent, view: PublicView) -> Card | None:
    match event:
        case EncounterSprung():
            return EncounterCard()
        case DangerChanged(danger=danger):
            return Notice("DANGER" if danger else "AT EASE")
        case TimePassed(rest=rest):
            return Notice("YOU REST", "A die back in each pool") if rest else TIME_PASSES
        case GamePicked(game=game) if not view.untouched:
            return Notice(game.full_name)
        case Joined(seat=seat) if not view.untouched:
            return Notice(name_of(view.player(seat)), "joins the table")
        case CharacterReplaced(seat=seat):
            return Notice(name_of(view.player(seat)), "takes a new character")
        case PlayedOnMad(seat=seat):
            return Notice(name_of(view.player(seat)), "plays on, mad")
    return None

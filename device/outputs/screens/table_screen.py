"""The table screen: decides which card is up. Nothing secret is ever handed to it."""

from collections.abc import Collection, Hashable
from typing import Any

from rushlight.device.evening.change import Source
from rushlight.device.evening.feeds import PublicChange, PublicNews, Standing, SteadyFlames, Unsaved
from rushlight.device.evening.journal.history import EntryKind
from rushlight.device.evening.prompts import (
    Announcement,
    BoardState,
    InHand,
    KeptPresses,
    Menu,
    NextCharacter,
    Refused,
    SeatPressed,
    Terms,
)
from rushlight.device.outputs.screens.announcements import UNDONE_OR_REDONE, breaks_a_tie, cards_for
from rushlight.device.outputs.screens.card_queue import CardQueue
from rushlight.device.outputs.screens.cards.board import BoardCard
from rushlight.device.outputs.screens.cards.card import Card, Scene, draw_call
from rushlight.device.outputs.screens.cards.character_sheet import SheetCard
from rushlight.device.outputs.screens.cards.notices import Aside, Notice, RefusalCard, Report
from rushlight.device.outputs.screens.cards.overview import Overview
from rushlight.device.outputs.screens.cards.results import Results
from rushlight.device.outputs.screens.cards.seating import Seating
from rushlight.device.outputs.screens.cards.task import TaskBars
from rushlight.device.outputs.screens.display import Display
from rushlight.device.outputs.screens.drawing.canvas import Canvas
from rushlight.device.outputs.screens.standing_cards import StandingCards
from rushlight.device.switch_names import TABLE_SCREEN
from rushlight.hardware.clock import Loop
from rushlight.hardware.displays.oled import Panels
from rushlight.rules.cthulhu_dark.actions import Acted
from rushlight.rules.state.messages import _
from rushlight.rules.views.public import PublicView

_CONTRAST = 0xCF
_BEFORE_A_SUMMONS = 6.0
"""How long results stay up while the table is waiting for somebody."""
_TYPED = {Source.SERIAL, Source.REMOTE}
_BURST_SECONDS = 0.1
"""Lines that come this fast are a program's, which has its replies. Only the last is for the table."""


class TableScreen:
    """A round is the rolls that are shown together: those made since a key was last armed."""

    def __init__(self, panels: Panels, loop: Loop, view: PublicView, far_side: Collection[int]) -> None:
        self.display = Display(panels, TABLE_SCREEN, loop, self._draw, _CONTRAST)
        self.cards = CardQueue(loop, self.display.invalidate)
        self._loop = loop
        self._standing = StandingCards(view)
        self._far_side = frozenset(far_side)
        self._round: dict[Hashable, Card] = {}
        self._last_rolls: dict[int, Card] = {}
        self._typed: tuple[Card | None, float] = (None, 0)
        """The last card that a typed line put up, and when."""

    def hear(self, news: PublicNews) -> None:
        match news:
            case PublicChange():
                self._on_change(news)
            case Menu():
                self.cards.show_menu(news.page)
            case Unsaved():
                self.display.mark_unsaved(news.unsaved)
            case SeatPressed():
                self._on_button(news.seat)
            case Refused():
                self._show(RefusalCard(news), news.source)
            case Announcement():
                self.cards.show(Report(news.title, news.text))
            case SteadyFlames():
                pass
            case _:
                self._on_standing(news)
        self.display.invalidate()

    def _on_standing(self, news: Standing) -> None:
        new_round = isinstance(news, InHand) and news.round != self._standing.hand.round
        self._standing.hear(news)
        if new_round:
            self._round.clear()
            self.cards.discard(RefusalCard)
        if (new_round and self._standing.hand.roll) or _is_asked_for(news):
            self.cards.make_way()

    def _on_button(self, seat: int) -> None:
        if not self._standing.view.is_taken(seat):
            self.cards.show(Notice(_("SEAT {seat}", seat=seat), _("Hold the button to join")), wait=True)
            return
        top = self.cards.top
        page = top.page + 1 if isinstance(top, SheetCard) and top.seat == seat else 0
        self.cards.show(SheetCard(seat, page, self._last_rolls.get(seat)))

    def _on_change(self, change: PublicChange) -> None:
        before, view = self._standing.view, change.view
        self._standing.see(view)
        typed, typed_at = self._typed
        if (
            change.source in _TYPED
            and self.cards.top is typed
            and self._loop.now() - typed_at < _BURST_SECONDS
        ):
            self.cards.count_as_read()
        if change.moves_people or change.kind is EntryKind.NEW_EVENING:
            self._last_rolls.clear()
        if change.kind is EntryKind.STEP:
            self._announce(change, before)
        else:
            self._travel(change, before)

    def _announce(self, change: PublicChange, before: PublicView) -> None:
        view, cards = change.view, cards_for(change.events, change.view)
        first = cards[0] if cards else None
        if first and first.seats:
            self._last_rolls |= dict.fromkeys(_rollers(change, first), first)
        elif isinstance(first, Aside):
            if isinstance(self.cards.top, BoardCard):
                self._start_over()
        elif first or view != before:
            self._start_over()
        quiet = isinstance(self._current(), Overview | TaskBars | Seating | Aside)
        if first and (quiet or not isinstance(first, Aside)):
            self._show(first, change.source)
        for card in cards[1:]:
            self.cards.show_next(card)
        if breaks_a_tie(change.events, before):
            self.cards.show_next(BoardCard(view))

    def _travel(self, change: PublicChange, before: PublicView) -> None:
        """An undo, a redo or a new evening."""
        untrue = frozenset(fact for card in cards_for(change.undone, before) for fact in card.facts)
        self._last_rolls = {seat: card for seat, card in self._last_rolls.items() if not card.facts & untrue}
        if change.kind is EntryKind.NEW_EVENING:
            self.cards.discard()
        else:
            self.cards.revise(lambda card: card.without(untrue))
        self._start_over()
        if change.kind in UNDONE_OR_REDONE:
            self.cards.show(Notice(UNDONE_OR_REDONE[change.kind]))

    def _start_over(self) -> None:
        """The table changed in a way that may have made the cards untrue."""
        self._round.clear()
        self.cards.make_way()

    def _show(self, card: Card, source: Source) -> None:
        """A player's card waits only if it would hide somebody else's result of the same round."""
        top = self.cards.top
        if top is None:
            self._round.clear()
        own = top is not None and bool(card.seats) and top.seats <= card.seats
        if source is Source.KEYS and own and not self._round:
            self.cards.count_as_read()  # They have pressed a key since, and so moved on.
        crossed = source is Source.KEYS and bool(self._round and card.seats) and not own
        card = self._gathered(card)
        self.cards.show(card, wait=crossed or source is Source.KEPT_PRESS)
        if source in _TYPED:
            self._typed = (card, self._loop.now())
        if card.seats and self._standing.waits_for_somebody:
            self.cards.cut_short(_BEFORE_A_SUMMONS)

    def _gathered(self, card: Card) -> Card:
        earlier: Any = self._round.get(card.topic)
        if earlier and isinstance(card, Results):
            card = card.after(earlier)
        if card.seats:
            self._round[card.topic] = card
        return card

    def _current(self) -> Card:
        return self.cards.face_up or self._standing.card()

    def _draw(self, canvas: Canvas) -> None:
        card = self._current()
        scene = Scene(self._standing.view, self._standing.call_beneath(card))
        card.draw(canvas, scene)
        if scene.call:
            draw_call(canvas, scene.call)
        readers = {card.seat} if isinstance(card, SheetCard) else card.seats
        if readers and readers <= self._far_side:
            canvas.turn_round()


def _is_asked_for(news: Standing) -> bool:
    """Whether somebody has just put up a prompt, and is looking for it."""
    match news:
        case Terms():
            return news != Terms()
        case BoardState():
            return news.die_waits
        case KeptPresses():
            return bool(news.rolls)
        case NextCharacter():
            return news.seat is not None
    return False


def _rollers(change: PublicChange, card: Card) -> Collection[int]:
    """A board also shows rolls that were made earlier."""
    return [event.seat for event in change.events if isinstance(event, Acted)] or card.seats

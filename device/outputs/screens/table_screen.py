"""The table screen: decides which card is up. Nothing secret is ever handed to it."""

from collections.abc import Collection, Hashable
from typing import Any

from rushlight.device.evening.change import Source
from rushlight.device.evening.feeds import PublicChange, PublicNews, Unsaved
from rushlight.device.evening.journal.history import EntryKind
from rushlight.device.evening.prompts import (
    Announcement,
    GameUnderKnob,
    InHand,
    Menu,
    NextCharacter,
    Refused,
    SeatPressed,
)
from rushlight.device.outputs.screens.announcements import UNDONE_OR_REDONE, breaks_a_tie, card_for
from rushlight.device.outputs.screens.card_queue import CardQueue
from rushlight.device.outputs.screens.cards.armed import ArmedCard, armed_card
from rushlight.device.outputs.screens.cards.board import BoardCard
from rushlight.device.outputs.screens.cards.card import Card, Scene
from rushlight.device.outputs.screens.cards.character_sheet import SheetCard
from rushlight.device.outputs.screens.cards.notices import Aside, Notice, RefusalCard, Report
from rushlight.device.outputs.screens.cards.overview import Overview
from rushlight.device.outputs.screens.cards.prompts import (
    AfterLastScene,
    HarmPrompt,
    LastScene,
    Summons,
    short_summons,
)
from rushlight.device.outputs.screens.cards.results import Results
from rushlight.device.outputs.screens.cards.seating import GamePicker, Seating
from rushlight.device.outputs.screens.cards.task import TaskBars
from rushlight.device.outputs.screens.display import Display
from rushlight.device.outputs.screens.drawing.canvas import Canvas
from rushlight.device.switch_names import TABLE_SCREEN
from rushlight.hardware.clock import Loop
from rushlight.hardware.displays.oled import Panels
from rushlight.rules.state.messages import _
from rushlight.rules.state.settings import Game
from rushlight.rules.views.public import PublicView

_CONTRAST = 0xCF
_BEFORE_A_SUMMONS = 6.0
"""How long results stay up while the table is waiting for somebody."""
_WAITS = {Source.KEPT_PRESS: True, Source.SERIAL: False, Source.REMOTE: False}
"""Whether a card waits for the top one to be read. What is typed does not come in a rush of presses."""


class TableScreen:
    """A round is the rolls that are shown together: those made since a key was last armed."""

    def __init__(self, panels: Panels, loop: Loop, view: PublicView, far_side: Collection[int]) -> None:
        self.display = Display(panels, TABLE_SCREEN, loop, self._draw, _CONTRAST)
        self.cards = CardQueue(loop, self.display.invalidate)
        self._view = view
        self._far_side = frozenset(far_side)
        self._round: dict[Hashable, Card] = {}
        self._round_number = 0
        self._armed: ArmedCard | None = None
        self._picker = GamePicker()
        self._seating_closed = False

    def hear(self, news: PublicNews) -> None:
        match news:
            case PublicChange():
                self._on_change(news)
            case InHand():
                self._on_keys(news)
            case GameUnderKnob():
                self._picker = GamePicker(news.game)
            case Menu():
                self.cards.show_menu(news.page)
            case Unsaved():
                self.display.mark_unsaved(news.unsaved)
            case _:
                self._on_prompt(news)
        self.display.invalidate()

    def _on_prompt(self, news: PublicNews) -> None:
        match news:
            case SeatPressed(seat=seat) if not self._view.is_taken(seat):
                self._show(Notice(_("SEAT {seat}", seat=seat), _("Hold the button to join")), wait=True)
            case SeatPressed(seat=seat):
                top = self.cards.top
                self._show(
                    SheetCard(seat, top.page + 1 if isinstance(top, SheetCard) and top.seat == seat else 0)
                )
            case NextCharacter(seat=int(seat)):
                self._show(AfterLastScene(seat))
            case NextCharacter():
                self.cards.discard(lambda card: isinstance(card, AfterLastScene))
            case Refused():
                self._show(RefusalCard(news), _WAITS.get(news.source))
            case Announcement():
                self._show(Report(news.title, news.text))

    def _on_change(self, change: PublicChange) -> None:
        view = change.view
        if change.kind is not EntryKind.STEP:
            self._start_over(view)
            if change.kind in UNDONE_OR_REDONE:
                self._show(Notice(UNDONE_OR_REDONE[change.kind]))
            return
        card, tie_broken = card_for(change.events, view), breaks_a_tie(change.events, self._view)
        if card and (card.seats or isinstance(card, Aside)):
            self._view = view
            if not view.board.actions:
                self.cards.discard(lambda shown: isinstance(shown, BoardCard))
        elif card or view != self._view:
            self._start_over(view)
        quiet = isinstance(self._current(), Overview | TaskBars | Seating | Aside)
        if card and (quiet or not isinstance(card, Aside)):
            self._show(card, _WAITS.get(change.source))
        if tie_broken:
            self.cards.show(BoardCard(view.board), wait=True)

    def _start_over(self, view: PublicView) -> None:
        """The table changed in a way that may have made the cards untrue."""
        self._view = view
        self._seating_closed &= bool(view.players)
        self._round.clear()
        self.cards.discard()

    def _on_keys(self, hand: InHand) -> None:
        if hand.round != self._round_number:
            self._round_number = hand.round
            self._round.clear()
        self._armed = armed_card(hand.roll, hand, self._view) if hand.roll else None
        if self._armed:
            self._seating_closed = True
            self.cards.make_way()

    def _show(self, card: Card, wait: bool | None = None) -> None:
        """Unless told, a player's card waits only if it would hide somebody else's result."""
        top = self.cards.top
        if top is None:
            self._round.clear()
        if wait is None:
            wait = top is not None and bool(self._round and card.seats) and not top.seats <= card.seats
        self.cards.show(self._gathered(card), wait=wait)
        if card.seats and self._summons():
            self.cards.cut_short(_BEFORE_A_SUMMONS)

    def _gathered(self, card: Card) -> Card:
        earlier: Any = self._round.get(card.topic)
        if earlier and isinstance(card, Results):
            card = card.after(earlier)
        if card.seats:
            self._round[card.topic] = card
        return card

    def _summons(self) -> Card | None:
        if any(player.owes for player in self._view.players):
            return Summons()
        if self._view.plays(Game.DARKNESS) and any(player.faces_harm for player in self._view.players):
            return HarmPrompt()
        return next((LastScene(player.seat) for player in self._view.players if player.in_last_scene), None)

    def _current(self) -> Card:
        view = self._view
        if card := self.cards.face_up or self._armed or self._summons():
            return card
        if view.game is None:
            return self._picker
        if not view.players or (view.untouched and not self._seating_closed):
            return Seating()
        return TaskBars(view.task.difficulty, view.task.pool) if view.task else Overview()

    def _draw(self, canvas: Canvas) -> None:
        card = self._current()
        call = self._armed.call if self._armed and card is not self._armed else short_summons(self._view)
        card.draw(canvas, Scene(self._view, call))
        readers = {card.seat} if isinstance(card, SheetCard) else card.seats
        if readers and readers <= self._far_side:
            canvas.turn_round()

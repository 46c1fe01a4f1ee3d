"""The table screen: decides which card is up. Nothing secret is ever handed to it."""

from collections.abc import Collection, Hashable, Sequence
from typing import Any

from rushlight.device.outputs.screens.announcements import breaks_a_tie, card_for
from rushlight.device.outputs.screens.card_queue import CardQueue
from rushlight.device.outputs.screens.cards.board import BoardCard
from rushlight.device.outputs.screens.cards.card import Card, Scene
from rushlight.device.outputs.screens.cards.character_sheet import SheetCard
from rushlight.device.outputs.screens.cards.notices import Aside
from rushlight.device.outputs.screens.cards.overview import Overview
from rushlight.device.outputs.screens.cards.prompts import (
    ArmedCard,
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
from rushlight.rules.engine import PublicEvent
from rushlight.rules.state.settings import Game
from rushlight.rules.views.public import PublicView

_CONTRAST = 0xCF
_BEFORE_A_SUMMONS = 6.0
"""How long results stay up while the table is waiting for somebody."""


class TableScreen:
    """A round is the rolls that are shown together: those made since a key was last armed."""

    def __init__(self, panels: Panels, loop: Loop, view: PublicView, far_side: Collection[int]) -> None:
        self.display = Display(panels, TABLE_SCREEN, loop, self._draw, _CONTRAST)
        self.cards = CardQueue(loop, self.display.invalidate)
        self._view = view
        self._far_side = frozenset(far_side)
        self._round: dict[Hashable, Card] = {}
        self._next_waits: bool | None = None
        self._armed: ArmedCard | None = None
        self._picker = GamePicker()
        self._seating_closed = False

    def announce(self, view: PublicView, events: Sequence[PublicEvent]) -> None:
        card, tie_broken = card_for(events, view), breaks_a_tie(events, self._view)
        if card and (card.seats or isinstance(card, Aside)):
            self._view = view
            if not view.board.actions:
                self.cards.discard(lambda shown: isinstance(shown, BoardCard))
        elif card or view != self._view:
            self.start_over(view)
        quiet = isinstance(self._current(), Overview | TaskBars | Seating | Aside)
        if card and (quiet or not isinstance(card, Aside)):
            self.show(card)
        if tie_broken:
            self.cards.show(BoardCard(view.board), wait=True)
        self._next_waits = None
        self.display.invalidate()

    def start_over(self, view: PublicView) -> None:
        """The table changed in a way that may have made the cards untrue."""
        self._view = view
        self._seating_closed &= bool(view.players)
        self.new_round()
        self.cards.discard()

    def new_round(self) -> None:
        self._round.clear()

    def pace_next(self, *, wait: bool) -> None:
        """Say whether the next card waits for the top one to be read, whoever's that is."""
        self._next_waits = wait

    def show(self, card: Card) -> None:
        top = self.cards.top
        if top is None:
            self.new_round()
        if isinstance(card, SheetCard) and isinstance(top, SheetCard) and top.seat == card.seat:
            card = SheetCard(card.seat, top.page + 1)
        hides_others = top is not None and bool(self._round) and not top.seats <= card.seats
        wait = hides_others and bool(card.seats) if self._next_waits is None else self._next_waits
        self._next_waits = None
        self.cards.show(self._gathered(card), wait=wait)
        if card.seats and self._summons():
            self.cards.cut_short(_BEFORE_A_SUMMONS)

    def withdraw(self, kind: type[Card]) -> None:
        self.cards.discard(lambda card: isinstance(card, kind))

    def arm(self, armed: ArmedCard | None) -> None:
        """What the next seat press will roll, until somebody has."""
        self._armed = armed
        if armed:
            self._seating_closed = True
            self.new_round()
            self.cards.make_way()
        self.display.invalidate()

    def point_at_game(self, game: Game | None) -> None:
        self._picker = GamePicker(game)
        self.display.invalidate()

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
        call = short_summons(self._view)
        if self._armed and card is not self._armed:
            call = (
                f"{self._armed.title} {self._armed.detail}"
                if self._armed.detail
                else f"NOW {self._armed.title}"
            )
        card.draw(canvas, Scene(self._view, call))
        readers = {card.seat} if isinstance(card, SheetCard) else card.seats
        if readers and readers <= self._far_side:
            canvas.turn_round()

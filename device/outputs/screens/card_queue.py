"""The cards that come and go, and how long each gets."""

from collections.abc import Callable

from msgspec import Struct

from rushlight.device.evening.prompts import Page
from rushlight.device.outputs.screens.cards.card import Card
from rushlight.device.outputs.screens.cards.menu import MenuCard, last_line
from rushlight.hardware.clock import Callback, Loop

GLANCE = 1.5
"""The least time for which a player's result is safe from somebody else's."""


class _Shown(Struct):
    card: Card
    since: float
    until: float


class CardQueue:
    """A new card covers the one on top, which comes back afterwards if its time is not up.

    A card that must not cover the top one yet waits its turn. The Keeper's menu lies beneath them all.
    """

    def __init__(self, loop: Loop, on_change: Callback) -> None:
        self._loop = loop
        self._on_change = on_change
        self._shown: list[_Shown] = []
        self._waiting: list[Card] = []
        self._menu: Card | None = None

    @property
    def top(self) -> Card | None:
        return self._shown[-1].card if self._shown else None

    @property
    def covers_menu(self) -> bool:
        return bool(self._shown)

    last_line = staticmethod(last_line)

    @property
    def face_up(self) -> Card | None:
        return self.top or self._menu

    @property
    def being_read(self) -> bool:
        """Whether the top card is some player's, and has only just appeared."""
        return bool(self.top and self.top.seats) and not self._past(self._shown[-1].since + GLANCE)

    def show(self, card: Card, *, wait: bool = False) -> None:
        topics = [waiting.topic for waiting in self._waiting]
        if card.topic in topics:
            self._waiting[topics.index(card.topic)] = card
        elif wait and self.top and self.being_read and self.top.topic != card.topic:
            self._waiting.append(card)
        else:
            self._cover(card)
        self._on_change()

    def show_menu(self, page: Page | None) -> None:
        """It stays until it is replaced, or taken away with None."""
        self._menu = MenuCard(page) if page else None
        if page:
            self.discard()
        self._on_change()

    def discard(self, unwanted: Callable[[Card], bool] = lambda card: True) -> None:
        self._shown = [shown for shown in self._shown if not unwanted(shown.card)]
        self._waiting = [card for card in self._waiting if not unwanted(card)]
        self._turn()

    def make_way(self) -> None:
        """Clear the queue as soon as the top card has had its glance."""
        self._shown, self._waiting = self._shown[-1:] if self.being_read else [], []
        self.cut_short(GLANCE)

    def cut_short(self, seconds: float) -> None:
        for shown in self._shown:
            shown.until = min(shown.until, shown.since + seconds)
            self._loop.later(shown.until - self._loop.now(), self._turn)
        self._on_change()

    def _cover(self, card: Card) -> None:
        now = self._loop.now()
        # Only a player's own card is worth coming back to.
        self._shown = [shown for shown in self._shown if shown.card.seats and shown.card.topic != card.topic]
        self._shown.append(_Shown(card, now, now + card.seconds))
        self._loop.later(GLANCE, self._turn)
        self._loop.later(card.seconds, self._turn)

    def _turn(self) -> None:
        if self._shown and self._past(self._shown[-1].until):
            # A card that came back for less than a glance would only be a flicker.
            self._shown = [shown for shown in self._shown if not self._past(shown.until - GLANCE)]
        if self._waiting and not self.being_read:
            self._cover(self._waiting.pop(0))
        self._on_change()

    def _past(self, moment: float) -> bool:
        # A timer may run a rounding error before the moment that it was set for.
        return self._loop.now() > moment - 1e-3

"""What is in the Keeper's menu. It may be on the table screen, so it is built from the public view."""

from collections.abc import Callable, Iterator
from functools import partial

from rushlight.device.controls.menu import Item, Page
from rushlight.device.evening.evening import Evening
from rushlight.device.flames.flames import Flames
from rushlight.device.screens.names import name_of
from rushlight.rules.core import Command
from rushlight.rules.darkness.ticks import Noise
from rushlight.rules.debts import Waive
from rushlight.rules.public_view import PublicView, public_view
from rushlight.rules.seating import Leave, PickGame
from rushlight.rules.settings import Game


class KeeperMenu:
    def __init__(self, evening: Evening, flames: Flames) -> None:
        self._evening = evening
        self._flames = flames

    def top_page(self) -> Page:
        # Closing comes last, which is one detent to the left.
        return Page("MENU", [*self._items(public_view(self._evening.table)), Item("Close", lambda: None)])

    def _items(self, view: PublicView) -> Iterator[Item]:
        for player in view.players:
            if player.owes:
                yield self._play(f"Waive: {name_of(player)}", Waive(player.seat))
        if self._evening.can_redo:
            yield Item("Redo", self._evening.redo)
        if view.plays(Game.DARKNESS):
            yield self._play("A noise", Noise())
        yield _submenu("Game", [self._play(game.full_name, PickGame(game)) for game in Game])
        if view.players:
            yield self._who("Someone leaves", view, Leave)
        yield Item("Let flames flicker" if self._flames.steady else "Steady the flames", self._toggle_flames)
        yield _submenu(
            "New evening", [Item("No, play on", lambda: None), Item("Yes", self._evening.start_anew)]
        )

    def _play(self, label: str, command: Command) -> Item:
        return Item(label, partial(self._evening.play, command))

    def _who(self, label: str, view: PublicView, command: Callable[[int], Command]) -> Item:
        return _submenu(label, [self._play(name_of(player), command(player.seat)) for player in view.players])

    def _toggle_flames(self) -> None:
        self._flames.steady = not self._flames.steady


def _submenu(label: str, items: list[Item]) -> Item:
    return Item(label, partial(Page, label.upper(), items))

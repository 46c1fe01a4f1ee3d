"""Finding one's way through a menu with a knob."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rushlight.device.screens.cards.menu import MenuCard


@dataclass(frozen=True)
class Item:
    label: str
    choose: Callable[[], object]
    """Returns a `Page` to go deeper. Anything else closes the menu."""


@dataclass
class Page:
    title: str
    items: Sequence[Item]
    selected: int = 0


class Menu:
    def __init__(self) -> None:
        self._trail: list[Page] = []

    @property
    def is_open(self) -> bool:
        return bool(self._trail)

    def open(self, page: Page) -> None:
        self._trail.append(page)

    def close(self) -> None:
        self._trail.clear()

    def back(self) -> None:
        del self._trail[-1:]

    def turn(self, detents: int) -> None:
        page = self._trail[-1]
        page.selected = (page.selected + detents) % len(page.items)

    def push(self) -> None:
        trail, self._trail = self._trail, []
        deeper = trail[-1].items[trail[-1].selected].choose()
        if isinstance(deeper, Page):
            self._trail = [*trail, deeper]

    def card(self) -> MenuCard | None:
        if not self._trail:
            return None
        page = self._trail[-1]
        return MenuCard(page.title, tuple(item.label for item in page.items), page.selected)

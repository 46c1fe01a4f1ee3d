"""The Keeper's own screen: the only one that shows secrets."""

from rushlight.device.parts import POD_SCREEN
from rushlight.device.screens.canvas import Canvas
from rushlight.device.screens.cards.card import Card, Scene
from rushlight.device.screens.deck import Deck
from rushlight.device.screens.display import Display
from rushlight.device.screens.pod_at_rest import draw_keepers_view
from rushlight.hardware.clock import Loop
from rushlight.hardware.oled import Panels
from rushlight.rules.keeper_view import KeeperView

# Low, so that a change on it does not light up the Keeper's face.
_CONTRAST = 0x30


class PodScreen:
    def __init__(self, panels: Panels, loop: Loop, view: KeeperView) -> None:
        self.display = Display(panels, POD_SCREEN, loop, self._draw, _CONTRAST)
        self._deck = Deck(loop, self.display.invalidate)
        self._view = view
        self._menu: Card | None = None

    def update(self, view: KeeperView) -> None:
        self._view = view
        self._deck.discard()

    def show(self, card: Card) -> None:
        self._deck.show(card)

    @property
    def menu_is_covered(self) -> bool:
        return self._deck.top is not None

    def show_menu(self, menu: Card | None) -> None:
        self._menu = menu
        if menu:
            self._deck.discard()
        self.display.invalidate()

    def _draw(self, canvas: Canvas) -> None:
        view = self._view
        if card := self._deck.top or self._menu:
            card.draw(canvas, Scene(view.public))
        else:
            draw_keepers_view(canvas, view)

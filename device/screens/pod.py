"""The Keeper's own screen: the only one that shows secrets."""

from rushlight.device.parts import POD_SCREEN
from rushlight.device.screens.canvas import Canvas
from rushlight.device.screens.cards.card import Card, Scene
from rushlight.device.screens.deck import Deck
from rushlight.device.screens.display import Display
from rushlight.device.screens.pod_at_rest import draw_keepers_view
from rushlight.hardware.clock import Loop
from rushlight.hardware.oled import Panels
from rushlight.rules.keeper_view import keeper_view
from rushlight.rules.public_view import public_view
from rushlight.rules.table import Table

# Low, so that a change on it does not light up the Keeper's face.
_CONTRAST = 0x30


class PodScreen:
    def __init__(self, panels: Panels, loop: Loop, table: Table) -> None:
        self.display = Display(panels, POD_SCREEN, loop, self._draw, _CONTRAST)
        self.deck = Deck(loop, self.display.invalidate)
        self._table = table

    def update(self, table: Table) -> None:
        self._table = table
        self.deck.discard()

    def show(self, card: Card) -> None:
        self.deck.show(card)

    def _draw(self, canvas: Canvas) -> None:
        if card := self.deck.face_up:
            card.draw(canvas, Scene(public_view(self._table)))
        else:
            draw_keepers_view(canvas, keeper_view(self._table))

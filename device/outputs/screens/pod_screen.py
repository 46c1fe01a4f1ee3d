"""The Keeper's own screen: the only one that shows secrets."""

from rushlight.device.outputs.screens.card_queue import CardQueue
from rushlight.device.outputs.screens.cards.card import Card, Scene
from rushlight.device.outputs.screens.display import Display
from rushlight.device.outputs.screens.drawing.canvas import Canvas
from rushlight.device.outputs.screens.pod_at_rest import draw_keepers_view
from rushlight.device.switch_names import POD_SCREEN
from rushlight.hardware.clock import Loop
from rushlight.hardware.displays.oled import Panels
from rushlight.rules.state.table import Table
from rushlight.rules.views.keeper import keeper_view
from rushlight.rules.views.public import public_view

# Low, so that a change on it does not light up the Keeper's face.
_CONTRAST = 0x30


class PodScreen:
    def __init__(self, panels: Panels, loop: Loop, table: Table) -> None:
        self.display = Display(panels, POD_SCREEN, loop, self._draw, _CONTRAST)
        self.cards = CardQueue(loop, self.display.invalidate)
        self._table = table

    def update(self, table: Table) -> None:
        self._table = table
        self.cards.discard()

    def show(self, card: Card) -> None:
        self.cards.show(card)

    def _draw(self, canvas: Canvas) -> None:
        if card := self.cards.face_up:
            card.draw(canvas, Scene(public_view(self._table)))
        else:
            draw_keepers_view(canvas, keeper_view(self._table))

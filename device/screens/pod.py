"""The Keeper's own screen: the only one that shows secrets."""

from rushlight.device.parts import POD_SCREEN
from rushlight.device.screens.canvas import Align, Box, Canvas
from rushlight.device.screens.cards.card import STILL, Card, Scene
from rushlight.device.screens.cards.menu import MenuCard
from rushlight.device.screens.deck import Deck
from rushlight.device.screens.dice_art import draw_pool
from rushlight.device.screens.display import Display
from rushlight.device.screens.typeface import BODY, HUGE, NARROW, SMALL
from rushlight.hardware.clock import Loop
from rushlight.hardware.oled import Panels
from rushlight.rules.darkness.dread import MOST_DREAD
from rushlight.rules.keeper_view import KeeperView
from rushlight.rules.settings import Game
from rushlight.rules.table import Group

# Low, so that a change on it does not light up the Keeper's face.
_CONTRAST = 0x30


class PodScreen:
    def __init__(self, panels: Panels, loop: Loop, view: KeeperView) -> None:
        self.display = Display(panels, POD_SCREEN, loop, self._draw, _CONTRAST)
        self._deck = Deck(loop, self.display.invalidate)
        self._view = view
        self._menu: MenuCard | None = None

    def update(self, view: KeeperView) -> None:
        self._view = view
        self._deck.discard()

    def show(self, card: Card) -> None:
        self._deck.show(card)

    def show_menu(self, menu: MenuCard | None) -> None:
        self._menu = menu
        if menu:
            self._deck.discard()
        self.display.invalidate()

    def _draw(self, canvas: Canvas) -> None:
        view = self._view
        if card := self._deck.top or self._menu:
            card.draw(canvas, Scene(view.public))
        elif view.public.plays(Game.DARKNESS):
            _draw_countdown(canvas, view.groups[0], view.ticks)
        else:
            _draw_legend(canvas, picked=view.public.game is not None)


def _draw_countdown(canvas: Canvas, group: Group, ticks: int) -> None:
    countdown, state = group.countdown, Box(66, 0, 60, 14)
    canvas.text(STILL.band(0, 9), "COUNTDOWN", [SMALL], Align.LEFT)
    number = Box(0, 10, 62, 29)
    canvas.text(number, str(countdown.dice or "NOW"), [HUGE])
    if not countdown.dice:
        canvas.invert(number)
    canvas.text(state, "DANGER" if group.danger else "AT EASE", [BODY])
    if group.danger:
        canvas.invert(state)
    canvas.text(state.band(17, 9), f"Tick {ticks}", [SMALL])
    canvas.text(state.band(28, 9), f"Dread {countdown.dread}/{MOST_DREAD}", [SMALL])
    if countdown.last_faces:
        draw_pool(canvas, STILL.band(41, 11), countdown.last_faces)
    if not countdown.dice:
        hint = "Hold DANGER to spring it"
    else:
        hint = "Tap DANGER to end it" if group.danger else "Push knob for the menu"
    canvas.text(STILL.band(54, 7), hint, [SMALL])


def _draw_legend(canvas: Canvas, *, picked: bool) -> None:
    canvas.text(STILL.band(0, 12), "KEEPER", [BODY])
    canvas.dotted_line(13)
    lines = (
        ("Push: menu", "Hold: undo", "TICK: new board")
        if picked
        else ("Turn the knob", "and push it to", "pick a game")
    )
    for line, row in zip(lines, STILL.band(16, 45).rows(3), strict=True):
        canvas.text(row, line, [NARROW])

"""The pod: TICK, DANGER and the knob."""

from collections.abc import Callable
from functools import partial

from rushlight.device.controls.hands import Hands
from rushlight.device.controls.menu import Menu, Page
from rushlight.device.parts import DANGER, KNOB, TICK
from rushlight.device.screens.cards.notices import Refused
from rushlight.hardware.clock import Action, Timer
from rushlight.rules.darkness.ticks import Encounter, Rest, SetDanger, Tick
from rushlight.rules.refusal import Refusal
from rushlight.rules.seating import PickGame
from rushlight.rules.settings import Game

POD_HOLD_SECONDS = 1.0
MENU_SECONDS = 60.0
"""A menu left alone for this long closes, with nothing chosen."""


class KeeperControls:
    def __init__(self, hands: Hands, top_page: Callable[[], Page]) -> None:
        self._hands = hands
        self._top_page = top_page
        self._menu = Menu()
        self._menu_expiry: Timer | None = None
        self._game_under_knob: Game | None = None
        play = hands.evening.play
        self._taps_and_holds: dict[str, tuple[Action, Action]] = {
            TICK: (partial(play, Tick()), partial(play, Rest())),
            DANGER: (self._toggle_danger, partial(play, Encounter())),
            KNOB: (self._push_knob, self._hold_knob),
        }

    def press(self, switch: str) -> None:
        tap, hold = self._taps_and_holds[switch]
        if switch != KNOB:
            self._attempt(self._menu.close)
        self._hands.holds.if_tapped(switch, partial(self._attempt, tap))
        self._hands.holds.if_held(switch, POD_HOLD_SECONDS, partial(self._attempt, hold))

    def turn(self, detents: int) -> None:
        if self._menu.is_open:
            self._attempt(partial(self._menu.turn, detents))
        elif self._hands.evening.table.game is None:
            games = list(Game)
            at = games.index(self._game_under_knob) if self._game_under_knob else min(0, -detents)
            self._point_at(games[(at + detents) % len(games)])

    def _point_at(self, game: Game | None) -> None:
        self._game_under_knob = game
        self._hands.presenter.on_stage(lambda stage: stage.point_at_game(game))

    def _toggle_danger(self) -> None:
        evening = self._hands.evening
        evening.play(SetDanger(not evening.table.groups[0].danger))

    def _push_knob(self) -> None:
        if self._menu.is_open:
            self._menu.push()
        elif self._hands.evening.table.game is None:
            self._hands.evening.play(PickGame(self._game_under_knob or Game.BOTH))
            self._point_at(None)
        else:
            self._menu.open(self._top_page())

    def _hold_knob(self) -> None:
        if self._menu.is_open:
            self._menu.back()
        else:
            self._hands.evening.undo()

    def _attempt(self, action: Action) -> None:
        presenter = self._hands.presenter
        try:
            action()
        except Refusal as refusal:
            presenter.tell_keeper(Refused(refusal))
        presenter.show_menu(self._menu.card())
        if self._menu_expiry:
            self._menu_expiry.cancel()
        if self._menu.is_open:
            self._menu_expiry = self._hands.loop.later(MENU_SECONDS, partial(self._attempt, self._menu.close))

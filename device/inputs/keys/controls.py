"""The players' side of the gadget, from picking a game to the last scene."""

from collections.abc import Sequence
from functools import partial

from rushlight.device.evening.change import Change
from rushlight.device.evening.evening import Evening
from rushlight.device.evening.prompts import NextCharacter, Refused, SeatPressed
from rushlight.device.inputs.holds import Holds
from rushlight.device.inputs.keys.open_board import OpenBoard
from rushlight.device.inputs.keys.playing import play
from rushlight.device.inputs.keys.roll_keys import RollKeys
from rushlight.device.inputs.keys.seat_buttons import SeatButtons
from rushlight.device.inputs.roll_modifiers import Pending
from rushlight.device.switch_names import ROLL_KEYS, seat_switch
from rushlight.hardware.clock import Timer
from rushlight.rules.cthulhu_dark.insanity import PlayOnMad
from rushlight.rules.game import PickGame
from rushlight.rules.players.seating import Retire, SitDown
from rushlight.rules.state.messages import _
from rushlight.rules.state.player import Player
from rushlight.rules.state.settings import Game
from rushlight.rules.views.public import public_view

SEAT_HOLD_SECONDS = 1.0
CHOICE_SECONDS = 20.0
_GAME_KEYS = dict(zip(ROLL_KEYS, Game, strict=False))
_AFTER_LAST_SCENE = dict(zip(ROLL_KEYS, (Retire, PlayOnMad), strict=False))


class PlayerControls:
    def __init__(self, evening: Evening, holds: Holds, pending: Pending, names: Sequence[str]) -> None:
        self._evening, self._holds, self._names = evening, holds, names
        board = OpenBoard(evening, pending)
        self._keys = RollKeys(evening, holds, pending, board)
        self._buttons = SeatButtons(evening, pending, self._keys, board)
        self._key_was_pressed = False
        self._choosing: tuple[int, Timer] | None = None
        """The seat whose last scene is over, and what will take its choice off the screen."""
        evening.watch(self._on_change)

    def press_key(self, key: str) -> None:
        table = self._evening.table
        chooser = self._stop_choosing()
        if chooser and key in _AFTER_LAST_SCENE:
            command = _AFTER_LAST_SCENE[key](chooser)
            if isinstance(command, Retire) or table.player(chooser).in_last_scene:
                play(self._evening, command)
        elif table.game is None:
            if key in _GAME_KEYS:
                play(self._evening, PickGame(_GAME_KEYS[key]))
        elif not table.players:
            self._evening.feeds.prompt(Refused(_("Nobody is seated"), _("press your own button first")))
        else:
            self._key_was_pressed = True
            self._keys.press(key, table.game)

    def press_seat(self, seat: int) -> None:
        table = self._evening.table
        self._stop_choosing()
        if not table.is_taken(seat):
            self._press_empty_seat(seat)
            return
        player = table.player(seat)
        finished = player.incurable or player.out_of_the_game
        if finished and not player.owes and (not self._keys.armed or not player.plays_on_mad):
            self._holds.if_held(seat_switch(seat), SEAT_HOLD_SECONDS, partial(self._offer_choice, player))
        if player.owes or player.faces_harm or not player.in_last_scene:
            self._buttons.press(seat)

    def _press_empty_seat(self, seat: int) -> None:
        table = self._evening.table
        if not table.players or not (table.playing or self._key_was_pressed):
            self._join(seat)
            return
        self._holds.if_held(seat_switch(seat), SEAT_HOLD_SECONDS, partial(self._join, seat))
        self._evening.feeds.prompt(SeatPressed(seat))

    def _join(self, seat: int) -> None:
        play(self._evening, SitDown(seat, self._names[seat - 1]))

    def _offer_choice(self, holder: Player) -> None:
        seat = holder.seat
        if self._evening.table.is_taken(seat) and self._evening.table.player(seat) == holder:
            self._keys.disarm()
            self._stop_choosing()
            self._choosing = (seat, self._evening.loop.later(CHOICE_SECONDS, self._stop_choosing))
            self._evening.feeds.prompt(NextCharacter(seat))

    def _stop_choosing(self) -> int | None:
        """Takes the choice off the screen, and returns whose it was."""
        if self._choosing is None:
            return None
        (seat, expiry), self._choosing = self._choosing, None
        expiry.cancel()
        self._evening.feeds.prompt(NextCharacter(None))
        return seat

    def _on_change(self, change: Change) -> None:
        if self._choosing and public_view(change.after) != public_view(change.before):
            self._stop_choosing()
        if not change.after.players:
            self._key_was_pressed = False

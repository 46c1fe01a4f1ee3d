"""The players' side of the gadget, from picking a game to the last scene."""

from collections.abc import Sequence
from functools import partial

from rushlight.device.evening.change import Change
from rushlight.device.evening.evening import Evening
from rushlight.device.evening.prompts import CHOICE_SECONDS, NextCharacter, Refused, SeatPressed
from rushlight.device.inputs.holds import Holds
from rushlight.device.inputs.keys.playing import play
from rushlight.device.inputs.keys.roll_keys import RollKeys
from rushlight.device.inputs.keys.seat_buttons import SeatButtons
from rushlight.device.inputs.roll_modifiers import Pending
from rushlight.device.switch_names import ROLL_KEYS, seat_switch
from rushlight.rules.cthulhu_dark.insanity import PlayOnMad
from rushlight.rules.game import PickGame
from rushlight.rules.players.seating import Retire, SitDown
from rushlight.rules.state.messages import _
from rushlight.rules.state.settings import Game
from rushlight.rules.views.public import public_view

SEAT_HOLD_SECONDS = 1.0
_GAME_KEYS = dict(zip(ROLL_KEYS, Game, strict=False))
_AFTER_LAST_SCENE = dict(zip(ROLL_KEYS, (Retire, PlayOnMad), strict=False))


class PlayerControls:
    def __init__(self, evening: Evening, holds: Holds, pending: Pending, names: Sequence[str]) -> None:
        self._evening, self._holds, self._pending, self._names = evening, holds, pending, names
        self._keys = RollKeys(evening, holds, pending)
        self._buttons = SeatButtons(evening, pending, self._keys)
        self._key_was_pressed = False
        self._choosing: tuple[int, float] | None = None
        """The seat whose last scene is over, and until when its choice is on the screen."""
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
            self._holds.if_held(seat_switch(seat), SEAT_HOLD_SECONDS, partial(self._offer_choice, seat))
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

    def _offer_choice(self, seat: int) -> None:
        if self._evening.table.is_taken(seat):
            self._keys.disarm()
            self._choosing = (seat, self._evening.loop.now() + CHOICE_SECONDS)
            self._evening.feeds.prompt(NextCharacter(seat))

    def _stop_choosing(self) -> int | None:
        """Takes the choice off the screen, and returns whose it was."""
        if self._choosing is None:
            return None
        (seat, until), self._choosing = self._choosing, None
        self._evening.feeds.prompt(NextCharacter(None))
        return seat if self._evening.loop.now() < until else None

    def _on_change(self, change: Change) -> None:
        if self._choosing and public_view(change.after) != public_view(change.before):
            self._stop_choosing()
        if not change.after.players:
            self._key_was_pressed = False
        if change.after.game is not change.before.game or change.moves_people:
            self._keys.disarm()
            self._pending.clear()

"""The five shared keys, which say what is about to be rolled."""

from dataclasses import replace
from functools import partial

from rushlight.device.evening.evening import Evening
from rushlight.device.evening.prompts import InHand, KeyRoll, Refused
from rushlight.device.inputs.holds import Holds
from rushlight.device.inputs.keys import key_map
from rushlight.device.inputs.keys.key_map import HOLD_SECONDS, LONG_HOLD_SECONDS, Armed
from rushlight.device.inputs.keys.playing import roll
from rushlight.device.inputs.roll_modifiers import Pending
from rushlight.device.switch_names import GREEN, ROLL_KEYS
from rushlight.hardware.clock import Timer
from rushlight.rules.cthulhu_dark.actions import RollFailureDie
from rushlight.rules.state.messages import _
from rushlight.rules.state.settings import MOST_SEATS, Game

ARMED_SECONDS = 6.0


class RollKeys:
    def __init__(self, evening: Evening, holds: Holds, pending: Pending) -> None:
        self._evening, self._holds, self._pending = evening, holds, pending
        self._round = 0
        self._armed: Armed | None = None
        self._rolled_by: set[int] = set()
        self._expiry: Timer | None = None

    def press(self, key: str, game: Game) -> None:
        unrolled = None if self._rolled_by else self._armed
        if key != GREEN:
            self._holds.cancel(GREEN, *ROLL_KEYS)
            self._arm(key_map.after_key(unrolled, key, game))
            if game is Game.BOTH:
                self._holds.if_held(
                    key, HOLD_SECONDS, partial(self._change_to, key_map.CTHULHU_DARK_KEYS[key])
                )
        elif game is Game.DARKNESS:
            self._evening.feeds.prompt(Refused(_("This game has no Green key"), _("use keys 1 to 4")))
            return
        else:
            armed = key_map.after_green(unrolled)
            if armed.roll is KeyRoll.INSANITY:
                self._holds.cancel(*ROLL_KEYS)
                self._holds.if_held(GREEN, HOLD_SECONDS, partial(self._change_to, KeyRoll.RISK_ALONE))
                self._holds.if_held(GREEN, LONG_HOLD_SECONDS, partial(self._change_to, KeyRoll.SUPPRESS))
            self._arm(armed)
        self.stay_armed()

    @property
    def armed(self) -> bool:
        return self._armed is not None

    def turn_of(self, seat: int) -> Armed | None:
        """What `seat` may still roll."""
        return None if seat in self._rolled_by else self._armed

    def use_turn(self, seat: int, *, modified: bool = True) -> None:
        """The Keeper's modifiers last for the round in which they are first used."""
        self._rolled_by.add(seat)
        modifiers = self._armed.modifiers if self._armed and modified else None
        if modifiers and modifiers is self._pending.modifiers:
            self._pending.modifiers = None
        if modifiers and modifiers.one_player:
            self._rolled_by.update(range(1, MOST_SEATS + 1))
        self._settle()

    def stay_armed(self) -> None:
        if self._expiry:
            self._expiry.cancel()
        self._expiry = self._evening.loop.later(ARMED_SECONDS, self.disarm)

    def disarm(self) -> None:
        self._armed = None
        self._settle()

    def _settle(self) -> None:
        """A key that is still down no longer changes its meaning."""
        self._holds.cancel(GREEN, *ROLL_KEYS)
        self._evening.feeds.prompt(InHand(self._round))

    def _change_to(self, meaning: KeyRoll) -> None:
        if self._armed:
            self._arm(replace(self._armed, roll=meaning))

    def _arm(self, armed: Armed) -> None:
        self._round += 1
        if armed.roll is KeyRoll.FAILURE_DIE:
            self.disarm()
            roll(self._evening, self._pending, RollFailureDie())
            return
        modifiers = self._pending.modifiers
        self._armed = replace(
            armed,
            modifiers=modifiers if modifiers and armed.roll in modifiers.keys else None,
            at=self._evening.loop.now(),
            harmed=frozenset(player.seat for player in self._evening.table.players if player.faces_harm),
        )
        self._rolled_by = set()
        self._evening.feeds.prompt(self._armed.in_hand(self._round))

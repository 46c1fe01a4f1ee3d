"""The five shared keys, which say what is about to be rolled."""

from dataclasses import replace
from functools import partial

from rushlight.device.inputs.hands import Hands
from rushlight.device.inputs.keys import key_map
from rushlight.device.inputs.keys.key_map import HOLD_SECONDS, LONG_HOLD_SECONDS, Armed, KeyRoll
from rushlight.device.switch_names import GREEN, ROLL_KEYS
from rushlight.hardware.clock import Timer
from rushlight.rules.cthulhu_dark.actions import RollFailureDie
from rushlight.rules.state.refusal import Refusal
from rushlight.rules.state.settings import MOST_SEATS, Game
from rushlight.rules.views.public import public_view

ARMED_SECONDS = 6.0


class RollKeys:
    def __init__(self, hands: Hands) -> None:
        self._hands = hands
        self._armed: Armed | None = None
        self._rolled_by: set[int] = set()
        self._expiry: Timer | None = None

    def press(self, key: str, game: Game) -> None:
        holds = self._hands.holds
        unrolled = None if self._rolled_by else self._armed
        if key != GREEN:
            holds.cancel(GREEN, *ROLL_KEYS)
            self._arm(key_map.after_key(unrolled, key, game))
            if game is Game.BOTH:
                holds.if_held(key, HOLD_SECONDS, partial(self._change_to, key_map.CTHULHU_DARK_KEYS[key]))
        elif game is Game.DARKNESS:
            self._hands.refuse(Refusal("This game has no Green key", "use keys 1 to 4"))
            return
        else:
            armed = key_map.after_green(unrolled)
            if armed.roll is KeyRoll.INSANITY:
                holds.cancel(*ROLL_KEYS)
                holds.if_held(GREEN, HOLD_SECONDS, partial(self._change_to, KeyRoll.RISK_ALONE))
                holds.if_held(GREEN, LONG_HOLD_SECONDS, partial(self._change_to, KeyRoll.SUPPRESS))
            self._arm(armed)
        self.stay_armed()

    @property
    def armed(self) -> bool:
        return self._armed is not None

    def turn_of(self, seat: int) -> Armed | None:
        """What `seat` may still roll."""
        return None if seat in self._rolled_by else self._armed

    def use_turn(self, seat: int, *, on_terms: bool = True) -> None:
        """The Keeper's terms last for the round in which they are first used."""
        self._rolled_by.add(seat)
        terms = self._armed.terms if self._armed and on_terms else None
        if terms and terms is self._hands.pending.terms:
            self._hands.pending.terms = None
        if terms and terms.one_player:
            self._rolled_by.update(range(1, MOST_SEATS + 1))
        self._settle()

    def stay_armed(self) -> None:
        if self._expiry:
            self._expiry.cancel()
        self._expiry = self._hands.loop.later(ARMED_SECONDS, self.disarm)

    def disarm(self) -> None:
        self._armed = None
        self._settle()

    def _settle(self) -> None:
        """A key that is still down no longer changes its meaning."""
        self._hands.holds.cancel(GREEN, *ROLL_KEYS)
        self._hands.presenter.on_stage(lambda stage: stage.arm(None))

    def _change_to(self, roll: KeyRoll) -> None:
        if self._armed:
            self._arm(replace(self._armed, roll=roll))

    def _arm(self, armed: Armed) -> None:
        if armed.roll is KeyRoll.FAILURE_DIE:
            self.disarm()
            self._hands.presenter.on_stage(lambda stage: stage.new_round())
            self._hands.roll(RollFailureDie())
        else:
            terms, view = self._hands.pending.terms, public_view(self._hands.evening.table)
            self._armed = replace(
                armed,
                terms=terms if terms and armed.roll.value in terms.keys else None,
                at=self._hands.loop.now(),
                harmed=frozenset(player.seat for player in view.players if player.faces_harm),
            )
            self._rolled_by = set()
            card = self._armed.card(view)
            self._hands.presenter.on_stage(lambda stage: stage.arm(card))

"""A seated player's button, which says who rolls."""

from functools import partial

from rushlight.device.controls.hands import Hands
from rushlight.device.controls.key_map import Armed
from rushlight.device.controls.roll_keys import RollKeys
from rushlight.device.evening.evening import Change
from rushlight.device.evening.history import Kind
from rushlight.device.screens.cards.legend import Sheet
from rushlight.rules.cthulhu_dark.actions import Act, Acted, ClearBoard, FailureDieRolled
from rushlight.rules.cthulhu_dark.insanity import RollInsanity
from rushlight.rules.darkness.pools import RollPanic
from rushlight.rules.player import Debt

REACTION_SECONDS = 1.0
"""A press this soon after a summons was on its way before the summons could be read."""
STALE_BOARD_SECONDS = 30.0


class SeatButtons:
    def __init__(self, hands: Hands, keys: RollKeys) -> None:
        self._hands = hands
        self._keys = keys
        self._summoned_at: dict[int, float] = {}
        self._kept: dict[int, Armed] = {}
        self._board_fresh_until = 0.0
        hands.evening.watch(self._on_change)

    def press(self, seat: int) -> None:
        player = self._hands.evening.table.player(seat)
        debt, turn = player.next_debt, self._keys.turn_of(seat)
        if debt and turn and self._just_summoned(seat) and seat not in self._kept:
            self._kept[seat] = turn
            self._keys.use_turn(seat)
        elif debt:
            self._hands.roll(RollPanic(seat) if debt is Debt.PANIC else RollInsanity(seat), seat=seat)
        elif turn:
            if self._roll(seat, turn):
                self._keys.use_turn(seat, on_terms=not turn.answers_harm(player))
        elif not self._keys.armed:
            self._hands.presenter.tell_players(Sheet(seat))
        self._keys.stay_armed()

    def _just_summoned(self, seat: int) -> bool:
        since = self._summoned_at.get(seat)
        return since is not None and self._hands.loop.now() - since < REACTION_SECONDS

    def _roll(self, seat: int, armed: Armed) -> bool:
        command = armed.command(self._hands.evening.table.player(seat))
        if isinstance(command, Act) and self._hands.loop.now() >= self._board_fresh_until:
            return self._hands.roll(ClearBoard(), command, seat=seat)
        return self._hands.roll(command, seat=seat)

    def _roll_kept(self, seat: int, armed: Armed) -> None:
        if self._hands.evening.table.is_taken(seat):
            self._hands.presenter.on_stage(lambda stage: stage.pace_next(wait=True))
            self._roll(seat, armed)

    def _on_change(self, change: Change) -> None:
        now = self._hands.loop.now()
        if any(isinstance(event, Acted | FailureDieRolled) for event in change.events):
            self._board_fresh_until = now + STALE_BOARD_SECONDS
        owed_before, owed_now = (
            {player.seat for player in table.players if player.owes}
            for table in (change.before, change.after)
        )
        self._summoned_at |= dict.fromkeys(owed_now - owed_before, now)
        if change.moves_people:
            self._kept.clear()
        for seat in sorted(self._kept.keys() - owed_now):
            armed = self._kept.pop(seat)
            # Undoing the roll that made the debt takes back the presses that followed it.
            if change.kind is Kind.STEP:
                self._hands.loop.soon(partial(self._roll_kept, seat, armed))

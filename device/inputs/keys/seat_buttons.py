"""A seated player's button, which says who rolls."""

from collections.abc import Hashable
from functools import partial

from rushlight.device.evening.evening import Change
from rushlight.device.evening.journal.history import EntryKind
from rushlight.device.inputs.hands import Hands
from rushlight.device.inputs.keys.key_map import Armed
from rushlight.device.inputs.keys.roll_keys import RollKeys
from rushlight.device.outputs.screens.cards.character_sheet import SheetCard
from rushlight.rules.cthulhu_dark.actions import Act, Acted, ClearBoard, FailureDieRolled
from rushlight.rules.cthulhu_dark.insanity import InsanityRolled, RollInsanity
from rushlight.rules.darkness.pools import PoolRolled, RollPanic
from rushlight.rules.state.board import ActionBoard
from rushlight.rules.state.player import Debt

REACTION_SECONDS = 1.0
"""A press this soon after a summons was on its way before the summons could be read."""
STALE_BOARD_SECONDS = 30.0


class SeatButtons:
    def __init__(self, hands: Hands, keys: RollKeys) -> None:
        self._hands = hands
        self._keys = keys
        self._summoned_at: dict[int, float] = {}
        self._kept: dict[int, Armed] = {}
        self._board_rolled_at: dict[Hashable, float] = {}
        hands.evening.watch(self._on_change)

    def press(self, seat: int) -> None:
        player = self._hands.evening.table.player(seat)
        debt, turn = player.next_debt, self._keys.turn_of(seat)
        if debt and turn and self._just_summoned(seat, turn) and seat not in self._kept:
            self._kept[seat] = turn
            self._keys.use_turn(seat)
        elif debt:
            self._hands.roll(RollPanic(seat) if debt is Debt.PANIC else RollInsanity(seat), seat=seat)
        elif turn:
            if self._roll(seat, turn):
                self._keys.use_turn(seat, on_terms=not turn.answers_harm(player))
        elif not self._keys.armed:
            self._hands.presenter.tell_players(SheetCard(seat))
        self._keys.stay_armed()

    def _just_summoned(self, seat: int, turn: Armed) -> bool:
        since = self._summoned_at.get(seat)
        return since is not None and turn.at < since and self._hands.loop.now() - since < REACTION_SECONDS

    def _roll(self, seat: int, armed: Armed) -> bool:
        table = self._hands.evening.table
        command = armed.command(table.player(seat))
        # A board from before a restart has no time, and is stale.
        age = self._hands.loop.now() - self._board_rolled_at.get(_faces_of(table.board), -STALE_BOARD_SECONDS)
        if isinstance(command, Act) and table.board.actions and age >= STALE_BOARD_SECONDS:
            return self._hands.roll(ClearBoard(), command, seat=seat)
        return self._hands.roll(command, seat=seat)

    def _roll_kept(self, seat: int, armed: Armed) -> None:
        if self._hands.evening.table.is_taken(seat):
            self._hands.presenter.on_stage(lambda stage: stage.pace_next(wait=True))
            self._roll(seat, armed)

    def _on_change(self, change: Change) -> None:
        now = self._hands.loop.now()
        if change.kind is EntryKind.NEW_EVENING:
            self._board_rolled_at.clear()
        if any(isinstance(event, Acted | FailureDieRolled) for event in change.events):
            self._board_rolled_at[_faces_of(change.after.board)] = now
        before, after = (
            {player.seat: player.next_debt for player in table.players if player.owes}
            for table in (change.before, change.after)
        )
        paid = {
            event.seat for event in change.events if isinstance(event, PoolRolled | InsanityRolled)
        } & set(before)
        self._summoned_at |= {seat: now for seat in after.keys() - paid if after[seat] != before.get(seat)}
        if change.moves_people:
            self._kept.clear()
        for seat in sorted(self._kept.keys() - after.keys()):
            armed = self._kept.pop(seat)
            # A debt that was waived or undone takes the press with it: no dice fall without one.
            if seat in paid:
                self._hands.loop.soon(partial(self._roll_kept, seat, armed))


def _faces_of(board: ActionBoard) -> Hashable:
    """The same for a board that undo has brought back."""
    return tuple((action.faces, action.risk) for action in board.actions), board.failure

"""A seated player's button, which says who rolls."""

from collections.abc import Hashable
from functools import partial

from rushlight.device.evening.change import Change, Source
from rushlight.device.evening.evening import Evening
from rushlight.device.evening.journal.history import EntryKind
from rushlight.device.evening.prompts import SeatPressed
from rushlight.device.inputs.keys.key_map import Armed
from rushlight.device.inputs.keys.playing import roll
from rushlight.device.inputs.keys.roll_keys import RollKeys
from rushlight.device.inputs.roll_modifiers import Pending
from rushlight.rules.cthulhu_dark.actions import Act, ActBeside, Acted, FailureDieRolled
from rushlight.rules.cthulhu_dark.insanity import InsanityRolled
from rushlight.rules.darkness.pools import PoolRolled
from rushlight.rules.players.owed_rolls import roll_owed
from rushlight.rules.state.board import ActionBoard

REACTION_SECONDS = 1.0
"""A press this soon after a summons was on its way before the summons could be read."""
STALE_BOARD_SECONDS = 30.0


class SeatButtons:
    def __init__(self, evening: Evening, pending: Pending, keys: RollKeys) -> None:
        self._evening, self._pending, self._keys = evening, pending, keys
        self._summoned_at: dict[int, float] = {}
        self._kept: dict[int, Armed] = {}
        self._board_rolled_at: dict[Hashable, float] = {}
        evening.watch(self._on_change)

    def press(self, seat: int) -> None:
        player = self._evening.table.player(seat)
        debt, turn = roll_owed(player), self._keys.turn_of(seat)
        if debt and turn and self._just_summoned(seat, turn) and seat not in self._kept:
            self._kept[seat] = turn
            self._keys.use_turn(seat)
        elif debt:
            roll(self._evening, self._pending, debt, seat)
        elif turn:
            if self._roll(seat, turn):
                self._keys.use_turn(seat, modified=not turn.answers_harm(player))
        elif not self._keys.armed:
            self._evening.feeds.prompt(SeatPressed(seat))
        self._keys.stay_armed()

    def _just_summoned(self, seat: int, turn: Armed) -> bool:
        since = self._summoned_at.get(seat)
        return since is not None and turn.at < since and self._evening.loop.now() - since < REACTION_SECONDS

    def _roll(self, seat: int, armed: Armed, source: Source = Source.KEYS) -> bool:
        table = self._evening.table
        command = armed.command(table.player(seat))
        # A board from before a restart has no time, and is stale.
        age = self._evening.loop.now() - self._board_rolled_at.get(
            _faces_of(table.board), -STALE_BOARD_SECONDS
        )
        if isinstance(command, Act) and table.board.actions and age >= STALE_BOARD_SECONDS:
            command = ActBeside(command, frozenset())
        return roll(self._evening, self._pending, command, seat, source)

    def _roll_kept(self, seat: int, armed: Armed) -> None:
        if self._evening.table.is_taken(seat):
            self._roll(seat, armed, Source.KEPT_PRESS)

    def _on_change(self, change: Change) -> None:
        now = self._evening.loop.now()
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
                self._evening.loop.soon(partial(self._roll_kept, seat, armed))


def _faces_of(board: ActionBoard) -> Hashable:
    """The same for a board that undo has brought back."""
    return tuple((action.faces, action.risk) for action in board.actions), board.failure

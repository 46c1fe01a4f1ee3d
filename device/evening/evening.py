"""The one way in which the table changes, whoever asks."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial, reduce

from rushlight.device.evening.journal.history import Entry, EntryKind, History, Step
from rushlight.device.evening.journal.saver import Saver
from rushlight.hardware.clock import Loop
from rushlight.rules.cthulhu_dark.actions import BoardCleared
from rushlight.rules.engine import Command, Event, PlayStarted, apply, decide, tell
from rushlight.rules.players.carry_over import Carry, carried_on
from rushlight.rules.state.dice import Dice
from rushlight.rules.state.refusal import Refusal
from rushlight.rules.state.table import Table


def fault() -> Refusal:
    return Refusal("A fault in Rushlight changed nothing", "try again")


@dataclass(frozen=True)
class Change:
    kind: EntryKind
    before: Table
    after: Table
    step: Step
    """What was done, undone or redone."""
    by_keeper: bool = False
    """It was typed or tapped, so it did not come in a rush of presses."""

    @property
    def events(self) -> tuple[Event, ...]:
        """What has just happened for the first time."""
        return self.step.events if self.kind is EntryKind.STEP else ()

    @property
    def moves_people(self) -> bool:
        """Whether somebody who was in a seat is there no longer."""
        after = {(player.seat, player.name) for player in self.after.players}
        return any((player.seat, player.name) not in after for player in self.before.players)

    def sentences(self) -> list[str]:
        """The step in words, secrets included."""
        return tell(self.step.before, self.step.events)

    def news(self) -> list[str]:
        if self.kind is EntryKind.STEP:
            return self.sentences()
        if self.kind is EntryKind.NEW_EVENING:
            return ["A new evening begins"]
        return [f"{'Undone' if self.kind is EntryKind.UNDO else 'Redone'}: {self.gist()}"]

    def gist(self) -> str:
        told = zip(self.step.events, self.sentences(), strict=True)
        main = (sentence for event, sentence in told if not isinstance(event, PlayStarted | BoardCleared))
        return next(main, "The board is cleared")


class Evening:
    """Each method raises `Refusal`, having changed nothing, or returns the change that it made."""

    def __init__(self, history: History, dice: Dice, saver: Saver, loop: Loop) -> None:
        self._loop = loop
        self._history = history
        self._dice = dice
        self._saver = saver
        self._watchers: list[Callable[[Change], None]] = []
        self._closed = False

    @property
    def table(self) -> Table:
        return self._history.table

    @property
    def can_redo(self) -> bool:
        return self._history.can_redo

    def recent(self, count: int) -> tuple[Step, ...]:
        return self._history.recent(count)

    def watch(self, watcher: Callable[[Change], None]) -> None:
        """`watcher` hears of each change at once, which is before it is safe to show."""
        self._watchers.append(watcher)

    def play(self, *commands: Command, by_keeper: bool = False) -> Change:
        """All of them make one step of undo. Only the last may roll dice, so a refusal draws none."""
        table = self.table
        events: list[Event] = []
        try:
            for command in commands:
                decided = decide(table, command, self._dice)
                table = reduce(apply, decided, table)
                events += decided
        except Refusal:
            raise
        except Exception as error:
            self._loop.survive(error)
            raise fault() from None
        return self._enter(Entry(EntryKind.STEP, tuple(events)), by_keeper)

    def undo(self) -> Change:
        return self._enter(Entry(EntryKind.UNDO))

    def redo(self) -> Change:
        return self._enter(Entry(EntryKind.REDO))

    def start_anew(self, carry: Carry) -> Change:
        return self._enter(Entry(EntryKind.NEW_EVENING, carried_on(self.table, carry)))

    def close(self) -> None:
        self._closed = True

    def _enter(self, entry: Entry, by_keeper: bool = False) -> Change:
        if self._closed:
            raise Refusal("The gadget has shut down", "start it again")
        before = self.table
        step = self._history.enter(entry)
        self._saver.save(entry)
        change = Change(entry.kind, before, self.table, step, by_keeper)
        for watcher in self._watchers:
            self._loop.attempt(partial(watcher, change))
        return change

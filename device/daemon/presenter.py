"""Hands each change to the screens and the candles once it is saved, each with no more than it may know."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from rushlight.device.evening.evening import Change, Evening
from rushlight.device.evening.journal.history import EntryKind, Step
from rushlight.device.evening.journal.saver import Saver
from rushlight.device.outputs.candles.flames import Flames
from rushlight.device.outputs.screens.cards.card import Card
from rushlight.device.outputs.screens.cards.notices import Notice, Refused, Report
from rushlight.device.outputs.screens.pod_screen import PodScreen
from rushlight.device.outputs.screens.table_screen import TableScreen
from rushlight.rules.darkness.antagonists import CreatureChanged, CreatureDismissed
from rushlight.rules.darkness.countdown import CountdownRolled
from rushlight.rules.darkness.creature_rolls import CreatureRolled
from rushlight.rules.darkness.opposed import CreatureOpposed
from rushlight.rules.darkness.ticks import EncounterSprung
from rushlight.rules.state.refusal import Refusal
from rushlight.rules.state.table import Table
from rushlight.rules.views.candles import candle_view, seats_lit_by
from rushlight.rules.views.public import public_events, public_view

_TIME_TRAVEL = {EntryKind.UNDO: "UNDONE", EntryKind.REDO: "REDONE"}
_RECENT_STEPS = 40
_ASK_THE_KEEPER = Refusal("That cannot be rolled now", "ask the Keeper")


@dataclass(frozen=True)
class Shown:
    """The evening as far as it may be shown. Any thread may read it."""

    number: int
    table: Table
    recent: tuple[Step, ...]
    can_redo: bool
    latest: Change | None


class Presenter:
    """Everything goes through the saver's queue, so that a prompt never overtakes a result."""

    def __init__(
        self, evening: Evening, saver: Saver, stage: TableScreen, pod: PodScreen | None, flames: Flames
    ) -> None:
        self._saver = saver
        self._stage = stage
        self._pod = pod
        self._keepers_deck = (pod or stage).cards
        self._flames = flames
        self._evening = evening
        self._note_watchers: list[Callable[[str], object]] = []
        self._changes = 0
        self.shown = self._as_it_stands()
        self.standing_notes: list[str] = []
        """What a console or a page should be told, however late it connects."""
        evening.watch(self._on_change)

    def watch_notes(self, watcher: Callable[[str], object]) -> None:
        self._note_watchers.append(watcher)

    def note(self, note: str) -> None:
        """Something about the gadget itself, for a Keeper at the console."""
        for watcher in self._note_watchers:
            watcher(note)

    def warn_of_damage(self, account: str) -> None:
        self.standing_notes.append(account)
        self.note(account)
        card = Report("JOURNAL DAMAGED", "The last rolls may be lost. Check the table")
        if self._pod:
            # As a menu, it stays until the Keeper touches the pod.
            self._pod.cards.show_menu(card)
        else:
            self._stage.show(card)

    def on_stage(self, cue: Callable[[TableScreen], None]) -> None:
        self._saver.then(partial(cue, self._stage))

    def tell_players(self, card: Card) -> None:
        self._saver.then(partial(self._stage.show, card))

    def refuse_player(self, refusal: Refusal, seat: int | None = None) -> None:
        self.tell_players(Refused(_ASK_THE_KEEPER if refusal.secret else refusal, seat))
        if refusal.secret and self._pod:
            self.refuse_keeper(refusal)

    def refuse_keeper(self, refusal: Refusal) -> None:
        if self._pod:
            self._saver.then(partial(self._pod.show, Refused(refusal)))
        else:
            self.refuse_player(refusal)

    @property
    def menu_is_covered(self) -> bool:
        return self._keepers_deck.top is not None

    def show_menu(self, menu: Card | None) -> None:
        self._saver.then(partial(self._keepers_deck.show_menu, menu))

    def _as_it_stands(self, latest: Change | None = None) -> Shown:
        evening = self._evening
        return Shown(self._changes, evening.table, evening.recent(_RECENT_STEPS), evening.can_redo, latest)

    def _on_change(self, change: Change) -> None:
        self._changes += 1
        self._saver.then(partial(self._present, change, self._as_it_stands(change)))

    def _present(self, change: Change, shown: Shown) -> None:
        self.shown = shown
        if change.by_keeper:
            self._stage.pace_next(wait=False)
        self._present_to_players(change)
        if self._pod:
            self._pod.update(change.after)
            if change.kind in _TIME_TRAVEL:
                self._pod.show(Notice(_TIME_TRAVEL[change.kind], change.gist()))
            elif news := _secret_news(change):
                self._pod.show(Report("KEEPER ONLY", news))
        table, seats = change.after, range(1, self._flames.count + 1)
        sprung = [event.group for event in change.events if isinstance(event, EncounterSprung)]
        blown_out = [seat for group in sprung for seat in seats_lit_by(table, group, seats)]
        self._flames.follow([candle_view(table, seat) for seat in seats], blown_out)

    def _present_to_players(self, change: Change) -> None:
        view = public_view(change.after)
        if change.kind is EntryKind.STEP:
            self._stage.announce(view, public_events(change.events))
        elif change.kind is EntryKind.NEW_EVENING:
            self._stage.start_over(view)
        elif public_events(change.step.events) or not self._pod:
            self._stage.start_over(view)
            self._stage.show(Notice(_TIME_TRAVEL[change.kind]))


def _secret_news(change: Change) -> str | None:
    kinds = (CreatureChanged, CreatureDismissed, CreatureOpposed, CreatureRolled)
    if change.events and isinstance(change.events[0], CountdownRolled):
        return f"A noise. {change.gist()}"
    if not any(isinstance(event, kinds) for event in change.events):
        return None
    return [
        told
        for event, told in zip(change.events, change.sentences(), strict=True)
        if isinstance(event, kinds)
    ][-1]

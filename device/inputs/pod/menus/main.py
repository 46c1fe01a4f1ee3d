"""The top of the Keeper's menu.

Without a pod screen it is drawn on the table screen. It is then given no secrets to be built from.
"""

from collections.abc import Callable, Iterator
from functools import partial

from rushlight.device.daemon.desk import Desk
from rushlight.device.daemon.housekeeping import Housekeeping
from rushlight.device.inputs.hands import Hands
from rushlight.device.inputs.pod.menus import corrections, creatures, light, party, seats, story
from rushlight.device.inputs.pod.menus import next_roll as rolls
from rushlight.device.inputs.pod.menus import tasks_and_harm as trials
from rushlight.device.inputs.pod.menus.common_questions import by_name
from rushlight.device.inputs.pod.menus.questions import Entry, Flow, Outcome, branch, choose
from rushlight.device.outputs.candles.flames import Flames
from rushlight.device.outputs.screens.drawing.names import name_of
from rushlight.rules.cthulhu_dark.actions import ClearBoard, MarkEssential
from rushlight.rules.cthulhu_dark.insanity import CallInsanity, PlayOnMad
from rushlight.rules.darkness.party import Merge
from rushlight.rules.darkness.tasks import EndTask
from rushlight.rules.darkness.ticks import Noise
from rushlight.rules.debts import Waive
from rushlight.rules.game import PickGame
from rushlight.rules.players.carry_over import Carry
from rushlight.rules.players.seating import Retire
from rushlight.rules.state.scenario import NO_SCENARIO
from rushlight.rules.state.settings import Game
from rushlight.rules.views.keeper import KeeperView, keeper_view
from rushlight.rules.views.public import PublicView, public_view


class KeeperMenu:
    def __init__(self, hands: Hands, desk: Desk, flames: Flames, housekeeping: Housekeeping) -> None:
        self._housekeeping = housekeeping
        self._hands = hands
        self._desk = desk
        self._flames = flames
        self._private = desk.config.has_pod_screen

    def as_it_stands(self) -> Callable[[], Flow[Outcome]]:
        """The menu for this moment. It does not shift under the knob while the players roll."""
        table = self._hands.evening.table
        view, secrets = public_view(table), keeper_view(table) if self._private else None
        likely = [*self._likely(view), *self._blows(secrets)]
        return lambda: branch(
            "MENU", [*likely, *_found(secrets), *self._rules(view, secrets), *self._gadget(view, secrets)]
        )

    def _likely(self, view: PublicView) -> Iterator[Entry]:
        pending = self._hands.pending
        if pending.terms or pending.real_dice:
            yield f"Cancel: {pending.terms.label if pending.terms else 'real dice'}", pending.cancel
        if view.task:
            yield "End the task", EndTask()
        for player in view.players:
            if player.owes or player.faces_harm:
                yield f"Waive: {name_of(player)}", Waive(player.seat)
            if player.in_last_scene or player.out_of_the_game:
                yield f"Retire: {name_of(player)}", Retire(player.seat)
            if player.in_last_scene:
                yield f"On, mad: {name_of(player)}", PlayOnMad(player.seat)
        for player in view.glimpses():
            yield f"{view.settings.track}: {name_of(player)}", CallInsanity((player.seat,))
        if len(view.groups) > 1:
            yield "All meet again", Merge()
        # On the table screen, its coming and going would tell of the Keeper's secret steps.
        if self._private and self._hands.evening.can_redo:
            yield "Redo", self._hands.evening.redo

    def _blows(self, secrets: KeeperView | None) -> Iterator[Entry]:
        standing = (
            {creature.name for creature in secrets.creatures if not creature.out_of_action} if secrets else ()
        )
        return (
            (blow.label, blow) for blow in self._hands.pending.blows.values() if blow.creature in standing
        )

    def _rules(self, view: PublicView, secrets: KeeperView | None) -> Iterator[Entry]:
        if not view.players:
            return
        scenario = secrets.story.scenario if secrets else NO_SCENARIO
        yield "Next roll", branch("NEXT ROLL", rolls.entries(view))
        if secrets and scenario.clues:
            yield "Clues", branch("CLUES", story.clue_entries(secrets))
        if view.plays(Game.CTHULHU_DARK):
            yield "Cthulhu Dark", branch("CTHULHU DARK", _cthulhu_dark(view))
        if view.plays(Game.DARKNESS):
            yield "A noise", party.for_group(view, "WHOSE NOISE?", Noise)
            if secrets:
                yield "Creatures", branch("CREATURES", creatures.entries(secrets))
            yield "Light", branch("LIGHT", light.entries(view, scenario))
            yield "Task or chase", branch("WHAT KIND?", trials.task_entries(view, scenario))
            yield "The party", branch("THE PARTY", party.entries(view))
            if any(player.injuries for player in view.players):
                yield "Injuries", trials.injuries(view)
        yield "Correct a value", branch("CORRECT", corrections.entries(view, secrets))

    def _gadget(self, view: PublicView, secrets: KeeperView | None) -> Iterator[Entry]:
        desk = self._desk
        if not self._private:
            yield "Redo", self._hands.evening.redo
        yield "Seats", branch("SEATS", seats.entries(view, desk.config.names))
        yield "Scenario", branch("SCENARIO", story.entries(secrets, desk.library, desk.config.placeholders))
        yield "Game", branch("GAME", [(game.full_name, PickGame(game)) for game in Game])
        steady = self._flames.steady
        yield "Let flames flicker" if steady else "Steady the flames", partial(self._set_steady, not steady)
        yield "Keeper's page", branch("KEEPER'S PAGE", self._page())
        yield "New evening", branch("NEW EVENING?", self._new_evening(view))
        yield "Self-test", self._housekeeping.self_test
        yes = "Yes, unsaved" if desk.saver.unsaved else "Yes, shut down"
        yield "Shut down", branch("SHUT DOWN?", [("No, play on", None), (yes, self._housekeeping.shut_down)])
        # Last, which is two detents to the left of the first.
        if secrets and secrets.hint:
            yield "Use the hint", story.use_hint(secrets.hint)

    def _page(self) -> Iterator[Entry]:
        phones = self._desk.phones
        yield "Pair a phone", phones.offer
        if phones.paired:
            yield f"Unpair {phones.paired} phone{'s' * (phones.paired > 1)}", phones.unpair_all
        if phones.page_is_on:
            yield "Turn it off", phones.turn_off

    def _new_evening(self, view: PublicView) -> Iterator[Entry]:
        start = self._hands.evening.start_anew
        yield "No, play on", None
        if view.players:
            yield "Same characters", partial(start, Carry.CHARACTERS)
            yield "The same, rested", partial(start, Carry.RESTED)
        yield "Empty seats", partial(start, Carry.NOTHING)

    def _set_steady(self, steady: bool) -> None:
        self._flames.steady = steady


def _found(secrets: KeeperView | None) -> Iterator[Entry]:
    if secrets and secrets.findings and (clue := secrets.story.clue):
        yield "Read what is found", story.read_clue(clue, secrets.public.board.best)


def _cthulhu_dark(view: PublicView) -> Iterator[Entry]:
    yield f"Call for {view.settings.track}", _call(view)
    yield "Next clue is essential", MarkEssential(next=True)
    if view.board.actions and not view.board.essential and view.board.failure is None:
        yield "That clue is essential", MarkEssential()
    if view.board.actions:
        yield "Clear the board", ClearBoard()


def _call(view: PublicView) -> Flow[Outcome]:
    each = [(name, (seat,)) for name, seat in by_name(view.players)]
    return CallInsanity((yield from choose("WHO SAW IT?", [("Everyone", ()), *each])))

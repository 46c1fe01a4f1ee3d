"""The pod: TICK, DANGER and the knob."""

from collections.abc import Callable
from functools import partial

from rushlight.device.inputs.hands import Hands
from rushlight.device.inputs.phone.pairing import Asking, Offer, Phones
from rushlight.device.inputs.pod.menus import party
from rushlight.device.inputs.pod.menus import tasks_and_harm as trials
from rushlight.device.inputs.pod.menus.main import KeeperMenu
from rushlight.device.inputs.pod.menus.navigator import Navigator
from rushlight.device.inputs.pod.menus.questions import Flow, Outcome
from rushlight.device.inputs.roll_modifiers import RealDice, Repeatable, RollModifiers
from rushlight.device.outputs.screens.cards.card import Card
from rushlight.device.outputs.screens.cards.notices import Report
from rushlight.device.outputs.screens.cards.pairing import AskingCard, OfferCard
from rushlight.device.switch_names import DANGER, KNOB, TICK
from rushlight.hardware.clock import Timer
from rushlight.rules.darkness.ticks import Encounter, Rest, Tick
from rushlight.rules.engine import Command
from rushlight.rules.game import PickGame
from rushlight.rules.state.refusal import Refusal
from rushlight.rules.state.settings import Game
from rushlight.rules.views.public import public_view

POD_HOLD_SECONDS = 1.0
MENU_SECONDS = 60.0
"""A menu left alone for this long closes, with nothing chosen."""

Gesture = Callable[[], Outcome]


class KeeperControls:
    def __init__(self, hands: Hands, menu: KeeperMenu, phones: Phones) -> None:
        self._phones = phones
        phones.on_change = self._on_pairing
        self._hands = hands
        self._menu = menu
        self._navigator = Navigator()
        self._menu_expiry: Timer | None = None
        self._game_under_knob: Game | None = None
        self._taps_and_holds: dict[str, tuple[Gesture, Gesture]] = {
            TICK: (Tick, partial(self._ask, party.for_group, "WHO RESTS?", Rest)),
            DANGER: (
                partial(self._ask, party.toggle_danger),
                partial(self._ask, party.for_group, "WHOSE ENCOUNTER?", Encounter),
            ),
            KNOB: (self._push_knob, self._hold_knob),
        }

    def press(self, switch: str) -> None:
        tap, hold = self._taps_and_holds[switch]
        if switch != KNOB:
            self._attempt(self._navigator.close)
        self._hands.holds.if_tapped(switch, partial(self._attempt, tap))
        self._hands.holds.if_held(switch, POD_HOLD_SECONDS, partial(self._attempt, hold))

    def turn(self, detents: int) -> None:
        table = self._hands.evening.table
        if self._navigator.is_open:
            self._attempt(partial(self._navigator.turn, detents))
        elif self._pairing_card():
            return
        elif table.game is None:
            games = list(Game)
            at = games.index(self._game_under_knob) if self._game_under_knob else min(0, -detents)
            self._point_at(games[(at + detents) % len(games)])
        elif table.plays(Game.DARKNESS) and table.players:
            self._attempt(partial(self._ask, trials.quick_task if detents > 0 else trials.harm))

    def _ask(self, flow: Callable[..., Flow[Outcome]], *arguments: object) -> Outcome:
        view = public_view(self._hands.evening.table)
        return self._navigator.open(partial(flow, view, *arguments))

    def _point_at(self, game: Game | None) -> None:
        self._game_under_knob = game
        self._hands.presenter.on_stage(lambda stage: stage.point_at_game(game))

    def _push_knob(self) -> Outcome:
        if self._navigator.is_open:
            # A push on a menu that something has covered only brings it back.
            return None if self._hands.presenter.menu_is_covered else self._navigator.push()
        if self._pairing_card():
            # While a code is up a push does nothing, or one meant to close it could let a phone in.
            asking = isinstance(self._phones.pending, Asking) and not self._hands.presenter.menu_is_covered
            return self._phones.allow if asking else None
        if self._hands.evening.table.game is not None:
            return self._navigator.open(self._menu.as_it_stands())
        game = self._game_under_knob or Game.BOTH
        self._point_at(None)
        return PickGame(game)

    def _hold_knob(self) -> Outcome:
        if self._navigator.is_open:
            return self._navigator.back
        return self._phones.dismiss if self._pairing_card() else self._hands.evening.undo

    def _pairing_card(self) -> Card | None:
        match self._phones.pending:
            case Offer(address=address, code=code, on_screen=True):
                return OfferCard(address, code)
            case Asking(number=number):
                return AskingCard(number)
        return None

    def _on_pairing(self) -> None:
        """An open menu keeps the knob, so that a push meant for it lets nobody in."""
        if not self._navigator.is_open:
            self._hands.presenter.show_menu(self._pairing_card())

    def _attempt(self, gesture: Gesture) -> None:
        presenter = self._hands.presenter
        try:
            self._carry_out(gesture())
        except Refusal as refusal:
            presenter.refuse_keeper(refusal)
        presenter.show_menu(self._navigator.card() or self._pairing_card())
        if self._menu_expiry:
            self._menu_expiry.cancel()
        if self._navigator.is_open:
            self._menu_expiry = self._hands.loop.later(
                MENU_SECONDS, partial(self._attempt, self._navigator.close)
            )

    def _carry_out(self, outcome: Outcome) -> None:
        hands = self._hands
        if isinstance(outcome, Repeatable):
            hands.pending.blows[outcome.label] = outcome
            self._carry_out(outcome.outcome)
        elif isinstance(outcome, Command):
            hands.evening.play(outcome)
        elif isinstance(outcome, RollModifiers):
            hands.pending.terms = outcome
            key = next(iter(outcome.keys)) if len(outcome.keys) == 1 else "a pool"
            hands.presenter.tell_players(Report(outcome.label, f"Tap {key}, then your button"))
        elif isinstance(outcome, RealDice):
            hands.pending.real_dice = outcome
            hands.presenter.tell_players(Report("REAL DICE", "Now make the roll as usual"))
        elif outcome:
            outcome()

"""Puts the gadget together. The same code runs on a Pi, in the emulator and under a test."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path

from rushlight.device.daemon.desk import Desk
from rushlight.device.daemon.housekeeping import Housekeeping
from rushlight.device.daemon.presenter import Presenter
from rushlight.device.daemon.switchboard import Switchboard
from rushlight.device.daemon.takeover import Takeover
from rushlight.device.evening.evening import Evening
from rushlight.device.evening.journal.database import Connect
from rushlight.device.evening.journal.journal import Journal
from rushlight.device.evening.journal.saver import Saver
from rushlight.device.files.config.config import Config
from rushlight.device.files.scenarios.library import ScenarioLibrary
from rushlight.device.inputs.hands import Hands
from rushlight.device.inputs.holds import Holds
from rushlight.device.inputs.phone.pairing import Phones
from rushlight.device.inputs.pod.menus.main import KeeperMenu
from rushlight.device.inputs.roll_modifiers import Pending
from rushlight.device.outputs.candles.flames import Flames
from rushlight.device.outputs.screens.display import Display
from rushlight.device.outputs.screens.pod_screen import PodScreen
from rushlight.device.outputs.screens.table_screen import TableScreen
from rushlight.device.switch_names import POD_SCREEN, TABLE_SCREEN
from rushlight.hardware.board import Board
from rushlight.hardware.clock import Callback, Clock, Loop
from rushlight.hardware.displays.oled import Panels
from rushlight.hardware.lights.candles import Candles
from rushlight.hardware.switches.pins import Inputs
from rushlight.hardware.wiring import SerialLink
from rushlight.rules.odds.pools import prepare
from rushlight.rules.state.dice import Dice
from rushlight.rules.state.player import Pool
from rushlight.rules.state.settings import Settings
from rushlight.rules.state.table import Table, new_table
from rushlight.rules.views.candles import candle_view
from rushlight.rules.views.public import public_view


@contextmanager
def run_daemon(
    config: Config,
    board: Board,
    clock: Clock,
    dice: Dice,
    state: Path | None,
    *,
    host_page: Callable[[Desk], AbstractContextManager[str]],
    scenario: Path | None = None,
    start: Table | None = None,
    connect: Connect = sqlite3.connect,
) -> Iterator[Desk]:
    """Plays until the block ends, then leaves the journal saved, the candles out and the screens blank."""
    library = ScenarioLibrary(state)
    prepared = library.open(scenario) if scenario else None
    with ExitStack() as stack:
        journal = stack.enter_context(closing(Journal(state, connect)))
        history = journal.resume(start or new_table(config.settings))
        table, wiring = history.table, config.wiring

        panels = stack.enter_context(closing(Panels(board, wiring.panels, clock.loop("bus"))))
        flames = _light_candles(stack, config, board, clock, table)
        loop = clock.loop("table")
        stage = TableScreen(panels, loop, public_view(table), config.far_side)
        pod = PodScreen(panels, loop, table) if config.has_pod_screen else None
        displays = {TABLE_SCREEN: stage.display} | ({POD_SCREEN: pod.display} if pod else {})

        mark_unsaved = partial(_mark_unsaved, displays.values())
        saver = stack.enter_context(closing(Saver(journal, loop, clock.loop("disk"), mark_unsaved)))
        evening = stack.enter_context(closing(Evening(history, dice, saver, loop)))
        presenter = Presenter(evening, saver, stage, pod, flames)
        journal.on_damage = lambda account: loop.soon(partial(presenter.warn_of_damage, account))
        saver.open()

        phones = stack.enter_context(closing(Phones(loop, lambda: host_page(desk), presenter.note)))
        desk: Desk = Desk(
            config=config,
            state=state,
            loop=loop,
            evening=evening,
            saver=saver,
            presenter=presenter,
            library=library,
            phones=phones,
            takeover=Takeover(displays, flames),
        )
        chores = stack.enter_context(closing(clock.loop("chores")))
        switchboard = _switchboard(desk, board, flames, chores)
        start_console = wiring.console and _open_console(stack, wiring.console, desk, board, clock)

        # The table's loop uses all of the above, so it is closed before any of them.
        stack.callback(loop.close)
        if prepared and prepared != table.story.scenario:
            loop.soon(lambda: evening.play(desk.loading(prepared)))
        if start_console:
            start_console()
        stack.enter_context(closing(Inputs(board, wiring, loop, switchboard.on_switch, switchboard.on_turn)))
        for display in displays.values():
            loop.soon(display.start)
        # After the first picture is up, and off the table's loop, so that the knob's first detent is quick.
        chores.later(1, partial(_prepare_odds, config.settings, table))
        yield desk


def _light_candles(stack: ExitStack, config: Config, board: Board, clock: Clock, table: Table) -> Flames:
    pins = config.wiring.candles
    leds = stack.enter_context(closing(Candles(board, pins, config.candles.pwm_hz)))
    views = [candle_view(table, seat) for seat in range(1, len(pins) + 1)]
    flames = Flames(leds, clock.loop("flames"), views, steady=config.candles.steady)
    return stack.enter_context(closing(flames))


def _mark_unsaved(displays: Iterable[Display], unsaved: bool) -> None:
    for display in displays:
        display.mark_unsaved(unsaved)


def _switchboard(desk: Desk, board: Board, flames: Flames, chores: Loop) -> Switchboard:
    hands = Hands(desk.evening, desk.presenter, desk.loop, Holds(desk.loop), Pending())
    menu = KeeperMenu(hands, desk, flames, Housekeeping(desk, board, chores))
    return Switchboard(hands, menu, desk)


def _open_console(stack: ExitStack, link: SerialLink, desk: Desk, board: Board, clock: Clock) -> Callback:
    """Returns what starts it listening."""
    # Most builds have no console, and start sooner without its grammar.
    from rushlight.device.inputs.console.terminal import Terminal
    from rushlight.hardware.serial_port import SerialPort

    cable = clock.loop("serial")
    port = stack.enter_context(closing(SerialPort(board, link, cable)))
    return partial(port.listen, Terminal(desk, port, cable))


def _prepare_odds(settings: Settings, table: Table) -> None:
    held = [player.dice_in(pool) for player in table.players for pool in Pool]
    prepare(settings, max([settings.pool_dice, *held]))

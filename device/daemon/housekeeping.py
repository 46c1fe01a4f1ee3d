"""The two things in the Keeper's menu that take the whole gadget: the self-test, and shutting down."""

import logging
from functools import partial

from rushlight.device.daemon.desk import Desk
from rushlight.device.outputs.screens.cards.notices import Notice, Report
from rushlight.hardware.board import Board
from rushlight.hardware.clock import Loop
from rushlight.hardware.switches.pins import closed_switches
from rushlight.hardware.wiring import HardwareError

_SAVING_SECONDS = 5.0
_READING_SECONDS = 5.0
_UNPLUG = "Unplug 15 s after this goes dark"

log = logging.getLogger(__name__)


class _Deaf:
    def on_switch(self, switch: str, pressed: bool) -> None:
        """Nothing more is rolled once the screen has said that all is saved."""

    def on_turn(self, detents: int) -> None:
        pass


class Housekeeping:
    """`chores` is a loop that may be kept waiting."""

    def __init__(self, desk: Desk, board: Board, chores: Loop) -> None:
        self._desk = desk
        self._board = board
        self._chores = chores

    def self_test(self) -> None:
        # Rarely wanted, so it is not paid for at every start.
        from rushlight.device.daemon.self_test import SelfTest

        desk, takeover, wiring = self._desk, self._desk.takeover, self._desk.config.wiring
        test = SelfTest(
            wiring,
            desk.loop,
            show=takeover.show,
            light=takeover.light,
            say=desk.presenter.note,
            done=takeover.end,
        )
        takeover.listener = test
        test.start(closed_switches(self._board, wiring))

    def shut_down(self) -> None:
        desk = self._desk
        desk.takeover.listener = _Deaf()
        desk.takeover.show_everywhere(Notice("SAVING"))
        giving_up = desk.loop.later(_SAVING_SECONDS, partial(self._say_goodbye, ""))

        def on_stored() -> None:
            if giving_up.due > desk.loop.now():
                giving_up.cancel()
                self._say_goodbye("ALL SAVED")

        desk.saver.when_stored(on_stored)

    def _say_goodbye(self, title: str) -> None:
        """With no title, there is room for the mark which says that something is not saved."""
        self._desk.takeover.show_everywhere(Notice(title, _UNPLUG))
        self._chores.later(_READING_SECONDS, self._power_off)

    def _power_off(self) -> None:
        try:
            self._board.power_off()
        except HardwareError as error:
            log.error("Cannot shut down: %s", error)
            self._desk.loop.soon(self._play_on)

    def _play_on(self) -> None:
        self._desk.takeover.end()
        self._desk.presenter.tell_players(Report("STILL ON", "It may not shut down. See its log"))

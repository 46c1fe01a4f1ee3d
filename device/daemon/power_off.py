"""The menu's Shut down."""

import logging
from functools import partial

from rushlight.device.daemon.takeover import Takeover
from rushlight.device.evening.evening import Evening
from rushlight.device.evening.prompts import Announcement
from rushlight.device.outputs.screens.cards.notices import Notice
from rushlight.hardware.board import Board
from rushlight.hardware.clock import Loop
from rushlight.hardware.wiring import HardwareError
from rushlight.rules.state.messages import Words, _

_SAVING_SECONDS = 5.0
_READING_SECONDS = 5.0

log = logging.getLogger(__name__)


class _Deaf:
    def on_switch(self, switch: str, pressed: bool) -> None:
        """Nothing more is rolled once the screen has said that all is saved."""

    def on_turn(self, detents: int) -> None:
        pass


def shut_down(evening: Evening, takeover: Takeover, board: Board, chores: Loop) -> None:
    """`chores` is a loop that may be kept waiting."""

    def say_goodbye(title: Words) -> None:
        advice = _("Unplug 15 s after this goes dark") if board.has_a_plug else _("Stopping now")
        takeover.show_everywhere(Notice(title, advice))
        chores.later(_READING_SECONDS, power_off)

    def on_stored() -> None:
        if giving_up.due > evening.loop.now():
            giving_up.cancel()
            say_goodbye(_("ALL SAVED"))

    def power_off() -> None:
        try:
            board.power_off()
        except HardwareError as error:
            log.error("Cannot shut down: %s", error)
            evening.loop.soon(play_on)

    def play_on() -> None:
        takeover.end()
        evening.feeds.prompt(Announcement(_("STILL ON"), _("It may not shut down. See its log")))

    takeover.listener = _Deaf()
    takeover.show_everywhere(Notice(_("SAVING")))
    # With no title, there is room for the mark which says that something is not saved.
    giving_up = evening.loop.later(_SAVING_SECONDS, partial(say_goodbye, ""))
    evening.saver.when_stored(on_stored)

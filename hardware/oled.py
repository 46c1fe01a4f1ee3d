"""Keeps panels showing the pictures they are given, sending only what changed."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from PIL import Image

from rushlight.hardware import oled_protocol as protocol
from rushlight.hardware.board import Board
from rushlight.hardware.clock import Loop
from rushlight.hardware.oled_link import LINK_ERRORS, ControlPins, Link, open_link
from rushlight.hardware.oled_protocol import PAGES, WIDTH, Pages
from rushlight.hardware.wiring import PanelWiring

UPKEEP_SECONDS = 8.0
"""A panel that lost power stays dark and reports no error, so this often it is set up and drawn again."""

_BLANK: Pages = (bytes(WIDTH),) * PAGES

log = logging.getLogger(__name__)


class _Panel:
    """What one panel should show, and what it is known to hold."""

    def __init__(self, board: Board, wiring: PanelWiring) -> None:
        self._board = board
        self._wiring = wiring
        self._control_pins = ControlPins(board, wiring.link)
        self._link: Link | None = None
        self._wanted = _BLANK
        self._wanted_contrast = 0
        self._reported = False
        self.forget()

    def forget(self) -> None:
        self._held: list[bytes | None] = [None] * PAGES
        self._held_contrast: int | None = None
        self._set_up = self._switched_on = self._failed = False

    def want(self, picture: Image.Image, contrast: int) -> None:
        if self._wiring.upside_down:
            picture = picture.transpose(Image.Transpose.ROTATE_180)
        self._wanted, self._wanted_contrast = protocol.pages_of(picture), contrast

    def send_a_piece(self) -> bool:
        """Send at most a page. False if there was nothing to send, or nobody to send it to."""
        if self._failed:
            return False
        try:
            self._link = self._link or open_link(self._board, self._wiring.link, self._control_pins)
            return self._send_next(self._link)
        except LINK_ERRORS as error:
            self._failed = True
            if not self._reported:
                log.warning(
                    "The %s (%s) does not answer: %s. Check its wires, and that its bus is switched on.",
                    self._wiring.name,
                    self._wiring.link,
                    error,
                )
            self._reported = True
            return False

    def _send_next(self, link: Link) -> bool:
        if not self._set_up:
            link.command(*protocol.setup_command(self._wiring.controller))
            self._set_up, self._reported = True, False
        elif self._held_contrast != self._wanted_contrast:
            link.command(protocol.SET_CONTRAST, self._wanted_contrast)
            self._held_contrast = self._wanted_contrast
        elif stale := [page for page in range(PAGES) if self._held[page] != self._wanted[page]]:
            self._send_page(link, stale[0])
        elif not self._switched_on:
            # Last, so that the noise in a fresh controller's memory is never seen.
            link.command(protocol.DISPLAY_ON)
            self._switched_on = True
        else:
            return False
        return True

    def _send_page(self, link: Link, page: int) -> None:
        wanted, held = self._wanted[page], self._held[page]
        changed = [column for column in range(WIDTH) if held is None or held[column] != wanted[column]]
        link.command(*protocol.window(self._wiring.controller, page, changed[0], changed[-1]))
        link.data(list(wanted[changed[0] : changed[-1] + 1]))
        self._held[page] = wanted

    def close(self) -> None:
        self._wanted = _BLANK
        while self.send_a_piece():
            pass
        if self._link:
            with suppress(*LINK_ERRORS):
                self._link.command(protocol.DISPLAY_OFF)
        self.let_go()

    def let_go(self) -> None:
        if self._link:
            self._link.cleanup()
        self._control_pins.close()


def leave_showing(board: Board, wiring: PanelWiring, picture: Image.Image, contrast: int) -> None:
    """The panel keeps the picture after the program has ended."""
    panel = _Panel(board, wiring)
    panel.want(picture, contrast)
    while panel.send_a_piece():
        pass
    panel.let_go()


class Panels:
    """Draws on a loop of its own, a page at a time, and always the most urgent panel's page first."""

    def __init__(self, board: Board, wiring: Sequence[PanelWiring], loop: Loop) -> None:
        self._panels = {panel.name: _Panel(board, panel) for panel in wiring}
        self._loop = loop
        self._sending = False
        loop.every(UPKEEP_SECONDS, self._upkeep)

    def show(self, name: str, picture: Image.Image, contrast: int) -> None:
        """Returns at once. The picture must not be drawn on afterwards."""
        self._loop.soon(partial(self._want, self._panels[name], picture, contrast))

    def close(self) -> None:
        """Leaves every panel blank and switched off."""
        self._loop.close()
        for panel in self._panels.values():
            panel.close()

    def _want(self, panel: _Panel, picture: Image.Image, contrast: int) -> None:
        panel.want(picture, contrast)
        self._start_sending()

    def _upkeep(self, now: float) -> None:
        for panel in self._panels.values():
            panel.forget()
        self._start_sending()

    def _start_sending(self) -> None:
        if not self._sending:
            self._sending = True
            self._loop.soon(self._send)

    def _send(self) -> None:
        self._sending = False
        if any(panel.send_a_piece() for panel in self._panels.values()):
            self._start_sending()

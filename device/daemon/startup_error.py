"""Leaves the reason why the gadget cannot start on its screen, for a table that has no terminal."""

import re
from contextlib import suppress
from pathlib import Path

from rushlight.device.evening.prompts import TextPage
from rushlight.device.files.config.config import table_screen_despite_mistakes
from rushlight.device.outputs.screens.cards.card import picture_of
from rushlight.device.outputs.screens.cards.menu import MenuCard
from rushlight.hardware.displays.oled import leave_showing
from rushlight.hardware.pi import open_pi
from rushlight.hardware.wiring import HardwareError
from rushlight.rules.state.messages import _

# Low, because it may stay up for days.
_CONTRAST = 0x20


def show_startup_error(error: str, config: Path | None, scenario: Path | None) -> None:
    if scenario and (place := re.match(rf".*?{re.escape(scenario.name)}(\.\w+)?(, line \d+)?(?=: )", error)):
        # The rest could quote the plot, and this screen is the players'.
        error = f"{Path(place[0]).name}: see the log"
    without_folders = re.sub(r"^\S*/", "", error)
    picture = picture_of(MenuCard(TextPage(_("CANNOT START"), without_folders)))
    with suppress(HardwareError), open_pi() as pi:
        leave_showing(pi, table_screen_despite_mistakes(config), picture, _CONTRAST)

"""The plates for the box's lid, the pod and the seats, at true size."""

import textwrap
from collections.abc import Sequence

from rushlight.device.evening.prompts import KeyRoll
from rushlight.device.files.config.config import Config
from rushlight.device.inputs.keys.key_map import CTHULHU_DARK_KEYS, DARKNESS_KEYS, LONG_HOLD_SECONDS
from rushlight.device.inputs.pod.controls import POD_HOLD_SECONDS
from rushlight.device.switch_names import ROLL_KEYS
from rushlight.device.tools.papers import engraving
from rushlight.device.tools.papers.engraving import BUTTON_HOLE, CANDLE_HOLE, KNOB_HOLE, WINDOWS, Window
from rushlight.device.tools.papers.svg import SvgSheet, size_to_fit
from rushlight.rules.state.messages import Words, _
from rushlight.rules.state.settings import Game, Settings

LID = (180, 120)
_POD_HEIGHT = 58
_SEAT = (30, 54)
_LEFT, _GAP = 5, 2.5
_KEY_PITCH = 31
_NAME_LETTERS_A_LINE = 15
_RULER = 100

_SMALL_PRINT = {
    KeyRoll.LUCK: _("or soak harm"),
    KeyRoll.TRY: _("tap again: a Trait"),
    KeyRoll.FAILURE_DIE: _("rolls at once"),
}


def faceplate(config: Config) -> str:
    sheet = SvgSheet("Rushlight: faceplate", engraving.STYLE)
    table_window, *pod_window = (WINDOWS[panel.controller] for panel in config.wiring.panels)
    y = 0.5
    with engraving.plate(sheet, _LEFT, y, *LID):
        _lid(sheet, table_window, config.settings)
    y += LID[1] + _GAP
    if config.wiring.knob:
        _pod(sheet, y, *pod_window)
        y += _POD_HEIGHT + _GAP
    candles = len(config.wiring.candles)
    for index in range(max(len(config.names), candles)):
        with engraving.plate(sheet, _LEFT + index * _SEAT[0], y, *_SEAT):
            _seat(sheet, index + 1, "".join(config.names[index : index + 1]), has_candle=index < candles)
    y += _SEAT[1] + _GAP
    with sheet.at(_LEFT, y + 7.5):
        _ruler(sheet)
    return sheet.svg(y + 16)


def _lid(sheet: SvgSheet, window: Window, settings: Settings) -> None:
    # Letter spacing trails the last letter, and would pull the word off centre.
    sheet.text(1.2, 12.5, "RUSHLIGHT", 8, "middle wide")
    for x in (-42, 42):
        engraving.flame(sheet, x, 13.6, 2.1)
    engraving.screen(sheet, 0, 37, window)
    sheet.text(0, 58.6, _("Tap a key to say what. Press your own button to say who."), 3.6, "middle italic")
    games = [(_("Key {number}", number=number), game.word) for number, game in enumerate(Game, 1)]
    _list(sheet, -78, _("TO BEGIN"), [*games, (_("Then"), _("press your button\nto sit down"))])
    adding = _("add its die to a roll") if settings.insanity_die_in_pools else _("add its die to an action")
    green = [
        (_("Tap"), _("{track} roll", track=settings.track)),
        (_("+ key"), adding),
        (_("Hold"), _("act with its die alone")),
        (_("{seconds:g} s", seconds=LONG_HOLD_SECONDS), KeyRoll.SUPPRESS.word.lower()),
    ]
    _list(sheet, 38, _("THE GREEN KEY"), green)
    engraving.caption(sheet, 66, _("IN THE DARKNESS FIND THEM, AND BOTH GAMES"), 45, 77)
    engraving.caption(sheet, 111.5, _("CTHULHU DARK; IN BOTH GAMES, HOLD THE KEY"), 45, 77)
    for index, key in enumerate(ROLL_KEYS):
        above, below = DARKNESS_KEYS[key], CTHULHU_DARK_KEYS[key]
        with sheet.at((index - 2) * _KEY_PITCH, 89, "key"):
            engraving.button(sheet, 0, 0)
            sheet.text(-11.5, -9, str(index + 1), 3.6, "middle bold")
            _legend(sheet, -17.4, above.word, _SMALL_PRINT.get(above, ""))
            _legend(sheet, 14, below.word, _SMALL_PRINT.get(below, ""))
    with sheet.at(2 * _KEY_PITCH, 89, "key"):
        engraving.button(sheet, 0, 0, "green")
        sheet.text(-11.5, -9, "G", 3.6, "middle bold")
        _legend(sheet, -17.4, settings.track.upper(), _("both games only"))
        _legend(sheet, 14, settings.track.upper(), _("or hold: see above"))


def _list(sheet: SvgSheet, left: float, heading: Words, rows: Sequence[tuple[Words, Words]]) -> None:
    sheet.text(left + 20, 23.5, heading, 2.9, "middle spaced")
    sheet.path("M", left, "26.5 h 40", style="fine")
    for number, (gesture, meaning) in enumerate(rows):
        sheet.text(left + 9, 31 + number * 5.2, gesture, 3.4, "end italic")
        sheet.lines(left + 11, 31 + number * 5.2, meaning, 3.4)


def _legend(sheet: SvgSheet, y: float, name: Words, small_print: Words) -> None:
    sheet.text(0, y, name, 4, "middle bold")
    sheet.lines(0, y + 3.9, small_print, 2.9, "middle italic")


def _pod(sheet: SvgSheet, top: float, window: Window | None = None) -> None:
    screen_room = window.width + 14 if window else 0
    width = screen_room + 108
    with engraving.plate(sheet, _LEFT, top, width, _POD_HEIGHT):
        engraving.caption(sheet, 9, _("THE KEEPER"), 13, width / 2 - 12)
        left = -width / 2 + 4
        if window:
            engraving.screen(sheet, left + screen_room / 2 + 1, 30, window)
        hold = _("hold {seconds:g} s", seconds=POD_HOLD_SECONDS)
        controls = (
            (16, _("TICK"), _("a Tick\n{hold}: rest", hold=hold), ""),
            (47, _("DANGER"), _("in danger, or at ease\n{hold}: encounter", hold=hold), "red"),
        )
        for x, name, meanings, colour in controls:
            with sheet.at(left + screen_room + x, 26, "key"):
                engraving.button(sheet, 0, 0, colour)
                _legend(sheet, 15, name, meanings)
        with sheet.at(left + screen_room + 81, 26, "key"):
            sheet.circle(0, 0, engraving.RING_RADIUS)
            engraving.hole(sheet, 0, 0, KNOB_HOLE)
            for side in (-1, 1):
                arc = ("A 13 13 0 0", int(side > 0), side * 12.2, 4.5)
                sheet.path(
                    "M", side * 10, -8.3, *arc, "m", side * -0.3, -2, "l", side * 0.3, 2, side * 1.5, -1.3
                )
            _legend(
                sheet, 15, _("HARM · TASK"), _("push: menu, or confirm\n{hold}: undo, or back", hold=hold)
            )


def _seat(sheet: SvgSheet, number: int, name: str, *, has_candle: bool) -> None:
    """A candle can stand at a seat that has no button, and so no name."""
    sheet.text(-9.5, 6.5, str(number), 4, "middle bold")
    if has_candle:
        engraving.flame(sheet, 0, 13, 4.2)
        engraving.hole(sheet, 0, 13, CANDLE_HOLE)
    if name:
        engraving.button(sheet, 0, 30)
        lines = textwrap.wrap(name, _NAME_LETTERS_A_LINE)
        size = min(size_to_fit(line, 24, min(5, 7.5 / len(lines))) for line in lines)
        sheet.lines(0, 46.3 - (len(lines) - 1) * size * 0.625, "\n".join(lines), size, "middle italic")


def _ruler(sheet: SvgSheet) -> None:
    sheet.path("M 0 0 H", _RULER, style="ruler")
    ticks = (f"M {mm} 0 v -{3 if mm % 10 == 0 else 2 if mm % 5 == 0 else 1.2}" for mm in range(_RULER + 1))
    sheet.path(*ticks, style="fine")
    for mm in range(0, _RULER + 1, 10):
        sheet.text(mm, -4.8, f"{mm}{' mm' * (mm == _RULER)}", 2.4, "aside middle")
    for inch in range(4):
        sheet.path("M", inch * 25.4, "0 v 3", style="fine")
        sheet.text(inch * 25.4, 4.8, f"{inch} in", 2.4, "aside middle")
    advice = (
        "Print at 100%, not “fit to page”, and check this ruler.\n"
        "Cut on the dashed lines, and drill at the crosses:\n"
        f"buttons {BUTTON_HOLE} mm, the knob {KNOB_HOLE} mm, candles {CANDLE_HOLE} mm.\n"
        "Hold each part against its mark before you cut."
    )
    sheet.lines(_RULER + 12, -4.8, advice, 2.7, "aside")

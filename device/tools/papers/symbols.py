"""Pictures of pins and parts. Shape and fill carry the meaning; colour only repeats it."""

from rushlight.device.tools.papers.harness import CANDLE_OHMS, Leg, Part, PartKind, Through
from rushlight.device.tools.papers.svg import SvgSheet
from rushlight.hardware.header import HEADER, PowerRail, name_of_pin

STYLE = """
text { font-family: Arial, 'Liberation Sans', Helvetica, sans-serif }
.quiet { fill: #555 }
.white { fill: #fff }
.card { stroke: #999; stroke-width: .2 }
.board { fill: #eef3ec }
.wire { stroke-width: .4 }
.signal { fill: #fff; stroke-width: .4 }
.power { fill: #ffd9d2; stroke: #a01400; stroke-width: .6 }
.unused { fill: #fff; stroke: #bbb; stroke-width: .2 }
.amber { fill: #ffc95e }
"""

_HEADING = 8.6
_LEG_PITCH, _CIRCUIT_PITCH = 4.7, 6
_PIN_X, _PIN_RADIUS = 16.5, 2.1
_WIRE_X = _PIN_X + _PIN_RADIUS


def draw_pin(sheet: SvgSheet, x: float, y: float, pin: int | None, *, used: bool = True) -> None:
    carried = HEADER[pin] if pin else None
    if not used:
        sheet.circle(x, y, _PIN_RADIUS, "unused")
    elif carried is PowerRail.V3_3:
        sheet.box(x - 1.9, y - 1.9, 3.8, 3.8, "power")
    else:
        sheet.circle(x, y, _PIN_RADIUS, "solid" if carried is PowerRail.GROUND else "signal")
    ink = "quiet" if not used else "bold white" if carried is PowerRail.GROUND else "bold"
    sheet.text(x, y, str(pin or "?"), 2.5, f"middle {ink}")


def draw_part(sheet: SvgSheet, part: Part, x: float, y: float, width: float) -> float:
    """Draws a card with every leg led out to the number of its pin, and returns the card's height."""
    is_circuit = part.kind in (PartKind.KEYS, PartKind.SEAT)
    pitch = _CIRCUIT_PITCH if is_circuit else _LEG_PITCH
    rows = [_HEADING + number * pitch for number in range(len(part.legs))]
    height = rows[-1] + 3.6
    with sheet.at(x, y, "part"):
        sheet.box(0, 0, width, height, "card", radius=1.5)
        sheet.text(2.5, 3.3, part.name, 3.3, "bold")
        if part.note:
            sheet.text(width - 2.5, 3.3, part.note, 2.6, "end")
        if is_circuit:
            sheet.path("M", width - 3, rows[0], "V", rows[-1], style="wire")
        else:
            _module(sheet, part.kind, width - 44, rows[0] - 2.4, rows[-1] + 2.4)
        for leg, row in zip(part.legs, rows, strict=True):
            with sheet.at(0, row, "leg"):
                draw_pin(sheet, _PIN_X, 0, leg.pin)
                sheet.text(_PIN_X - 3, 0, name_of_pin(leg.pin) if leg.pin else "overlay", 2.5, "end quiet")
                if is_circuit:
                    _branch(sheet, leg, width - 3)
                else:
                    sheet.path("M", _WIRE_X, 0, "H", width - 44, style="wire")
                    sheet.circle(width - 44, 0, 0.6, "solid")
                    sheet.text(width - 42, 0, leg.label, 2.8, "bold")
    return height


def _module(sheet: SvgSheet, kind: PartKind, left: float, top: float, bottom: float) -> None:
    sheet.box(left, top, 41, bottom - top, "board", radius=1)
    with sheet.at(left + 26, (top + bottom) / 2):
        if kind is PartKind.SCREEN:
            sheet.box(-12, -6, 24, 12, "solid")
            sheet.text(0, 0, "128 x 64", 2.8, "middle white")
        elif kind is PartKind.KNOB:
            sheet.box(-7, -7, 14, 14, "signal", radius=1)
            sheet.circle(0, 0, 5, "solid")
            sheet.circle(0, -3, 0.8, "paper")
        else:
            sheet.box(-11, -3.5, 16, 7, "solid", radius=1)
            sheet.box(5, -2.5, 6, 5, "signal")
            sheet.text(-3, 0, "USB", 2.8, "middle white")


def _branch(sheet: SvgSheet, leg: Leg, rail: float) -> None:
    """From the pin, through the leg's switch or candle, to the rail that the part's legs share as ground."""
    sheet.circle(rail, 0, 0.5, "solid")
    if leg.through is Through.CANDLE:
        _candle(sheet, leg.label, rail)
        return
    if leg.through is None:
        sheet.path("M", _WIRE_X, 0, "H", rail, style="wire")
        return
    sheet.text(_WIRE_X + 2, -1.8, leg.label, 2.7, "bold")
    x = rail - 16
    sheet.path("M", _WIRE_X, 0, "H", x - 3, "M", x + 3, 0, "H", rail, style="wire")
    sheet.path("M", x - 3.4, -1.6, "h 6.8 M", x, -1.6, "v -1.4 m -1.2 0 h 2.4", style="wire")
    for contact in (x - 3, x + 3):
        sheet.circle(contact, 0, 0.6, "signal")


def _candle(sheet: SvgSheet, label: str, rail: float) -> None:
    resistor, led = _WIRE_X + 2, rail - 12.5
    sheet.path("M", _WIRE_X, 0, "H", rail, style="wire")
    sheet.text(led - 2.3, -1.8, label, 2.7, "end bold")
    sheet.box(resistor, -1.6, 9.5, 3.2, "signal")
    sheet.text(resistor + 4.75, 0, f"{CANDLE_OHMS} Ω", 2.5, "middle")
    sheet.path("M", led - 1.6, "-1.8 v 3.6 l 3.2 -1.8 z m 3.2 0 v 3.6", style="wire amber")
    sheet.path("M", led + 0.2, "-2.3 l 1.1 -1.1 m -.7 0 h .7 v .7 m .7 .4 l 1.1 -1.1 m -.7 0 h .7 v .7")
    sheet.text(led - 2.3, 2.2, "long leg", 2.3, "end")
    sheet.text(led + 2.3, 2.2, "short leg", 2.3)

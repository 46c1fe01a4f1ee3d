"""The header as a table, which reads as well in a terminal as in Markdown."""

from rushlight.device.tools.papers.harness import CANDLE_OHMS, Harness, Through
from rushlight.hardware.header import HEADER, name_of_pin


def header_table(harness: Harness) -> str:
    rows = [("Pin", "BCM", "Goes to")]
    for pin in HEADER:
        warning = harness.warning_for(pin)
        rows.append(
            (str(pin), name_of_pin(pin), f"({warning})" if warning else "; ".join(harness.uses_of(pin)))
        )
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [f"| {pin:>{widths[0]}} | {name:{widths[1]}} | {uses:{widths[2]}} |" for pin, name, uses in rows]
    lines.insert(1, "|" + "|".join("-" * (width + 2) for width in widths) + "|")
    return "\n".join([*lines, "", *_notes(harness)]) + "\n"


def _notes(harness: Harness) -> list[str]:
    notes = [
        "Pin 1 is at the microSD end. The even pins run along the board's edge.",
        "Each key and button goes from its pin to ground.",
    ]
    if any(leg.through is Through.CANDLE for part in harness.parts for leg in part.legs):
        notes.append(f"Each candle: pin, {CANDLE_OHMS} ohm resistor, LED's long leg; short leg to ground.")
    for part in harness.parts:
        if part.note:
            notes.append(f"{part.name}: {part.note}.")
        if unknown := [leg.label for leg in part.legs if leg.pin is None]:
            notes.append(f"{part.name}: {' and '.join(unknown)} go to the pins that its bus's overlay names.")
    return [f"- {note}" for note in notes]

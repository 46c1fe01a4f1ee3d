"""What the self-test says at length, and the checklist that it shows."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from rushlight.device.outputs.screens.cards.self_test import ChecklistRow
from rushlight.device.switch_names import (
    DANGER,
    GREEN,
    KNOB,
    KNOB_LEFT,
    KNOB_RIGHT,
    ROLL_KEYS,
    SCREEN_SECTIONS,
    TICK,
    seat_switch,
)
from rushlight.hardware.wiring import Controller, I2cLink, PanelWiring, Wiring


def screen_advice(panels: Sequence[PanelWiring]) -> Iterator[str]:
    for panel in panels:
        yield (
            f"The {panel.name} ({panel.controller.upper()}, {panel.link}) should show its name, upright, in "
            f"a frame with four sides. If not, under [{SCREEN_SECTIONS[panel.name]}] in the config:"
        )
        if panel.controller is Controller.SH1106:
            yield '  A side missing, or pieces out of place: controller = "ssd1306"'
        else:
            yield '  Noise or darkness, in all but perhaps the top strip: controller = "sh1106"'
        yield f"  Upside down: upside_down = {str(not panel.upside_down).lower()}"
    if len(panels) > 1 and len({type(panel.link) for panel in panels}) == 1:
        setting = "address" if isinstance(panels[0].link, I2cLink) else "chip_select"
        yield f"If each screen has the other's name, swap their {setting} settings."


def knob_advice(wiring: Wiring) -> str:
    advice = " Turn the knob both ways: if right is called left, swap knob_a and knob_b under [pins]."
    return advice if wiring.knob else ""


def verdict_of(reason: str, stuck: Iterable[str], untested: Iterable[str]) -> Iterator[str]:
    faults = []
    if names := ", ".join(stuck):
        faults.append(
            f"Stuck closed: {names}. Look for a short to ground. A four-legged switch is always closed "
            "along two of its sides: use opposite corners."
        )
    if names := ", ".join(untested):
        faults.append(f"Not seen: {names}. If you tried one, check its wire and its ground.")
    yield f"{reason}: the self-test is over."
    yield from faults or ["Every switch works."]


def checklist_of(wiring: Wiring, untested: Collection[str]) -> tuple[ChecklistRow, ...]:
    seats = {seat_switch(seat): str(seat) for seat in range(1, len(wiring.switches) + 1)}
    keys = {key: str(number) for number, key in enumerate(ROLL_KEYS, 1)} | {GREEN: "Green"}
    pod = {TICK: "TICK", DANGER: "DANGER", KNOB_LEFT: "<", KNOB: "Knob", KNOB_RIGHT: ">"}
    fitted = {*wiring.switches, *([KNOB_LEFT, KNOB_RIGHT] if wiring.knob else [])}
    rows = [
        ChecklistRow(title, tuple((mark, part in untested) for part, mark in marks.items() if part in fitted))
        for title, marks in (("Seat", seats), ("Key", keys), ("", pod))
    ]
    return tuple(row for row in rows if row.marks)

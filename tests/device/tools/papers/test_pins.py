"""Each pin, as printed, against gpiozero's record of the header and against the daemon's plan."""

import re
from xml.etree import ElementTree

import pytest
from gpiozero.pins.data import SPI_HARDWARE_PINS
from gpiozero.pins.pi import PiBoardInfo

from rushlight.device.tools.papers.folder import papers_of
from rushlight.hardware.header import HEADER, name_of_pin, physical_pin
from rushlight.hardware.wiring import I2cLink
from support.configs import config_from
from support.papers import READY_CONFIGS, some_builds

REVISIONS = {"Zero2W": 0x902120, "3B": 0xA02082, "4B": 0xC03111, "5B": 0xD04170}
BUILDS = [*(path.read_text() if path else "" for path in READY_CONFIGS.values()), *some_builds(40)]


def header_of(model):
    board = PiBoardInfo.from_revision(REVISIONS[model])
    assert board.model == model
    return board.headers["J8"].pins


J8 = {number: pin.name for number, pin in header_of("4B").items()}


def as_gpiozero_spells(name):
    return {"3.3 V": "3V3", "Ground": "GND"}.get(name, name.replace(" ", ""))


def wanted(wiring):
    """What each leg must reach, under gpiozero's name for it."""
    legs = {"Roll keys: ground": "GND"}
    labels = {"green": "Roll keys: Green", "tick": "Pod keys: TICK", "danger": "Pod keys: DANGER"}
    labels |= {f"key{n}": f"Roll keys: key {n}" for n in range(1, 5)} | {"knob": "Knob: SW"}
    labels |= {f"seat{n}": f"Seat {n}: button" for n in range(1, 7)}
    legs |= {labels[switch]: pin for switch, pin in wiring.switches.items()}
    legs |= {f"Seat {n}: candle": pin for n, pin in enumerate(wiring.candles, 1)}
    legs |= {f"{leg[:6]}: ground": "GND" for leg in legs if leg.startswith("Seat")}
    if wiring.knob:
        legs |= {"Knob: CLK": wiring.knob[0], "Knob: DT": wiring.knob[1], "Knob: +": "3V3"}
        legs |= {"Knob: GND": "GND", "Pod keys: ground": "GND"}
    if wiring.console:
        legs |= {"Serial adapter: RX": 14, "Serial adapter: TX": 15, "Serial adapter: GND": "GND"}
    for panel in wiring.panels:
        link, spi, own = panel.link, SPI_HARDWARE_PINS[0], {"GND": "GND", "VCC": "3V3"}
        if not isinstance(link, I2cLink):
            own |= {"SCK": spi["clock"], "MOSI": spi["mosi"], "CS": spi["select"][link.chip_select]}
            own |= {"DC": link.dc, "RES": link.reset or "3V3"}
        elif link.port == 1:
            own |= {"SDA": 2, "SCL": 3}
        legs |= {f"{panel.name.capitalize()}: {leg}": pin for leg, pin in own.items()}
    return {leg: f"GPIO{pin}" if isinstance(pin, int) else pin for leg, pin in legs.items()}


def legs_in(uses, pin):
    pairs = (use.split(": ") for use in uses if ": " in use)
    return {f"{part}: {leg}": J8[int(pin)] for part, legs in pairs for leg in legs.split(", ")}


def groups(element, kind):
    return element.findall(f".//{{*}}g[@class='{kind}']")


def words(element):
    return [text.text for text in element.findall(".//{*}text")]


@pytest.fixture(params=range(len(BUILDS)))
def config(request, tmp_path):
    return config_from(BUILDS[request.param], tmp_path)


@pytest.mark.parametrize("model", REVISIONS)
def test_the_header_is_the_one_on_the_board(model):
    pins = header_of(model)
    assert {pin: as_gpiozero_spells(name_of_pin(pin)) for pin in HEADER} == {
        n: p.name for n, p in pins.items()
    }
    assert [pins[physical_pin(bcm)].name for bcm in range(28)] == [f"GPIO{bcm}" for bcm in range(28)]


def test_the_table_sends_each_leg_where_the_daemon_expects_it(config):
    rows = re.findall(r"^\| +(\d+) \| (.*?) +\| (.*?) *\|$", papers_of(config)["header.md"], re.MULTILINE)
    assert {int(pin): as_gpiozero_spells(name) for pin, name, _ in rows} == J8
    found = {}
    for pin, _, uses in rows:
        found |= legs_in(uses.split("; "), pin)
    assert found == wanted(config.wiring)
    not_free = {J8[int(pin)] for pin, _, uses in rows if uses}
    assert not_free >= {"5V", *(f"GPIO{bcm}" for bcm, _ in config.wiring.pins())}


def test_both_ends_of_each_wire_in_the_diagram_are_right(config):
    diagram = ElementTree.fromstring(papers_of(config)["wiring.svg"])
    at_the_header, at_the_parts = {}, {}
    for pin, name, *uses in map(words, groups(diagram, "pin")):
        assert as_gpiozero_spells(name) == J8[int(pin)]
        at_the_header |= legs_in(uses, pin)
    for part in groups(diagram, "part"):
        for pin, name, label, *_ in ([*words(leg), "ground"] for leg in groups(part, "leg")):
            if pin != "?":
                assert as_gpiozero_spells(name) == J8[int(pin)]
                at_the_parts |= legs_in([f"{words(part)[0]}: {label}"], pin)
    assert at_the_header == at_the_parts == wanted(config.wiring)


def test_the_header_is_drawn_as_seen_from_above_and_not_mirrored(tmp_path):
    diagram = ElementTree.fromstring(papers_of(config_from("", tmp_path))["wiring.svg"])
    drawn = {}
    for pin in groups(diagram, "pin"):
        number, y = pin.find("{*}text"), pin.get("transform").split()[1].rstrip(")")
        drawn[int(number.text)] = (float(y), float(number.get("x")))
    on_the_board = {number: (pin.row, pin.col) for number, pin in header_of("4B").items()}
    assert sorted(drawn, key=drawn.get) == sorted(on_the_board, key=on_the_board.get)


def test_a_bus_whose_pins_are_unknown_is_not_guessed(tmp_path):
    papers = papers_of(config_from("[pod_screen]\nport = 3", tmp_path))
    assert "Pod screen: SCL and SDA go to the pins that its bus's overlay names" in papers["header.md"]
    assert words(ElementTree.fromstring(papers["wiring.svg"])).count("?") == 2

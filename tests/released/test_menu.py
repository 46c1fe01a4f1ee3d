"""The menu's labels and order. menus.json gives, for each table, the way to each list and its labels."""

import json
import re
from itertools import pairwise
from pathlib import Path

import pytest

HERE = Path(__file__).parent
TABLES = json.loads((HERE / "menus.json").read_text(encoding="utf-8"))
MENUS = [
    pytest.param(table["lines"], menu, id=f"{name}: {menu['name']}")
    for name, table in TABLES.items()
    for menu in table["menus"]
]


def says(gadget, *labels):
    """Whether the pod shows these, in this order."""
    pattern = ".*".join(rf"(?<!\w){re.escape(label)}(?!\w)" for label in labels)
    return bool(re.search(pattern, " ".join(gadget.read(pod=True))))


@pytest.fixture
def table(make_gadget):
    def table(lines):
        gadget = make_gadget(config=HERE / "files/loopback.toml", scenario=HERE / "files/scenario.toml")
        for line in lines:
            gadget.send(line)
        return gadget

    return table


@pytest.mark.parametrize(("lines", "menu"), MENUS)
def test_labels_and_order(table, lines, menu):
    detents, labels = menu["detents"], menu["labels"]
    counted = table(lines)
    counted.choose(*detents)
    counted.turn(-menu.get("starts_on", 0))
    assert says(counted, labels[0])
    for above, label in pairwise(labels):
        counted.turn(1)
        assert says(counted, above, label) or (says(counted, label) and not says(counted, above)), label
    if labels == ["Pair a phone"]:
        return  # Its code is random, so no two screens match.

    # Several lines are in view at once. That the cursor is on the last label shows that none has shifted.
    counted.tap("knob")
    named = table(lines)
    named.choose(*detents, labels[-1])
    assert counted.state() == named.state()
    assert counted.screen(pod=True).tobytes() == named.screen(pod=True).tobytes()


def test_the_hint_is_two_detents_to_the_left(table):
    counted, named = table(["join Ada"]), table(["join Ada"])
    counted.choose(-2, 0)
    named.choose("Use the hint", 0)
    for gadget in counted, named:
        assert "The engine misses a beat." not in gadget.send("hint")

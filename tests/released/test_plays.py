"""Console lines, the key map, the pod's gestures and the menu's effects, with seeded dice."""

import pytest


@pytest.mark.parametrize(
    "name",
    ["seats", "cthulhu-dark", "darkness", "modifiers", "light", "creatures", "keys", "keys-held", "pod"],
)
def test_each_line_leaves_the_same_state(gadget, play, name):
    play(gadget, name)


@pytest.mark.parametrize(("key", "game"), [("key1", "cthulhu-dark"), ("key2", "darkness"), ("key3", "both")])
def test_a_key_picks_the_game_of_a_new_evening(make_gadget, tmp_path, key, game):
    gadget = make_gadget(state=tmp_path)
    assert gadget.state()["game"] is None
    gadget.tap(key)
    assert gadget.state()["game"] == game


@pytest.mark.parametrize(
    "line",
    ["show", "list places", "list lights", "list creatures", "help", "help roll", "scenario"],
)
def test_looking_answers_and_changes_nothing(gadget, line):
    gadget.send("join Ada")
    before = gadget.state()
    assert gadget.send(line)
    assert gadget.state() == before


def test_the_bundled_scenario_loads_by_name(make_gadget):
    typed = make_gadget()
    typed.send("scenario low-water")
    for gadget in typed, make_gadget(scenario="low-water"):
        gadget.tap("seat1")
        assert gadget.state()["players"][0]["name"] == "Edith"

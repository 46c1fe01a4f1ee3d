"""What the faceplate says of a key is what the gadget does."""

from xml.etree import ElementTree

import pytest

from rushlight.device.tools.papers.faceplate import faceplate
from support.configs import config_from
from support.playing import group, play


def words_on(config, folder, kind="key"):
    """For each key or plate, from left to right and down the sheet."""
    sheet = ElementTree.fromstring(faceplate(config_from(config, folder)))
    things = sheet.findall(f".//{{*}}g[@class='{kind}']")
    return [[text.text for text in thing.findall(".//{*}text")] for thing in things]


@pytest.mark.parametrize("track", ["insanity", "insight"])
@pytest.mark.parametrize(("place", "switch"), [*enumerate(["key1", "key2", "key3", "key4", "green"])])
def test_the_screen_names_each_key_as_the_lid_does(place, switch, track, make_gadget, tmp_path):
    config = f'[rules]\ninsanity_is_called = "{track}"'
    above, below = (word for word in words_on(config, tmp_path)[place] if word.isupper() and len(word) > 1)
    for game, legend in (("both", above), ("cthulhu-dark", below)):
        gadget = make_gadget(config)
        play(gadget, f"game {game}; join Ada; act Ada human; wait 20; tap {switch}; wait 1")
        gadget.assert_says(legend)


def test_the_pods_keys_do_what_their_plate_says(four, tmp_path):
    tick, danger, knob = words_on("", tmp_path)[5:]
    assert (tick[-1], danger[-1], knob[-1]) == (
        "hold 1 s: rest",
        "hold 1 s: encounter",
        "hold 1 s: undo, or back",
    )
    four.send("set Ash nerve 3")
    four.hold("tick", 1.05)
    assert four.state()["players"][0]["nerve"] > 3
    four.hold("knob", 1.05)
    assert four.state()["players"][0]["nerve"] == 3
    four.hold("danger", 1.05)
    four.wait(3)
    assert group(four)["danger"]
    assert not any(duty > 0.2 for duty in four.candles())


@pytest.mark.parametrize(("detents", "side"), [(-1, 0), (1, -1)])
def test_the_knob_dials_what_is_written_on_that_side(detents, side, four, tmp_path):
    four.turn(detents)
    four.wait(0.5)
    four.assert_says(words_on("", tmp_path)[7][0].split()[side], pod=True)


@pytest.mark.parametrize(
    ("config", "plates", "holes"),
    [
        ("", 8, 13),
        ('[table]\nseats = 2\npod = "none"', 3, 7),
        ("[table]\nseats = 1\n[pins]\ncandles = [12, 13]", 4, 8),
    ],
)
def test_there_is_a_plate_and_a_hole_for_what_is_fitted_and_no_more(config, plates, holes, tmp_path):
    found = words_on(config, tmp_path, "plate")
    assert (len(found), sum(plate.count("16 mm") for plate in found)) == (plates, holes)


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("<script>&amp;", "<script>&amp;"),
        ("]]></text>", "]]></text>"),
        ("Łukasz", "Łukasz"),
        ("a\uffff", "a\ufffd"),
    ],
)
def test_a_name_stays_text(name, printed, tmp_path):
    assert words_on(f"[table]\nnames = ['{name}']", tmp_path, "plate")[2][-1] == printed

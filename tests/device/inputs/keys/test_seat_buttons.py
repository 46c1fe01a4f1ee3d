import pytest

from support.playing import THREE_MATCH, each, play


@pytest.fixture
def new(make_gadget, tmp_path):
    return make_gadget(state=tmp_path / "state")


@pytest.mark.parametrize(
    ("script", "game"),
    [
        ("tap key1", "cthulhu-dark"),
        ("tap key2", "darkness"),
        ("tap key3", "both"),
        ("turn 1; tap knob", "cthulhu-dark"),
        ("turn 3; turn -1; tap knob", "darkness"),
        ("turn -1; tap knob", "both"),
        ("tap seat1", "both"),
        ("tap key4; tap green; turn 2", None),
    ],
)
def test_picking_the_game(new, script, game):
    new.assert_says("PICK A GAME")
    play(new, script)
    assert new.state()["game"] == game


def test_each_button_takes_its_own_seat(gadget):
    play(gadget, "tap seat5; tap seat2")
    assert (each(gadget, "seat"), each(gadget, "name")) == ([2, 5], ["Bram", "Elm"])
    gadget.assert_says("Bram", "Elm")


def test_the_key_that_starts_play_is_armed_too(four):
    play(four, f"{THREE_MATCH}; tap key1; tap seat2")
    assert each(four, "nerve") == [10, 7, 10, 10]


@pytest.mark.parametrize("start", ["tap key1; wait 7", "tap tick"])
def test_once_play_starts_an_empty_seat_must_be_held(four, start):
    play(four, f"{start}; tap seat5")
    assert each(four, "seat") == [1, 2, 3, 4]
    four.assert_says("SEAT 5")
    four.hold("seat5")
    assert each(four, "seat") == [1, 2, 3, 4, 5]


def test_a_key_at_an_empty_table_does_not_start_play(gadget):
    play(gadget, "tap key1; tap tick; tap seat1; tap seat2")
    assert each(gadget, "seat") == [1, 2]


def test_a_seat_whose_name_is_taken_gets_another(gadget):
    play(gadget, "join bram; tap seat2")
    assert each(gadget, "name") == ["bram", "Bram 2"]


def test_a_table_for_one(make_gadget):
    gadget = make_gadget('[table]\nseats = 1\npod = "none"\nnames = ["Zoë"]')
    play(gadget, f"tap seat1; {THREE_MATCH}; tap key3; tap seat1")
    assert (each(gadget, "luck"), len(gadget.candles())) == ([7], 1)
    gadget.assert_says("Zoë", "30")

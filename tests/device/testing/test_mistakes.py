import inspect

import pytest

from rushlight.device import testing
from rushlight.device.testing import Refusal

PLAYING = {
    "press": ["key1"],
    "release": ["key1"],
    "tap": ["key1"],
    "hold": ["key1"],
    "turn": [1],
    "choose": ["Close"],
    "wait": [1],
    "watch_candles": [1],
    "dice": [1],
    "secret_dice": [1],
    "send": ["state"],
}


@pytest.mark.parametrize("method", PLAYING)
def test_a_closed_gadget_cannot_be_played(gadget, method):
    gadget.close()
    with pytest.raises(RuntimeError, match="This gadget is closed"):
        getattr(gadget, method)(*PLAYING[method])


def test_nor_typed_to_or_recorded(gadget, tmp_path):
    gadget.close()
    with pytest.raises(RuntimeError, match="This gadget is closed"):
        gadget.serial.send("state")
    with pytest.raises(RuntimeError, match="This gadget is closed"), gadget.record(tmp_path / "late.gif"):
        pass


def test_it_can_be_looked_at_and_closed_again(four):
    four.close()
    four.close()
    assert (four.read(), four.candles(), len(four.state()["players"])) == ([], [0] * 6, 4)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda gadget: gadget.tap(1), "A switch's name must be of type str, not int: 1"),
        (lambda gadget: gadget.press("key1", bounces=0.5), "bounces must be of type int, not float"),
        (lambda gadget: gadget.hold("seat5", "2"), "seconds must be of type int or float, not str: '2'"),
        (lambda gadget: gadget.wait(None), "seconds must be of type int or float, not NoneType"),
        (lambda gadget: gadget.turn(1.0), "A turn must be of type int, not float"),
        (lambda gadget: gadget.dice([1, 2]), r"face must be of type int, not list: \[1, 2\]"),
        (lambda gadget: gadget.dice(6, 2.5), "face must be of type int, not float"),
        (lambda gadget: gadget.secret_dice(True), "face must be of type int, not bool"),
        (lambda gadget: gadget.send(b"tick"), "A line must be of type str, not bytes"),
        (lambda gadget: gadget.choose("Correct", None), "An answer must be of type str or int"),
        (lambda gadget: gadget.assert_says(7), "Text to look for must be of type str, not int"),
        (lambda gadget: gadget.assert_omits(["Ash"]), "Text to look for must be of type str, not list"),
        (lambda gadget: gadget.serial.send(b"tick"), "A line must be of type str, not bytes"),
        (lambda gadget: gadget.serial.write(13), "Keys must be of type str or bytes or bytearray, not int"),
    ],
)
def test_a_wrong_type_is_named_and_changes_nothing(make_gadget, call, message):
    gadget, untouched = make_gadget(), make_gadget()
    with pytest.raises(TypeError, match=message):
        call(gadget)
    for each in (gadget, untouched):
        each.send("join Ada")
        each.send("roll Ada nerve")
        each.wait(1)
    assert (gadget.screen(), gadget.screen(pod=True)) == (untouched.screen(), untouched.screen(pod=True))


def test_bounces_cannot_be_negative(gadget):
    with pytest.raises(Refusal, match="bounces cannot be -1"):
        gadget.press("key1", bounces=-1)


def test_the_factory_takes_a_config_one_way(make_gadget, tmp_path):
    with pytest.raises(TypeError, match="name a file with config="):
        make_gadget(tmp_path / "config.toml")
    with pytest.raises(TypeError, match="not both"):
        make_gadget("table.seats = 2", config=tmp_path / "config.toml")


@pytest.mark.parametrize("name", ["Candlelight", "Faults", "Gadget", "SerialCable"])
def test_all_that_is_public_has_a_docstring(name):
    public = getattr(testing, name)
    members = [each for key, each in vars(public).items() if not key.startswith("_")]
    assert [each for each in (public, *members) if not inspect.getdoc(each)] == []

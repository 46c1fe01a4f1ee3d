"""Configs and scenarios, however they were spelt and saved."""

from pathlib import Path

import pytest

from rushlight.device.testing import Refusal, SetupError

FILES = Path(__file__).with_name("files")
SAVINGS = [
    ("", "utf-8", "", "\n"),
    ("-lenient", "utf-8", "", "\r"),
    ("-lenient", "utf-8", "\ufeff", "\r\n"),
    ("-lenient", "utf-16-le", "\ufeff", "\r\n"),
    ("-lenient", "utf-16-be", "\ufeff", "\n"),
    ("-lenient", "cp1252", "", "\r\n"),
]


@pytest.fixture(params=SAVINGS, ids=lambda saving: f"{saving[1]}{saving[0]}")
def saved(request, tmp_path):
    spelling, encoding, mark, ending = request.param

    def save(name):
        text = (FILES / f"{name}{spelling}.toml").read_text(encoding="utf-8")
        file = tmp_path / f"{name}.toml"
        file.write_bytes((mark + text.replace("\n", ending)).encode(encoding))
        return file

    return save


def test_a_config(make_gadget, play, saved):
    gadget = make_gadget(config=saved("config"))
    play(gadget, "config")
    assert len(gadget.candles()) == 2


def test_a_scenario(make_gadget, play, saved):
    gadget = make_gadget(scenario=saved("scenario"))
    assert "The pilot is in the bilge." in gadget.send("briefing")
    assert "The load is salt." in gadget.send("clues")
    assert "It is tomorrow’s entry." in gadget.send('clues "The log"')
    assert "The engine misses a beat." in gadget.send("hint")
    play(gadget, "scenario")


def test_a_scenario_in_the_state_folder_loads_by_name(make_gadget, tmp_path):
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios" / "mine.toml").write_text('title = "Mine"\ngame = "darkness"')
    gadget = make_gadget(state=tmp_path)
    gadget.send("scenario mine")
    assert gadget.state()["game"] == "darkness"


def test_without_a_pod_the_encounter_springs_itself(make_gadget):
    gadget = make_gadget('table.pod = "none"\nrules = { erosion = "ones", countdown_dice = 1 }')
    with pytest.raises(Refusal):
        gadget.tap("tick")
    gadget.send("join Ada")
    gadget.send("tick faces 1")
    assert gadget.state()["groups"][0]["danger"] is True


@pytest.mark.parametrize(
    "text", ["table.seats = 0", 'rules.erosion = "nonsense"', "pins.green = 4", "[table"]
)
def test_a_bad_config_is_refused(make_gadget, text):
    with pytest.raises(SetupError):
        make_gadget(text)

"""`rushlight.device.testing`. Only names that the test chose are looked for on a screen."""

import pytest

from rushlight import rules
from rushlight.device.testing import Candlelight, Faults, Gadget, Refusal, SerialCable, SetupError


def names(gadget):
    return [player["name"] for player in gadget.state()["players"]]


def lit(gadget, pod=False):
    return gadget.screen(pod=pod).getbbox() is not None


def test_an_evening_resumes(tmp_path):
    config = tmp_path / "config.toml"
    config.write_text('table.names = ["Zoë"]', encoding="utf-8")
    with Gadget(config=str(config), state=tmp_path / "state", scenario=None, seed=1) as gadget:
        assert isinstance(gadget.send("game both"), str)
        gadget.tap("seat1")
    assert names(gadget) == ["Zoë"]
    assert not lit(gadget)
    assert not any(gadget.candles())
    with pytest.raises(RuntimeError):
        gadget.tap("seat2")
    again = Gadget(state=str(tmp_path / "state"))
    again.close()
    assert names(again) == ["Zoë"]


def test_mistakes(gadget, tmp_path):
    assert Refusal is rules.Refusal
    with pytest.raises(SetupError):
        Gadget(scenario=tmp_path / "missing.toml")
    with pytest.raises(Refusal):
        gadget.tap("nonsense")
    with pytest.raises(Refusal):
        gadget.dice(7)
    with pytest.raises(TypeError):
        gadget.wait("1")


def test_switches_and_dice(gadget):
    gadget.press(switch="seat1", bounces=3)
    assert names(gadget) == []
    gadget.wait(seconds=0.1)
    gadget.release(switch="seat1", bounces=3)
    gadget.wait(0.1)
    assert names(gadget) == ["Ash"]
    gadget.secret_dice(1, 1, 1, 1, 2, 2, 3, 4, 5, 6)
    gadget.hold(switch="tick", seconds=0.5)
    assert gadget.state()["groups"][0]["countdown"] == 6
    gadget.dice(1, 1, 2, 2, 3, 3, 3, 4, 5, 6)
    gadget.send(line="roll Ash nerve")
    assert gadget.state()["players"][0]["nerve"] == 7
    gadget.turn(detents=1)
    gadget.tap(switch="knob")
    assert gadget.state()["task"]["difficulty"] == 30


def test_reading_the_screens(gadget):
    sent = gadget.bus_bytes()
    gadget.send("join Ada")
    gadget.send("roll Ada nerve faces 1 1 2 2 3 3 3 4 5 6")
    assert "Ada" in " ".join(gadget.read())
    gadget.assert_says("Ada", "30")
    gadget.assert_omits("Ad", "Ben")
    assert gadget.bus_bytes() > sent
    gadget.choose()
    gadget.assert_says("Next roll", pod=True)
    gadget.assert_omits("Next roll")
    with pytest.raises(AssertionError):
        gadget.assert_says("Ada", "Ben")
    with pytest.raises(AssertionError):
        gadget.assert_omits("Next roll", pod=True)


def test_screenshots(gadget, tmp_path):
    file = tmp_path / "pod.png"
    with pytest.raises(AssertionError):
        gadget.assert_looks_like(file)
    assert gadget.screen().size == (128, 64)
    gadget.screen(pod=True).save(file)
    gadget.assert_looks_like(file, pod=True)
    with pytest.raises(AssertionError):
        gadget.assert_looks_like(file)
    gadget.screen().resize((8, 8)).save(file)
    with pytest.raises(ValueError):  # noqa: PT011
        gadget.assert_looks_like(file)


def test_candles(gadget):
    gadget.send("join Ada")
    gadget.wait(10)
    assert len(gadget.candles()) == 6
    flame = gadget.watch_candles(seconds=2)[0]
    assert isinstance(flame, Candlelight)
    assert len(flame.duties) == 100
    assert 0 < flame.mean <= 1
    assert flame.flicker > 0
    gadget.choose("Steady the flames")
    gadget.wait(10)
    assert gadget.watch_candles(1)[0].flicker == 0


def test_measuring_ones_own_samples():
    light = Candlelight(duties=(0.25, 0.75, 0.25))
    assert (light.mean, light.flicker, light.flashes) == pytest.approx((5 / 12, 1.2, 1))


def test_recording(gadget, tmp_path):
    for pod in False, True:
        with gadget.record(file=tmp_path / f"{pod}.gif", pod=pod):
            gadget.wait(0.2)
        assert (tmp_path / f"{pod}.gif").read_bytes().startswith(b"GIF89a")


def test_the_cable(gadget):
    cable = gadget.serial
    assert isinstance(cable, SerialCable)
    cable.write("join Adx\x7f")
    cable.write(data=b"a\r")
    assert "ok" in cable.read().splitlines()
    cable.write("join Nobo")
    cable.unplug()
    cable.plug_in()
    assert cable.send(line="join Ben")[-1] == "ok"
    assert names(gadget) == ["Ada", "Ben"]


@pytest.mark.parametrize("pod", [False, True])
def test_a_screen_comes_back(gadget, pod):
    assert isinstance(gadget.faults, Faults)
    gadget.faults.unplug_screen(pod=pod)
    assert (lit(gadget, pod), lit(gadget, not pod)) == (False, True)
    gadget.faults.plug_in_screen(pod=pod)
    gadget.wait(8)
    assert lit(gadget, pod)
    gadget.faults.blink_screen(pod=pod)
    assert not lit(gadget, pod)
    gadget.wait(8)
    assert lit(gadget, pod)


@pytest.mark.parametrize("mended", [False, True])
@pytest.mark.parametrize(
    ("fault", "arguments"), [("full_disk", {}), ("read_only_disk", {}), ("slow_disk", {"seconds": 5})]
)
def test_a_bad_disk_catches_up_unless_the_power_goes(make_gadget, tmp_path, fault, arguments, mended):
    gadget = make_gadget(state=tmp_path)
    gadget.send("join Ada")
    getattr(gadget.faults, fault)(**arguments)
    gadget.send("join Ben")
    if mended:
        gadget.faults.mend_disk()
        gadget.wait(10)
    gadget.faults.cut_power()
    assert names(gadget) == (["Ada", "Ben"] if mended else ["Ada"])


def test_chatter_blocks_no_other_switch(gadget):
    gadget.faults.chatter(switch="seat1", seconds=1)
    gadget.tap("seat2")
    assert names(gadget) == ["Bram"]


@pytest.mark.parametrize(("where", "nerve"), [("command", 10), ("callback", 10), ("screen", 7)])
def test_a_crash_is_survived(gadget, where, nerve):
    gadget.tap("seat1")
    gadget.tap("key1")
    gadget.dice(1, 1, 2, 2, 3, 3, 3, 4, 5, 6)
    gadget.faults.crash(where=where)
    gadget.tap("seat1")
    assert gadget.state()["players"][0]["nerve"] == nerve
    gadget.tap("danger")
    assert gadget.state()["groups"][0]["danger"] is True

import json

import pytest
from PIL import Image

from support.command import rushlight
from support.screens import says

pytestmark = pytest.mark.slow


def json_lines(output):
    return [json.loads(line) for line in output.splitlines() if line.startswith("{")]


def test_a_script_prints_state_and_probe_and_takes_screenshots(tmp_path):
    script = "join Ada\ntap tick\nscreenshot pod.png pod\nstate\nprobe\nhelp\n"
    status, output, errors = rushlight("script", "-", stdin=script.encode(), cwd=tmp_path)
    state, probe = json_lines(output)
    assert (status, errors, state["players"][0]["name"]) == (0, "", "Ada")
    assert len(probe["candles"]) == 6
    assert probe["bus_bytes"] > 1024
    assert says(Image.open(tmp_path / "pod.png"), "COUNTDOWN")


@pytest.mark.parametrize(("options", "states"), [([], 0), (["--keep-going"], 1)])
def test_a_bad_line_gets_its_file_place_and_fix(tmp_path, options, states):
    (tmp_path / "night.txt").write_text("join Ada\n\n# next\nroll Adda nerve\nstate\n")
    status, output, errors = rushlight("script", "night.txt", *options, cwd=tmp_path)
    assert errors.splitlines() == ['error: line 4: Nobody is called "Adda": did you mean Ada? (night.txt)']
    assert (status, len(json_lines(output))) == (1, states)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_script_from_windows(encoding):
    _, output, _ = rushlight("script", "-", stdin="join Zoë\r\nstate\r\n".encode(encoding))
    assert json_lines(output)[0]["players"][0]["name"] == "Zoë"


def test_a_seed_repeats_an_evening():
    def evening(seed):
        return rushlight("script", "-", "--seed", seed, stdin=b"join Ada\nroll Ada nerve\ntick\n")

    assert evening(0) == evening(0) != evening(1)

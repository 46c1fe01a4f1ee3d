"""The subcommands and their flags. The chronicle and the emulator have files of their own."""

import json
import platform
import re
from pathlib import Path

import pytest

HERE = Path(__file__).parent
FILES = HERE / "files"
RESULTS = json.loads((HERE / "command.json").read_text(encoding="utf-8"))


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]


def test_version(rushlight):
    assert re.search(r"\d+\.\d+", rushlight("--version").stdout)


def test_a_script_and_a_seed_give_the_same_state(rushlight, tmp_path, assert_holds):
    state, probe = json_lines(rushlight("script", FILES / "script.txt", "--seed", 3))
    assert_holds(state, RESULTS["script"])
    assert [0 <= duty <= 1 for duty in probe["candles"]] == [True] * 6
    assert type(probe["bus_bytes"]) is int
    assert probe["bus_bytes"] > 1024
    for name in "table.png", "pod.png":
        assert (tmp_path / name).read_bytes().startswith(b"\x89PNG")


def test_a_script_stops_at_a_refused_line(rushlight):
    done = rushlight("script", "-", stdin="join Ada\nnonsense\nstate\n", status=1)
    assert done.stderr.startswith("error: line 2: ")
    assert json_lines(done) == []


def test_a_scripts_other_flags(rushlight, make_gadget, tmp_path, assert_holds):
    (tmp_path / "six.toml").write_text("rules.pool_dice = 6")
    (tmp_path / "notepad.txt").write_bytes("nonsense\r\njoin Renée\r\nwait 0.2\r\n".encode("utf-16"))
    flags = ["--keep-going", "--config", "six.toml", "--scenario", FILES / "scenario.toml", "--state", "kept"]
    rushlight("script", "notepad.txt", *flags, "--gif", "out.gif", "--show-pod", status=1)
    assert (tmp_path / "out.gif").read_bytes().startswith(b"GIF89a")
    expected = {"players": [{"name": "Renée", "nerve": 6}], "stocks": {"oil": 2, "salt": 3}}
    assert_holds(make_gadget(config=tmp_path / "six.toml", state=tmp_path / "kept").state(), expected)


def test_check(rushlight, tmp_path):
    assert "Zoë" in rushlight("check", FILES / "config-lenient.toml").stdout
    assert "The Café Ferry" in rushlight("check", FILES / "scenario-lenient.toml").stdout
    (tmp_path / "bad.toml").write_text("table.seats = 0")
    rushlight("check", "bad.toml", status=1)


@pytest.mark.parametrize("question", RESULTS["odds"])
def test_odds(rushlight, assert_holds, question):
    words = [FILES / word if word.endswith(".toml") else word for word in question.split()]
    assert_holds(json.loads(rushlight("odds", *words, "--json").stdout), RESULTS["odds"][question])


def test_the_default_pins(rushlight):
    rows = rushlight("wiring").stdout.splitlines()
    for pin, words in RESULTS["pins"].items():
        pattern = rf"GPIO ?{pin}\b" + "".join(rf"(?=.*\b{word}\b)" for word in words.split())
        assert any(re.search(pattern, row, re.IGNORECASE) for row in rows), (pin, words)


def test_the_papers_of_another_build(rushlight, tmp_path):
    rushlight("wiring", "--config", FILES / "config-lenient.toml", "--out", "papers")
    assert re.search(r"GPIO ?21\b.*TICK", (tmp_path / "papers" / "header.md").read_text(encoding="utf-8"))
    for name in "wiring.svg", "faceplate.svg":
        assert b"<svg" in (tmp_path / "papers" / name).read_bytes()


def test_the_doctor(rushlight):
    rushlight("doctor", "--simulate", "--self-test", "--config", FILES / "loopback.toml")
    assert "--state" in rushlight("doctor", "--help").stdout


@pytest.mark.skipif(
    platform.machine().startswith(("arm", "aarch")), reason="this may be a Pi, which would play"
)
def test_run_needs_a_pi(rushlight):
    flags = ["--config", FILES / "loopback.toml", "--state", "kept", "--scenario", "low-water"]
    assert "error: " in rushlight("run", *flags, status=1).stderr

import json
import signal
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from PIL import Image

from rushlight.hardware.gpio_chip import find_header_chip
from rushlight.hardware.wiring import HardwareError
from support.command import invoke, rushlight
from support.emulator import emulator, frames, pixels
from support.screens import is_blank, says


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


@pytest.mark.parametrize("command", [["check"], ["script"], ["run", "--config"], ["emulate", "--config"]])
def test_a_missing_file_gets_one_line(command):
    status, _, errors = rushlight(*command, "nowhere.toml")
    assert (status, errors.count("\n")) == (78 if "run" in command else 1, 1)
    assert errors.startswith("error: nowhere.toml: cannot be read")


def test_check_says_what_it_understood(tmp_path):
    (tmp_path / "mine.toml").write_text('[table]\nseats = "2"')
    status, output, _ = rushlight("check", tmp_path / "mine.toml")
    assert (status, output.splitlines()[0]) == (0, "Seats: Ash, Bram")


@pytest.mark.parametrize(
    ("arguments", "key", "value", "summary"),
    [
        ("countdown", "mean_ticks", 9.752, "9.75 Ticks"),
        ("task --dice 2 --difficulty 30", "chance", 0.509, "50.9%"),
        ("harm --severity 30", "chance", 0.843, "84.3%"),
        ("success --against 9 --traits 1", "chance", 0.722, "72.2%"),
        ("action --dice 1 --risk", "risk_triggers", 0.417, "41.7%"),
    ],
)
def test_odds(arguments, key, value, summary):
    figures = json.loads(invoke("odds", *arguments.split(), "--json").output)
    assert round(figures[key], 3) == value
    chart = invoke("odds", *arguments.split()).output
    assert summary in chart
    assert "███" in chart


def test_odds_follow_the_tables_settings(tmp_path):
    (tmp_path / "mine.toml").write_text('[rules]\nerosion = "ones"\ncountdown_dice = 1')
    _, output, _ = rushlight("odds", "countdown", "--config", tmp_path / "mine.toml", "--json")
    assert json.loads(output)["mean_ticks"] == 6


def test_odds_beyond_the_limits_are_refused():
    status, _, errors = rushlight("odds", "task", "--dice", 10, "--difficulty", 501)
    assert (status, errors.strip()) == (1, "error: A difficulty cannot be 501: use 1 to 500")


def test_off_a_pi_run_points_to_the_emulator(tmp_path):
    try:
        find_header_chip()
    except HardwareError:
        status, _, errors = rushlight("run", "--state", tmp_path)
        assert (status, errors.count("\n"), "rushlight emulate" in errors) == (1, 1, True)
    else:
        pytest.skip("this is a Pi")


def test_a_port_in_use_says_so(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, errors = rushlight("emulate", "--port", port, "--no-browser", "--state", tmp_path)
    assert status == 1
    assert errors.startswith(f"error: port {port} is already in use")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these to one process")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_blanks_the_screens_puts_out_the_candles_and_exits_cleanly(tmp_path, stop):
    with emulator(tmp_path) as (process, url):
        assert urlsplit(url).hostname == "127.0.0.1"
        stream = frames(url)
        next(frame for frame in stream if min(frame["candles"]) > 0.5 and not is_blank(pixels(frame)))
        process.send_signal(stop)
        *_, last = stream
        assert last["candles"] == [0] * 6
        assert is_blank(pixels(last))
        assert is_blank(pixels(last, "pod-screen"))
        assert (process.wait(30), process.stderr.read()) == (0, "")


def test_the_emulator_needs_nothing_that_windows_lacks(tmp_path):
    program = """
import sys, urllib.request
from pathlib import Path
sys.modules.update(dict.fromkeys("fcntl termios pty tty pwd grp resource smbus2 spidev lgpio".split()))
import rushlight.device.cli, rushlight.device.testing
from rushlight.device.files.config.config import load_config
from rushlight.device.tools.emulator.emulator import run_emulator
with run_emulator(load_config(None), Path(sys.argv[1]), port=0) as emulator:
    print(urllib.request.build_opener(urllib.request.ProxyHandler({})).open(emulator.url).status)
"""
    done = subprocess.run(
        [sys.executable, "-c", program, tmp_path], capture_output=True, text=True, timeout=60
    )
    assert (done.stdout, done.stderr) == ("200\n", "")


def test_check_knows_the_bundled_scenario_by_name():
    status, output, _ = rushlight("check", "low-water")
    assert (status, "Low Water" in output) == (0, True)

import signal
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from support.command import rushlight
from support.emulator import emulator, frames, pixels
from support.screens import is_blank

pytestmark = pytest.mark.slow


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

"""From starting the process to the first picture, and to taking presses in a resumed evening."""

import socket
import subprocess
import sys
import time
from importlib.resources import files
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.evening import play_an_evening
from benchmarks.figures import Figure, ms
from benchmarks.real_process import compile_as_the_installer_does
from rushlight.device.testing import Gadget
from support.stand_in_pi import StandInPi

LIBRARIES = "import gpiozero, luma.oled.device, serial"
CONFIG = files("rushlight.device.files.config") / "example.toml"
"""What the installer puts in /etc, so that an installed gadget always has a file to read."""
ROUNDS = 25
_FIRST_FRAME = 1024 + 8 * 12
"""The records of eight pages, with their windows."""


def python(code):
    return subprocess.Popen([sys.executable, "-uc", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def libraries_alone():
    start = time.perf_counter()
    with python(f"{LIBRARIES}; print()") as process:
        process.stdout.readline()
        return time.perf_counter() - start


def ours(folder, state):
    folder.mkdir()
    with StandInPi(folder) as pi, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(str(folder / "notify"))
        systemd.settimeout(30)
        bus, start = pi.folder / "i2c" / "3c", time.perf_counter()
        notify = {"NOTIFY_SOCKET": str(folder / "notify")}
        pi.start("run", "--config", CONFIG, "--state", state, environment=notify)
        while bus.stat().st_size < _FIRST_FRAME and pi.process.poll() is None:
            time.sleep(0.001)
        picture = time.perf_counter() - start
        assert systemd.recv(99) == b"READY=1"
        ready = time.perf_counter() - start
        assert pi.stop() == 0
        return picture, ready


def figures():
    compile_as_the_installer_does()
    with TemporaryDirectory() as folder:
        state = Path(folder, "state")
        with Gadget(state=state, seed=1) as gadget:
            gadget.send("game both")
            play_an_evening(gadget)
        runs = [(libraries_alone(), *ours(Path(folder, str(run)), state)) for run in range(ROUNDS)]
    baseline, picture, ready = map(median, zip(*runs, strict=True))
    return [
        Figure(
            name,
            f"{ms(seconds)}: {seconds / baseline:.2f} times",
            ms(baseline),
            f"{most} times",
            seconds <= most * baseline,
        )
        for name, seconds, most in [
            ("Start to first picture", picture, 1.2),
            ("Start to resumed and taking presses", ready, 3),
        ]
    ]

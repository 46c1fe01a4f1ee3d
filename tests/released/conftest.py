"""What these tests share, as fixtures, so that they need nothing on the import path."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest

from rushlight.device.testing import Refusal

HERE = Path(__file__).parent
RUSHLIGHT = str(Path(sys.executable).with_name("rushlight"))
KEYED_BY_NAME = (".stocks", ".board.results")


def check_holds(now, then, at=""):
    if isinstance(then, dict) and not at.endswith(KEYED_BY_NAME):
        assert isinstance(now, dict), at
        for key, value in then.items():
            assert key in now, f"{at}.{key}"
            check_holds(now[key], value, f"{at}.{key}")
    elif isinstance(then, list):
        assert isinstance(now, list), at
        assert len(now) == len(then), at
        for index, value in enumerate(then):
            check_holds(now[index], value, f"{at}.{index}")
    elif isinstance(then, float):
        assert now == pytest.approx(then), at
    else:
        assert (now, type(now)) == (then, type(then)), at


@pytest.fixture
def assert_holds():
    """Compares JSON. The first may have more keys than the second."""
    return check_holds


def take_steps(gadget, steps):
    for step in steps.split("; "):
        if step.startswith("choose "):
            gadget.choose(*json.loads(step.removeprefix("choose ")))
        else:
            gadget.send(step)


def change(state, path, value):
    *parents, last = (int(key) if key.isdecimal() else key for key in path.split("."))
    for key in parents:
        state = state[key]
    state[last] = value


@pytest.fixture
def play():
    """Plays a file of `plays/`, and checks the whole `state` after each of its lines.

    A line is `STEP; STEP => RESULT`. A step is a script's line, or `choose` and its arguments as JSON.
    The result is `refused`, or else all that has changed in `state`, by path.
    """

    def play(gadget, name):
        expected = {}
        lines = (HERE / "plays" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
        for number, line in enumerate(lines, 1):
            if not line or line.startswith("#"):
                continue
            steps, result = line.split(" => ")
            if result == "refused":
                with pytest.raises(Refusal):
                    take_steps(gadget, steps)
            else:
                take_steps(gadget, steps)
                for path, value in json.loads(result).items():
                    change(expected, path, value)
            check_holds(gadget.state(), expected, f"{name}.txt:{number}: {steps}: state")

    return play


@pytest.fixture
def stored(tmp_path):
    """A state folder that holds the stored evenings."""
    folder = tmp_path / "stored"
    folder.mkdir(mode=0o700)
    shutil.copyfile(HERE / "stored" / "journal.sqlite3", folder / "journal.sqlite3")
    return folder


@pytest.fixture
def surroundings(tmp_path):
    """Keeps a process away from the user's own evenings, time zone and service manager."""
    inherited = {name: value for name, value in os.environ.items() if name != "NOTIFY_SOCKET"}
    return inherited | {"XDG_STATE_HOME": str(tmp_path / "home"), "TZ": "UTC0", "PYTHONUTF8": "1"}


@pytest.fixture
def rushlight(tmp_path, surroundings):
    """Runs the command in `tmp_path`, and checks its exit status."""

    def run(*arguments, stdin="", status=0, **variables):
        done = subprocess.run(
            [RUSHLIGHT, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=surroundings | variables,
            timeout=120,
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done

    return run


def wait_for(check):
    deadline = time.monotonic() + 60
    while not (result := check()):
        assert time.monotonic() < deadline, "The other process never got there."
        time.sleep(0.02)
    return result


@pytest.fixture
def eventually():
    return wait_for


@pytest.fixture
def http():
    """Calls a route of the server at `url`, with that URL's query if it has one."""
    with ExitStack() as connections:

        def call(url, method, path, body=None, headers=None):
            parts = urlsplit(url)
            assert parts.hostname == "127.0.0.1"
            connection = HTTPConnection(parts.netloc, timeout=60)
            connections.callback(connection.close)
            target = f"{path}?{parts.query}" if parts.query else path
            body = json.dumps(body) if isinstance(body, dict) else body
            connection.request(method, target, body, {"Connection": "close", **(headers or {})})
            return connections.enter_context(connection.getresponse())

        yield call


@pytest.fixture
def emulate(tmp_path, surroundings):
    """Starts `rushlight emulate`, with both of its pages on loopback."""
    log = tmp_path / "emulator.log"
    with ExitStack() as running:

        def start(*flags):
            command = [RUSHLIGHT, "emulate", "--port", "0", "--no-browser"]
            command += ["--config", str(HERE / "files" / "loopback.toml"), *map(str, flags)]
            with log.open("wb") as out:
                process = running.enter_context(subprocess.Popen(command, stdout=out, env=surroundings))
            running.callback(process.kill)

            def printed(pattern):
                def look():
                    assert process.poll() is None, "The emulator has stopped."
                    return re.search(pattern, log.read_text(encoding="utf-8"))

                return wait_for(look)[0]

            url = printed(r"http://127\.0\.0\.1:\d+/\?token=[\w-]+")
            return SimpleNamespace(process=process, url=url, printed=printed)

        yield start

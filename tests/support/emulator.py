"""The real `rushlight emulate` process, and Chromium looking at it."""

import base64
import json
import os
import re
import shutil
import subprocess
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from io import BytesIO
from urllib.parse import urlsplit

from PIL import Image

from support.command import RUSHLIGHT

_CHROMIUM_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
]


def find_chromium():
    names = [os.environ["CHROMIUM"]] if "CHROMIUM" in os.environ else _CHROMIUM_NAMES
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def emulator(state, *options):
    """Yields the process and its page's URL."""
    command = [RUSHLIGHT, "emulate", "--port", "0", "--no-browser", "--state", str(state), *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            url = re.search(r"http://\S+", process.stdout.readline())
            assert url, process.stderr.read()
            yield process, url[0]
        finally:
            process.terminate()


def request(url, method, path, headers=None):
    """`path` is sent as it is, with `{token}` replaced by the URL's own query."""
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc, timeout=30)
    connection.request(
        method, path.format(token=parts.query), headers={"Connection": "close", **(headers or {})}
    )
    return connection.getresponse()


def frames(url):
    """What the page would be showing, frame after frame, until the emulator stops."""
    screens = {}
    with request(url, "GET", "/sight?{token}") as stream:
        for line in stream:
            if line.startswith(b"data:"):
                frame = json.loads(line[5:])
                screens = screens | frame["screens"]
                yield frame | {"screens": screens}


def pixels(frame, screen="table-screen"):
    return Image.frombytes("1", (128, 64), base64.b64decode(frame["screens"][screen]["pixels"]))


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(), args=_OFFLINE)


def canvas_picture(page, name="table-screen"):
    """The pixels that the page has painted, as a 128x64 picture."""
    data = page.evaluate("id => document.getElementById(id).toDataURL()", name).partition(",")[2]
    alpha = Image.open(BytesIO(base64.b64decode(data))).getchannel("A")
    return alpha.point(lambda level: 255 if level else 0).convert("1")


def eventually(check, seconds=15, pause=0.03):
    """Waits for another process. The limit only ends a test that has failed."""
    deadline = time.monotonic() + seconds
    while not (result := check()) and time.monotonic() < deadline:
        time.sleep(pause)
    return result

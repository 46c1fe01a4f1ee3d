"""The emulator's routes and its serial port, on the real process."""

import base64
import json
import re
from pathlib import Path

import serial

SCENARIO = Path(__file__).with_name("files") / "scenario.toml"


def send(port, line):
    """The client that the manual gives."""
    port.write(line.encode() + b"\r")
    for received in port:
        if received.startswith(b"{") and (message := json.loads(received))["type"] == "reply":
            return message
    raise TimeoutError(line)


def test_the_page_and_what_it_sees(emulate, http):
    url = emulate().url
    page = http(url, "GET", "/")
    assert page.status == 200
    assert http(url, "GET", re.search(r"/assets/[\w.-]+", page.read().decode())[0]).status == 200

    sight = http(url, "GET", "/sight")
    assert sight.headers.get_content_type() == "text/event-stream"
    frame = json.loads(next(line for line in sight if line.startswith(b"data:"))[5:])
    assert [0 <= duty <= 1 for duty in frame["candles"]] == [True] * 6
    for name in "table-screen", "pod-screen":
        assert len(base64.b64decode(frame["screens"][name]["pixels"])) == 1024
        assert 0 <= frame["screens"][name]["contrast"] <= 255

    for path in "/switch/nonsense/press", "/switch/key1/nonsense", "/turn/nonsense":
        assert http(url, "POST", path).status == 404
    for method, path in (
        ("GET", "/"),
        ("GET", "/sight"),
        ("POST", "/switch/key1/press"),
        ("POST", "/turn/left"),
    ):
        assert http(url.partition("?")[0], method, path).status == 403
        assert http(f"{url}wrong", method, path).status == 403


def test_playing_by_route_and_by_cable(emulate, http, eventually, make_gadget, tmp_path):
    link, kept = tmp_path / "keeper", tmp_path / "kept"
    emulator = emulate("--console", link, "--state", kept, "--scenario", SCENARIO, "--seed", 5)

    def post(*paths):
        for path in paths:
            assert http(emulator.url, "POST", path).status == 204

    with serial.serial_for_url(str(link), 115200, timeout=60) as port:
        send(port, "\x15json")
        post("/switch/seat1/press", "/switch/seat1/release")
        eventually(lambda: send(port, "state")["state"]["players"])
        post("/turn/right", "/turn/right", "/turn/right", "/turn/left")
        post("/switch/knob/press", "/switch/knob/release")
        assert eventually(lambda: send(port, "state")["state"]["task"])["difficulty"] == 35
        state = send(port, "roll Renée nerve")["state"]
    assert (state["players"][0]["nerve"], state["players"][0]["progress"]) == (7, 43)

    emulator.process.terminate()
    assert emulator.process.wait(60) == 0
    assert make_gadget(state=kept).state() == state

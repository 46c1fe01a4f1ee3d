"""The routes of the Keeper's page, on the real process."""

import json
import re
from itertools import count
from pathlib import Path

import pytest

SCENARIO = Path(__file__).with_name("files") / "scenario-lenient.toml"
PAGE = r"http://127\.0\.0\.1:\d+/(?!\?token)"
CODE = r"(?<![\w/=-])\d{6}(?![\w/-])"
GUARDED = [
    ("GET", "/api/table"),
    ("GET", "/api/odds?task=30&harm=20"),
    ("GET", "/api/chronicles"),
    ("GET", "/api/chronicles/1?format=jsonl&edition=keeper"),
    ("POST", "/api/do"),
    ("POST", "/api/scenario"),
]


class Phone:
    def __init__(self, emulator, http, eventually):
        self.emulator, self.http, self.eventually = emulator, http, eventually
        self.url, self.code = emulator.printed(PAGE), emulator.printed(CODE)
        self.token = ""
        self.keys = count()

    def call(self, method, path, body=None, key=None, **headers):
        headers["Idempotency-Key"] = f"key-{next(self.keys)}" if key is None else key
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        return self.http(self.url, method, path, body, headers)

    def json(self, method, path, body=None, key=None, status=200):
        response = self.call(method, path, body, key)
        assert response.status == status
        return json.load(response)

    def do(self, line, **options):
        return self.json("POST", "/api/do", {"line": line}, **options)

    def state(self):
        return json.loads(self.do("state")["lines"][0])

    def ask(self):
        answer = self.json("POST", "/pair", {"code": self.code})
        assert answer["number"].isdecimal()
        self.token = answer["token"]

    def be_let_in(self):
        for move in "press", "release":
            self.http(self.emulator.url, "POST", f"/switch/knob/{move}")
        self.eventually(lambda: self.call("GET", "/api/table").status == 200)


@pytest.fixture
def phone(emulate, http, eventually, stored):
    return Phone(emulate("--phone", "--state", stored), http, eventually)


def test_pairing(phone):
    page = phone.call("GET", "/")
    assert page.status == 200
    assert phone.call("GET", re.search(r"/assets/[\w.-]+", page.read().decode())[0]).status == 200
    for method, path in GUARDED:
        assert phone.json(method, path, status=401)["asking"] is False
    assert phone.json("POST", "/pair", {"code": "wrong"}, status=403)["error"]

    phone.ask()
    assert phone.json("GET", "/api/table", status=401)["asking"] is True
    phone.be_let_in()
    assert phone.json("POST", "/pair", {"code": phone.code}, status=403)["error"]
    assert phone.call("GET", "/api/table", Origin="http://elsewhere.invalid").status == 403
    assert phone.call("GET", "/api/table", Host="elsewhere.invalid").status == 403


def test_commands_and_uploads(phone, assert_holds):
    phone.ask()
    phone.be_let_in()
    edition = phone.json("GET", "/api/table")["edition"]
    phone.do("evening empty")
    phone.do("game both")
    first = phone.do('join "Mary Ann"', key="twice")
    assert phone.do('join "Mary Ann"', key="twice") == first
    assert {type(line) for line in first["lines"]} == {str}
    assert isinstance(phone.do('join "Mary Ann"', status=422)["error"], str)
    phone.do(["set", "Mary Ann", "luck", "2"])
    assert_holds(phone.state(), {"players": [{"name": "Mary Ann", "luck": 2}]})
    assert phone.json("GET", f"/api/table?edition={edition}")["edition"] != edition
    assert phone.call("POST", "/api/do", {"line": "tick"}, key="").status == 400
    assert phone.call("POST", "/api/do", "not JSON").status == 400

    odds = phone.json("GET", "/api/odds?task=30&harm=12")
    assert_holds(odds, [{"name": "Mary Ann", "unhurt": 1 / 36}])
    assert odds[0]["luck"] == pytest.approx(0.509, abs=0.001)
    assert phone.call("GET", "/api/odds").status == 400

    assert phone.json("POST", "/api/scenario?name=bad.toml", b"title = ", status=422)["error"]
    text = SCENARIO.read_text(encoding="utf-8")
    assert phone.json("POST", "/api/scenario?name=ferry.toml", text.encode("utf-16"))["lines"]
    assert phone.state()["stocks"] == {"oil": 2, "salt": 3}


def test_chronicles(phone, assert_holds):
    phone.ask()
    phone.be_let_in()
    evenings = phone.json("GET", "/api/chronicles")["evenings"]
    assert_holds(evenings, [{"number": 1, "date": "2026-12-25"}, {"number": 2, "date": "2026-12-25"}])
    assert isinstance(evenings[0]["about"], str)
    for edition in "keeper", "players":
        response = phone.call("GET", f"/api/chronicles/last?format=jsonl&edition={edition}")
        assert_holds(json.loads(response.readline()), {"type": "evening", "number": 2, "edition": edition})
    for form in "html", "markdown":
        response = phone.call("GET", f"/api/chronicles/1?format={form}&edition=players")
        assert response.headers.get_content_type() == f"text/{form}"
        assert response.headers.get_content_disposition() == "attachment"
        assert "Renée" in response.read().decode()
    assert phone.call("GET", "/api/chronicles/1").status == 400
    assert phone.json("GET", "/api/chronicles/9?format=html&edition=keeper", status=422)["error"]

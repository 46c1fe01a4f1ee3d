import pytest

from support.emulator import emulator, request

pytestmark = pytest.mark.slow

ROUTES = [
    ("GET", "/"),
    ("GET", "/assets/sight.js"),
    ("GET", "/sight"),
    ("POST", "/switch/key4/release"),
    ("POST", "/turn/left"),
]


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    folder = tmp_path_factory.mktemp("emulator")
    (folder / "config.toml").write_text('table.names = ["<b>Ada</b>"]')
    with emulator(folder, "--config", folder / "config.toml") as (_, url):
        yield url


def status(url, method, path, **headers):
    with request(url, method, path, headers) as response:
        return response.status


@pytest.mark.parametrize(("method", "path"), ROUTES)
def test_every_route_needs_the_token_and_our_own_page(url, method, path):
    assert status(url, method, path + "?{token}") in (200, 204)
    for query in ("", "?token=", "?token=wrong", "?token=%C3%A9"):
        assert status(url, method, path + query) == 403
    assert status(url, method, path + "?{token}", Host="rebound.example") == 403
    assert status(url, method, path + "?{token}", Origin="http://elsewhere.example") == 403


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("POST", "/switch/seat9/press"),
        ("POST", "/switch/key1/poke"),
        ("POST", "/turn/up"),
        ("GET", "/assets/index.html"),
        ("GET", "/assets/../index.html"),
    ],
)
def test_what_does_not_exist(url, method, path):
    assert status(url, method, path + "?{token}") == 404


def test_a_name_stays_text(url):
    with request(url, "GET", "/?{token}") as response:
        page = response.read().decode()
    assert "&lt;b&gt;Ada" in page
    assert "<b>Ada" not in page

"""The `gadget` and `make_gadget` fixtures, and `--rushlight-update`.

pytest loads this into every run, wherever Rushlight is installed. So it stands outside `testing`, and imports
the gadget only when a test asks for one.
"""

from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from rushlight.device.testing import Gadget

_UPDATE = "--rushlight-update"


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("rushlight").addoption(
        _UPDATE,
        action="store_true",
        help="Store each screenshot that is missing or differs. A test that stores one fails.",
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, None, None]:
    if not item.config.getoption(_UPDATE):
        return (yield)
    from rushlight.device.testing.assertions import storing_screenshots

    with storing_screenshots() as stored:
        yield
    # Or the flag, left on in CI, would pass any picture at all.
    if stored:
        files = ", ".join(map(str, stored))
        pytest.fail(f"Stored {files}. Look at what was stored, then run the test again.", pytrace=False)


@pytest.fixture
def make_gadget(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Callable[..., "Gadget"]]:
    """Makes Rushlight gadgets, and closes them after the test.

    It takes the text of a config, if any, and then `Gadget`'s own arguments. The seed is 1 unless given.
    """
    from rushlight.device.testing import Gadget

    def make_gadget(toml: str = "", /, **options: Any) -> Gadget:
        if not isinstance(toml, str):
            raise TypeError(f"make_gadget takes the text of a config, not {toml!r}: name a file with config=")
        if toml and options.get("config"):
            raise TypeError("make_gadget takes the text of a config or config=, but not both")
        if toml:
            options["config"] = tmp_path_factory.mktemp("rushlight") / "config.toml"
            options["config"].write_text(toml, encoding="utf-8")
        options.setdefault("seed", 1)
        return gadgets.enter_context(Gadget(**options))

    with ExitStack() as gadgets:
        yield make_gadget


@pytest.fixture
def gadget(make_gadget: Callable[..., "Gadget"]) -> "Gadget":
    """An emulated Rushlight: the reference build, playing both games, with every seat empty."""
    return make_gadget()

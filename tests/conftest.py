from contextlib import ExitStack
from itertools import count

import pytest
from hypothesis import settings

from rushlight.device.testing import Gadget
from support.emulator import chromium, find_chromium
from support.playing import play
from support.tools import lacking

settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("quick")


@pytest.fixture
def build(tmp_path):
    """Makes a gadget from the text of a config."""
    numbers = count()
    with ExitStack() as stack:

        def build(config="", **options):
            path = tmp_path / f"config{next(numbers)}.toml"
            path.write_text(config, encoding="utf-8")
            return stack.enter_context(Gadget(config=path, **{"seed": 1, **options}))

        yield build


@pytest.fixture
def gadget(build):
    """The reference build, playing both games, with every seat empty."""
    return build()


@pytest.fixture
def four(gadget):
    """Ash, Bram, Crow and Dusk have sat down."""
    play(gadget, "tap seat1; tap seat2; tap seat3; tap seat4")
    return gadget


@pytest.fixture(scope="module")
def browser():
    if find_chromium() is None:
        lacking("no Chromium on PATH: install it, or name a browser in CHROMIUM")
    with chromium() as browser:
        yield browser

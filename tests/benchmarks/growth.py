"""Whether a long journal or a long evening slows anything down."""

import sqlite3
import time
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.evening import play_an_evening
from benchmarks.figures import Figure, ms
from rushlight.device.evening.journal.database import Database
from rushlight.device.testing import Gadget


def timed(action):
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def stored(state, evenings):
    """One is played, and its rows are copied for the rest."""
    with Gadget(state=state, seed=1) as gadget:
        gadget.send("game both")
        play_an_evening(gadget)
    database = Database(sqlite3.connect, (state / "journal.sqlite3").as_uri())
    rows = database.rows_from(1)
    database.insert(row.numbered(number) for number, row in enumerate(rows * (evenings - 1), len(rows) + 1))
    database.close()
    return state


def resuming(state):
    start = time.perf_counter()
    with Gadget(state=state) as gadget:
        seconds = time.perf_counter() - start
        assert len(gadget.state()["players"]) == 4
    return seconds


def a_roll(gadget):
    gadget.send("waive Ash")
    gadget.send("set Ash luck 10")
    gadget.wait(30)
    return timed(partial(gadget.send, "roll Ash luck"))


def compared(name, pairs):
    small, large = map(median, zip(*pairs, strict=True))
    return Figure(
        name, f"{ms(large)}: {large / small:.2f} times", ms(small), "1.2 times", large <= 1.2 * small
    )


def figures():
    with TemporaryDirectory() as folder:
        one, hundred = (stored(Path(folder, str(evenings)), evenings) for evenings in (1, 100))
        resumed = [(resuming(one), resuming(hundred)) for _ in range(30)]
        with (
            Gadget(state=Path(folder, "usual"), seed=1) as usual,
            Gadget(state=Path(folder, "long"), seed=1) as long,
        ):
            for gadget, times in ((usual, 1), (long, 10)):
                gadget.send("game both")
                play_an_evening(gadget, times)
            rolled = [(a_roll(usual), a_roll(long)) for _ in range(60)]
    return [
        compared("Resuming with 100 evenings stored, against one", resumed),
        compared("A roll late in an evening ten times as long, against the usual", rolled),
    ]

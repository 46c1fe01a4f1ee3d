"""Journals as each released format wrote them. Nothing in `stored` is ever made again, or changed."""

import json
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest

from rushlight.device.evening.journal.rows import FORMAT_VERSION, decode, encode
from rushlight.device.testing import Refusal
from rushlight.rules.engine import EVENT_TYPES

STORED = Path(__file__).with_name("stored")
FORMATS = range(1, FORMAT_VERSION + 1)


def tables_back_to_the_start(gadget):
    """As resumed, then redone, then after each undo."""
    tables = [gadget.state()]
    gadget.send("redo")
    with suppress(Refusal):
        while True:
            tables.append(gadget.state())
            gadget.send("undo")
    return tables


def holds(now, then):
    """A later release may add keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def rows(journal):
    with closing(sqlite3.connect(f"{journal.as_uri()}?immutable=1", uri=True)) as database:
        return database.execute("SELECT kind, events FROM entries ORDER BY number").fetchall()


@pytest.mark.parametrize("version", FORMATS)
def test_it_opens_with_its_whole_history(version, make_gadget, tmp_path):
    shutil.copy(STORED / f"format-{version}.sqlite3", tmp_path / "journal.sqlite3")
    expected = (STORED / f"format-{version}.jsonl").read_text(encoding="utf-8").splitlines()
    assert holds(tables_back_to_the_start(make_gadget(state=tmp_path)), list(map(json.loads, expected)))
    assert not list(tmp_path.glob("damaged-*"))


@pytest.mark.parametrize("version", FORMATS)
def test_no_field_is_dropped(version):
    for kind, events in rows(STORED / f"format-{version}.sqlite3"):
        assert holds(json.loads(encode(decode(kind, events).events)), json.loads(events))


def test_every_event_is_in_some_stored_journal():
    """A new event needs a journal of its own here, so that later releases are held to it too."""
    journals = STORED.glob("*.sqlite3")
    names = {name for journal in journals for _, events in rows(journal) for name, _ in json.loads(events)}
    assert names == set(EVENT_TYPES)

"""Journals as each released format wrote them. Nothing in `stored` is ever made again, or changed."""

import json
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest

from rushlight.device.evening.journal.history import EntryKind, History
from rushlight.device.evening.journal.rows import FORMAT_VERSION, decode, encode
from rushlight.device.testing import Refusal
from rushlight.device.wording.descriptions import BANDS
from rushlight.device.wording.sentences import sentence
from rushlight.rules.darkness.antagonists import CreatureChange
from rushlight.rules.darkness.lights import LightChange
from rushlight.rules.engine import EVENT_TYPES, apply
from rushlight.rules.state.table import new_table

STORED = Path(__file__).with_name("stored")
JOURNALS = sorted(STORED.glob("*.sqlite3"))
each_journal = pytest.mark.parametrize("journal", JOURNALS, ids=lambda path: path.stem)
CREATURE_NEWS = {
    CreatureChange.SUMMONED: "is in the story",
    CreatureChange.EDITED: "is changed",
    CreatureChange.MISSED: "is missed",
    CreatureChange.NOT_SOLID: "is not solid in this light: the blow passes through",
    CreatureChange.STAGGERED: "resists, and is staggered until Tick {staggered_until}",
    CreatureChange.THINNED: "is down to {number}",
    CreatureChange.INJURED: "is injured: {band}",
    CreatureChange.DROPPED: "is out of action",
    CreatureChange.RECOILED: "recoils until Tick {staggered_until}",
    CreatureChange.UNAFRAID: "has no fear of {stock}",
}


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


def test_each_format_has_a_journal():
    assert {journal.stem.split("-")[1] for journal in JOURNALS} == set(map(str, range(1, FORMAT_VERSION + 1)))


@each_journal
def test_it_opens_with_its_whole_history(journal, make_gadget, tmp_path):
    shutil.copy(journal, tmp_path / "journal.sqlite3")
    expected = journal.with_suffix(".jsonl").read_text(encoding="utf-8").splitlines()
    assert holds(tables_back_to_the_start(make_gadget(state=tmp_path)), list(map(json.loads, expected)))
    assert not list(tmp_path.glob("damaged-*"))


@each_journal
def test_no_field_is_dropped(journal):
    """But for `news`, which the next test follows."""
    for kind, events in rows(journal):
        then = [
            [name, {key: fields[key] for key in fields if key != "news"}]
            for name, fields in json.loads(events)
        ]
        assert holds(json.loads(encode(decode(kind, events).events)), then)


def as_it_was_put(event, table):
    if isinstance(event.change, LightChange):
        return str(sentence(event, table))
    return CREATURE_NEWS[event.change].format(
        **vars(event.creature), stock=event.stock, band=BANDS[event.band]
    )


def test_english_that_was_stored_is_read_as_values_that_say_the_same():
    history, changes = History(new_table()), set()
    for kind, events in rows(STORED / "format-1-english.sqlite3"):
        entry = decode(kind, events)
        table = new_table() if entry.kind is EntryKind.NEW_EVENING else history.table
        for event, (_, fields) in zip(entry.events, json.loads(events), strict=True):
            if "news" in fields:
                assert fields["news"] in as_it_was_put(event, table)
                changes.add(event.change)
            table = apply(table, event)
        history.enter(entry)
    assert changes == {*LightChange, *CreatureChange}


def test_every_event_is_in_some_stored_journal():
    """A new event needs a journal of its own here, so that later releases are held to it too."""
    names = {name for journal in JOURNALS for _, events in rows(journal) for name, _ in json.loads(events)}
    assert names == set(EVENT_TYPES)

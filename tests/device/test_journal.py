import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from rushlight.device.testing import Gadget, SetupError
from support.playing import THREE_MATCH, choose, each, play
from support.reading import shows


@pytest.fixture
def journal(tmp_path):
    return tmp_path / "state" / "journal.sqlite3"


@pytest.fixture
def kept(build, journal):
    gadget = build(state=journal.parent)
    play(gadget, "tap key3; tap seat1; tap seat2")
    return gadget


@contextmanager
def database(journal):
    with closing(sqlite3.connect(journal, isolation_level=None)) as connection:
        yield connection


@contextmanager
def stalled(journal):
    with database(journal) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def stored(journal):
    with database(journal) as connection:
        return "".join(events for (events,) in connection.execute("SELECT events FROM entries"))


def test_a_result_on_the_screen_is_already_stored(kept, journal):
    play(kept, f"{THREE_MATCH}; tap key1; press seat1; wait 0.01")
    assert shows(kept.screen(), "30")
    assert "[1,1,2,2,3,3,3,4,5,6]" in stored(journal)


def test_a_result_waits_for_its_commit_then_shows_as_not_saved_until_it_lands(kept, journal):
    with stalled(journal):
        play(kept, f"{THREE_MATCH}; tap key1; press seat1; wait 0.25")
        assert not shows(kept.screen(), "30")
        kept.wait(0.02)
        assert shows(kept.screen(), "30", "NOT SAVED")
        play(kept, f"{THREE_MATCH}; tap seat2; wait 3")
        assert each(kept, "nerve") == [7, 7]
    assert "pool-rolled" not in stored(journal)
    kept.wait(1)
    assert not shows(kept.screen(), "NOT SAVED")
    assert stored(journal).count("pool-rolled") == 2


def test_an_evening_resumes_with_its_debts_and_its_undo_history(kept, build, journal):
    play(kept, "tap tick; tap key1; tap seat1")
    earlier = kept.state()
    play(kept, "hold green; tap seat2; tap tick; undo")
    latest = kept.state()
    kept.close()
    resumed = build(state=journal.parent)
    assert resumed.state() == latest
    assert shows(resumed.screen(), "INSANITY!", "Bram")
    play(resumed, "redo; undo; undo")
    assert resumed.state() == earlier


def test_a_new_evening_keeps_the_old_one(kept, build, journal):
    choose(kept, "New evening", "Empty seats")
    kept.close()
    assert shows(build(state=journal.parent).screen(), "PICK A GAME")
    assert "Bram" in stored(journal)


def test_two_gadgets_cannot_share_a_folder(kept, journal):
    with pytest.raises(SetupError, match="another Rushlight"):
        Gadget(state=journal.parent)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ("PRAGMA user_version = 99", "newer Rushlight"),
        ("""UPDATE entries SET events = '[["from-the-future", {}]]' WHERE number = 3""", "newer Rushlight"),
        ("UPDATE entries SET events = '[[' WHERE number = 3", "damaged"),
        ("UPDATE entries SET kind = 'redo' WHERE number = 3", "damaged"),
    ],
)
def test_a_journal_that_cannot_be_read_is_left_untouched(kept, journal, damage, complaint):
    kept.close()
    with database(journal) as connection:
        connection.execute(damage)
    before = journal.read_bytes()
    with pytest.raises(SetupError, match=complaint):
        Gadget(state=journal.parent)
    assert journal.read_bytes() == before


def test_some_other_file_in_its_place(journal):
    journal.parent.mkdir()
    journal.write_text("a shopping list\n" * 99)
    with pytest.raises(SetupError, match="Move it aside"):
        Gadget(state=journal.parent)


def test_a_state_folder_that_is_a_file():
    with pytest.raises(SetupError, match="Choose another with --state"):
        Gadget(state=Path(__file__))

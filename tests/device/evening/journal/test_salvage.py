"""A damaged journal is set aside, what can be read of it plays on, and the Keeper is told."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from rushlight.device.testing import Gadget, SetupError
from support.playing import each, play
from support.screens import text_on

JOURNAL, LOG = "journal.sqlite3", "journal.sqlite3-wal"
PAGE = 4096


class Played:
    """Two evenings, of which the second loads a scenario: a row that needs several pages."""

    def __init__(self, folder):
        self.clean, self.cut_off = folder / "clean", folder / "cut-off"
        with Gadget(state=self.clean, seed=1) as gadget:
            play(gadget, "join Yesterday; roll Yesterday luck; evening empty")
            self.states = [gadget.state()]
            for line in ["join Ada", "scenario low-water", *["try Ada", "tick", "set countdown 9"] * 30]:
                gadget.send(line)
                self.states.append(gadget.state())
            shutil.copytree(self.clean, self.cut_off)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    return Played(tmp_path_factory.mktemp("played"))


@pytest.fixture
def folder(played, tmp_path):
    return Path(shutil.copytree(played.clean, tmp_path / "state"))


def overwrite(file, at, data):
    with file.open("r+b") as opened:
        opened.seek(at)
        opened.write(data)


def rows(folder):
    with closing(sqlite3.connect(folder / JOURNAL)) as database:
        return database.execute("SELECT * FROM entries").fetchall()


def test_a_ruined_header_loses_nothing(played, folder, make_gadget, caplog):
    before = rows(folder)
    overwrite(folder / JOURNAL, 0, bytes(PAGE))
    damaged = (folder / JOURNAL).read_bytes()
    gadget = make_gadget(state=folder)
    assert gadget.state() == played.states[-1]
    assert rows(folder) == before
    assert (folder / "damaged-1" / JOURNAL).read_bytes() == damaged

    gadget.wait(600)
    gadget.assert_says("JOURNAL DAMAGED", pod=True)
    assert "damaged-1" in gadget.serial.read()
    assert "damaged-1" in caplog.text
    gadget.tap("tick")
    assert "JOURNAL DAMAGED" not in text_on(gadget, pod=True)

    ticked = gadget.state()
    gadget.faults.cut_power()
    assert gadget.state() == ticked
    assert "JOURNAL DAMAGED" not in text_on(gadget, pod=True)


def test_one_changed_digit_is_noticed_and_the_evening_stops_short_of_it(played, folder, make_gadget):
    with closing(sqlite3.connect(folder / JOURNAL)) as database, database:
        (last,) = database.execute("SELECT max(number) FROM entries").fetchone()
        database.execute("UPDATE entries SET events = replace(events, '9', '8') WHERE number = ?", [last - 3])
    gadget = make_gadget(state=folder)
    assert gadget.state() == played.states[-5]
    assert "At least 4 later commands" in gadget.serial.read()


def test_damage_in_the_log_is_not_taken_for_its_end(played, tmp_path, make_gadget):
    folder = shutil.copytree(played.cut_off, tmp_path / "state")
    overwrite(folder / LOG, (folder / LOG).stat().st_size // 2, b"rot")
    assert make_gadget(state=folder).state() == played.states[-1]
    assert (folder / "damaged-1" / LOG).exists()


def test_a_torn_last_commit_is_no_damage(played, tmp_path, make_gadget):
    folder = shutil.copytree(played.cut_off, tmp_path / "state")
    overwrite(folder / LOG, (folder / LOG).stat().st_size - 9, b"torn")
    assert make_gadget(state=folder).state() == played.states[-2]
    assert not (folder / "damaged-1").exists()


def test_nor_is_a_torn_commit_that_was_catching_up_on_many_commands(played, folder, tmp_path, make_gadget):
    gadget = make_gadget(state=folder)
    gadget.faults.full_disk()
    play(gadget, "; ".join(["try Ada"] * 90))
    gadget.faults.mend_disk()
    gadget.wait(1)
    torn = shutil.copytree(folder, tmp_path / "torn")
    overwrite(torn / LOG, (torn / LOG).stat().st_size - 9, b"torn")
    assert make_gadget(state=torn).state() == played.states[-1]
    assert not (torn / "damaged-1").exists()


@pytest.mark.parametrize("harm", [lambda file: file.write_bytes(b""), Path.unlink])
def test_a_log_without_its_database(tmp_path, make_gadget, harm):
    young = make_gadget(state=tmp_path / "young")
    play(young, "join Ada; try Ada; tick")
    folder = shutil.copytree(tmp_path / "young", tmp_path / "state")
    harm(folder / JOURNAL)
    assert make_gadget(state=folder).state() == young.state()


def test_a_log_that_has_been_emptied_since_the_start_says_what_is_lost(played, tmp_path, make_gadget):
    folder = shutil.copytree(played.cut_off, tmp_path / "state")
    (folder / JOURNAL).unlink()
    assert "later commands could not be recovered" in make_gadget(state=folder).serial.read()
    assert (folder / "damaged-1" / LOG).read_bytes() == (played.cut_off / LOG).read_bytes()


def test_nothing_set_aside_is_ever_overwritten_and_a_table_with_no_pod_is_told(folder, make_gadget):
    for number, text in enumerate(["a shopping list\n" * 99, "another"], 1):
        (folder / JOURNAL).write_text(text)
        (folder / "lock").write_text(text)
        with make_gadget('table.pod = "none"', state=folder) as gadget:
            gadget.assert_says("JOURNAL DAMAGED")
            gadget.send("join Ben")
        assert (folder / f"damaged-{number}" / JOURNAL).read_text() == text
    assert (folder / "damaged-1" / JOURNAL).read_text().startswith("a shopping")
    assert each(make_gadget(state=folder), "name") == ["Ben"]


def test_damage_during_play_loses_nothing_of_tonight(played, folder, make_gadget):
    gadget = make_gadget(state=folder)
    with closing(sqlite3.connect(folder / JOURNAL)) as database:
        database.execute("ALTER TABLE entries RENAME TO mangled")
    gadget.send("join Ben")
    gadget.assert_says("JOURNAL DAMAGED", pod=True)
    gadget.faults.cut_power()
    gadget.send("undo")
    assert gadget.state() == played.states[-1]


def test_damage_on_a_disk_that_cannot_be_written_waits_to_be_set_aside(played, folder, make_gadget):
    gadget = make_gadget(state=folder)
    gadget.close()
    overwrite(folder / JOURNAL, 0, bytes(100))
    gadget.faults.read_only_disk()
    gadget.faults.cut_power()
    assert gadget.state() == played.states[-1]
    gadget.assert_says("NOT SAVED")
    assert not (folder / "damaged-1").exists()
    gadget.faults.mend_disk()
    gadget.wait(1)
    gadget.assert_says("JOURNAL DAMAGED", pod=True)


class PowerCut(BaseException):
    pass


@pytest.mark.parametrize("renames", range(4))
def test_a_power_cut_during_recovery(played, tmp_path, make_gadget, monkeypatch, renames):
    folder = shutil.copytree(played.cut_off, tmp_path / "state")
    overwrite(folder / JOURNAL, 0, bytes(100))
    overwrite(folder / LOG, 0, bytes(32))
    rename, allowed = Path.rename, iter(range(renames))

    def rename_until_the_cut(path, target):
        if next(allowed, None) is None:
            raise PowerCut
        return rename(path, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", rename_until_the_cut)
        with pytest.raises(PowerCut):
            make_gadget(state=folder)
    assert make_gadget(state=folder).state() == played.states[-1]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(40))
def test_any_damage_gives_a_table_that_once_was(played, tmp_path, make_gadget, seed):
    chance = Random(seed)
    folder = shutil.copytree(chance.choice([played.clean, played.cut_off]), tmp_path / "state")
    file = folder / (LOG if (folder / LOG).exists() and chance.random() < 0.7 else JOURNAL)
    size = file.stat().st_size
    if chance.random() < 0.2:
        file.write_bytes(file.read_bytes()[: chance.randrange(size)])
    for _ in range(chance.choice([1, 3, 30])):
        overwrite(file, chance.randrange(size), chance.randbytes(chance.choice([1, 8, 512])))
    try:
        gadget = make_gadget(state=folder)
    except SetupError as error:
        # Only if the damage hit the version itself.
        assert "newer" in str(error)  # noqa: PT017
        return
    assert gadget.state() in played.states or each(gadget, "name") == ["Yesterday"]
    gadget.send("join Ben")
    joined = gadget.state()
    gadget.faults.cut_power()
    assert gadget.state() == joined

"""Two evenings in a journal that commit ff5b43a wrote: their history, and their chronicles."""

import json
from pathlib import Path

import pytest

STORED = Path(__file__).with_name("stored")


def records(text):
    return [json.loads(line) for line in text.splitlines()]


def test_it_opens_with_its_whole_history(make_gadget, stored, play):
    play(make_gadget(state=stored), "stored")
    assert not list(stored.glob("damaged-*"))


@pytest.mark.parametrize("edition", ["keeper", "players"])
@pytest.mark.parametrize("evening", ["1", "last"])
def test_the_chronicle(rushlight, stored, assert_holds, evening, edition):
    flags = ["--players"] if edition == "players" else []
    text = rushlight("chronicle", evening, "--state", stored, "--format", "jsonl", *flags).stdout
    assert text.isascii()
    told = records(text)
    expected = records((STORED / f"{evening}-{edition}.jsonl").read_text(encoding="utf-8"))
    types = {record["type"] for record in expected}
    assert told[0]["type"] == "evening"
    assert_holds([record for record in told if record["type"] in types], expected)

    # How many notes tell the story is a matter of wording.
    for kind in "note", "roll":
        shapes = {(type(r["tick"]), type(r["undone"]), type(r["text"])) for r in told if r["type"] == kind}
        assert shapes == {(int, bool, str)}
    assert {type(record["text"]) for record in told if record["type"] == "dice"} == {str}


def test_the_list_gives_local_dates(rushlight, stored):
    listed = rushlight("chronicle", "--state", stored, TZ="EAST-14").stdout
    assert listed.count("2026-12-26") == 2


def test_the_other_formats(rushlight, stored, tmp_path):
    rushlight("chronicle", 1, "--state", stored, "-o", "evening.html")
    rushlight("chronicle", 1, "--state", stored, "--format", "markdown", "--out", "evening.txt")
    for name, start in ("evening.html", "<!doctype html"), ("evening.txt", "# "):
        text = (tmp_path / name).read_text(encoding="utf-8")
        assert text.lower().startswith(start)
        assert "Renée" in text

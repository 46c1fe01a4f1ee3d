"""What an evening is known by, whatever was loaded before or after it."""

import pytest

from support.chronicle import FORMATS, kept, records, run, told

NEXT_WEEK = 'title = "The Orchard"\ngame = "darkness"\n[stocks]\nquicklime = 2\n'


@pytest.fixture
def state(tmp_path):
    (tmp_path / "scenarios").mkdir()
    (tmp_path / "scenarios" / "orchard.toml").write_text(NEXT_WEEK, encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize(
    ("script", "titles"),
    [
        ("scenario low-water; tick; scenario orchard; evening same", ["Low Water", "The Orchard"]),
        ("tick; scenario orchard; evening same; tick", [None, "The Orchard"]),
        ("scenario low-water; tick; evening same; scenario orchard; tick", ["Low Water", "The Orchard"]),
        ("scenario low-water; tick; tick; scenario orchard; tick", ["Low Water"]),
        ("scenario low-water; scenario orchard", ["The Orchard"]),
        ("tick; scenario orchard; tick", ["The Orchard"]),
        ("scenario low-water; tick; scenario orchard; tick; tick; undo; undo", ["Low Water"]),
    ],
)
def test_an_evening_has_the_title_under_which_it_was_played(state, script, titles):
    kept(state, f"join Ada; {script}")
    for number, (title, line) in enumerate(zip(titles, run(state).stdout.splitlines(), strict=True), 1):
        assert records(state, "evening", evening=number)[0]["scenario"] == title
        assert told(state, evening=number).startswith(f"# {title or f'Evening {number}'}\n")
        assert f"{title or 'Both games'}, with Ada" in line


def test_next_weeks_game_and_supplies_are_no_part_of_this_weeks_story(state):
    kept(state, "game cthulhu-dark; join Ada; act Ada human")
    before = [told(state, each, "--players") for each in FORMATS], run(state).stdout
    kept(state, "scenario orchard")
    assert ([told(state, each, "--players") for each in FORMATS], run(state).stdout) == before
    assert records(state, "note")[-1]["text"] == "The Keeper opens The Orchard."
    kept(state, "tick")
    assert "quicklime" in told(state, "markdown", "--players")

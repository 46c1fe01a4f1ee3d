import pytest

from support.command import rushlight


@pytest.mark.slow
def test_check_says_what_it_understood(tmp_path):
    (tmp_path / "mine.toml").write_text('[table]\nseats = "2"')
    status, output, _ = rushlight("check", tmp_path / "mine.toml")
    assert (status, output.splitlines()[0]) == (0, "Seats: Ash, Bram")


@pytest.mark.slow
def test_check_knows_the_bundled_scenario_by_name():
    status, output, _ = rushlight("check", "low-water")
    assert (status, "Low Water" in output) == (0, True)

import json

import pytest

from support.command import invoke, rushlight


@pytest.mark.parametrize(
    ("arguments", "key", "value", "summary"),
    [
        ("countdown", "mean_ticks", 9.752, "9.75 Ticks"),
        ("task --dice 2 --difficulty 30", "chance", 0.509, "50.9%"),
        ("harm --severity 30", "chance", 0.843, "84.3%"),
        ("success --against 9 --traits 1", "chance", 0.722, "72.2%"),
        ("action --dice 1 --risk", "risk_triggers", 0.417, "41.7%"),
    ],
)
def test_odds(arguments, key, value, summary):
    figures = json.loads(invoke("odds", *arguments.split(), "--json").output)
    assert round(figures[key], 3) == value
    chart = invoke("odds", *arguments.split()).output
    assert summary in chart
    assert "███" in chart


@pytest.mark.slow
def test_odds_follow_the_tables_settings(tmp_path):
    (tmp_path / "mine.toml").write_text('[rules]\nerosion = "ones"\ncountdown_dice = 1')
    _, output, _ = rushlight("odds", "countdown", "--config", tmp_path / "mine.toml", "--json")
    assert json.loads(output)["mean_ticks"] == 6


@pytest.mark.slow
def test_odds_beyond_the_limits_are_refused():
    status, _, errors = rushlight("odds", "task", "--dice", 10, "--difficulty", 501)
    assert (status, errors.strip()) == (1, "error: A difficulty cannot be 501: use 1 to 500")

import pytest

from rushlight.rules import Game, Refusal, Try
from support.rules_table import A, RulesTable


@pytest.mark.parametrize(
    ("faces", "options", "outcome"),
    [
        ("3 4", {}, "success"),
        ("3 3", {}, "adequate"),
        ("1 2", {"traits": 1}, "slight error"),
        ("1 3", {}, "slight error"),
        ("1 2", {}, "definite error"),
        ("1 1", {}, "severe error"),
        ("4 5", {"modifier": -4}, "slight error"),
        ("1 2", {"traits": 2}, "success"),
    ],
)
def test_margins_against_seven(faces, options, outcome):
    assert RulesTable().do(Try(A, against=7, **options), faces).outcome == outcome


@pytest.mark.parametrize(("faces", "met"), [("2 2", None), ("2 3", 5), ("4 4", 7), ("4 5", 9), ("6 6", 11)])
def test_with_no_number_it_names_the_hardest_one_met(faces, met):
    assert RulesTable().do(Try(A), faces).hardest_met == met


def test_nothing_erodes():
    table = RulesTable()
    before = table[A]
    table.do(Try(A), "3 3")
    assert table[A] == before


@pytest.mark.parametrize("against", [0, 501])
def test_the_number_has_bounds(against):
    with pytest.raises(Refusal, match="use 1 to 500"):
        RulesTable().do(Try(A, against=against))


def test_cthulhu_dark_has_none():
    with pytest.raises(Refusal, match="no Success rolls: switch to Darkness or both"):
        RulesTable(Game.CTHULHU_DARK).do(Try(A))


def test_helpers_pool_their_traits_and_add_one_each():
    tried = RulesTable().do(Try(A, traits=3, helping=3, against=11), "1 2")
    assert (tried.total, tried.outcome) == (11, "success")


@pytest.mark.parametrize(("people", "bonus"), [(1, 0), (2, -1), (3, -1), (6, -3)])
def test_getting_in_each_others_way(people, bonus):
    assert RulesTable().do(Try(A, jostling=people), "1 2").bonus == bonus

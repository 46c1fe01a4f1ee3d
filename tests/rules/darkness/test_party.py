import pytest

from rushlight.rules import Refusal


@pytest.fixture
def table(make_table):
    table = make_table("darkness")
    table.do("set countdown 7")
    table.do("split Ben")
    return table


def groups(table):
    return [(group["players"], group["countdown"], group["danger"]) for group in table.state()["groups"]]


def test_each_group_counts_down_in_turn_and_the_lowest_count_stands(table):
    table.do("tick", secret="1 1 2 3 4 5 6  2 2 2 2 2 3 4")
    assert groups(table) == [(["Ada", "Cy"], 5, False), (["Ben"], 2, False)]
    table.do("merge")
    assert groups(table) == [(["Ada", "Ben", "Cy"], 2, False)]


def test_a_split_copies_danger_and_dread_and_a_merge_keeps_the_worse(table):
    table.do("tick Ada", secret="2 2 2 2 2 3 4")
    table.do("set countdown 9 Ada")
    table.do("danger Ada")
    table.do("split Cy")
    assert [(group["dread"], group["danger"]) for group in table.state()["groups"]] == [
        (2, True),
        (0, False),
        (2, True),
    ]
    table.do("merge Ben Cy")
    assert (groups(table)[1], table.group(1)["dread"]) == ((["Ben", "Cy"], 7, True), 2)


def test_one_groups_encounter_is_its_own(table):
    table.do("encounter Ben")
    assert groups(table) == [(["Ada", "Cy"], 7, False), (["Ben"], 10, True)]
    with pytest.raises(Refusal, match="danger"):
        table.do("rest")
    table.do("rest Ada", secret="1 1 2 3 4 5 6")


def test_panic_stays_within_a_group(table):
    table.do("set Ada nerve 2")
    table.do("roll Ada nerve", "3 3")
    assert (table["Ben"]["owes"], table["Cy"]["owes"]) == ([], ["panic"])


@pytest.mark.parametrize(("names", "complaint"), [("Ada Ben", "one old group"), ("Ada Cy", "whole group")])
def test_splits_that_make_no_sense(table, names, complaint):
    with pytest.raises(Refusal, match=complaint):
        table.do(f"split {names}")


def test_a_group_ends_when_its_last_player_leaves(table):
    table.do("leave Ben")
    assert groups(table) == [(["Ada", "Cy"], 7, False)]


def test_changing_seats_takes_the_group_along(table):
    table.do("move Ben 1")
    assert (table["Ben"]["seat"], [names for names, _, _ in groups(table)]) == (1, [["Ada", "Cy"], ["Ben"]])

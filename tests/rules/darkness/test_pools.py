import pytest

from rushlight.rules import Refusal


def roll(table, name, faces, pool="nerve", risk=False):
    """Rolls a pool of as many dice as it takes, and returns their sum."""
    table.do(f"set {name} {pool} {len(faces.split()) - risk}")
    table.do(f"roll {name} {pool} {'risk' * risk}", faces)
    return table.total


@pytest.mark.parametrize(
    ("faces", "total", "left"),
    [
        ("1 1 2 2 3 3 3 4 5 6", 30, 7),
        ("2 2 5 5 1 6", 21, 4),
        ("1 1 1 6 6", 15, 2),
        ("1 2 3 4 5 6", 21, 6),
        ("4 4 2", 10, 2),
        ("6 6 6 6 1", 25, 2),
        ("3 3", 6, 0),
        ("5 5 5", 15, 0),
        ("1", 1, 0),
        ("2", 2, 1),
    ],
)
def test_the_largest_set_erodes(table, faces, total, left):
    assert roll(table, "Ada", faces, "stamina") == total
    assert (table["Ada"]["nerve"], table["Ada"]["stamina"], table["Ada"]["luck"]) == (10, left, 10)


@pytest.mark.parametrize(
    ("erosion", "faces", "left"),
    [
        ("all-matches", "2 2 5 5 1 6", 2),
        ("all-matches", "4 4 2", 1),
        ("all-matches", "1", 0),
        ("ones", "1 1 6 6 6", 3),
        ("ones", "1 1 2", 1),
    ],
)
def test_the_other_erosion_rules_may_leave_one_die(make_table, erosion, faces, left):
    table = make_table(erosion=erosion)
    roll(table, "Ada", faces, "luck")
    assert table["Ada"]["luck"] == left


def test_an_empty_pool_cannot_be_rolled(table):
    table.do("set Ada luck 0")
    with pytest.raises(Refusal, match="Ada has no Luck left: rest"):
        table.do("roll Ada luck")


def test_the_insanity_die_adds_to_the_sum_and_never_erodes(table):
    assert roll(table, "Ada", "1 2 4 4", risk=True) == 11
    assert (table["Ada"]["nerve"], table["Ada"]["owes"]) == (3, [])


def test_an_insanity_die_above_the_pool_costs_a_roll(table):
    roll(table, "Ada", "1 2 4 5", risk=True)
    assert table["Ada"]["owes"] == ["insanity"]


@pytest.mark.parametrize("options", [{"game": "darkness"}, {"insanity_die_in_pools": False}])
def test_some_tables_keep_the_insanity_die_out_of_pools(make_table, options):
    with pytest.raises(Refusal, match="no Insanity die"):
        make_table(**options).do("roll Ada nerve risk")


def test_one_roll_can_cost_two_insanity_rolls(table):
    roll(table, "Ada", "3 3 6", risk=True)
    assert table["Ada"]["owes"] == ["insanity", "insanity"]
    table.do("insanity Ada", "1")
    assert table["Ada"]["owes"] == ["insanity"]


@pytest.mark.parametrize("options", [{"game": "darkness"}, {"empty_nerve_costs_insanity": False}])
def test_some_tables_charge_no_insanity_for_empty_nerve(make_table, options):
    table = make_table(**options)
    roll(table, "Ada", "3 3")
    assert table.each("owes") == [[], ["panic"], ["panic"]]


def test_panic_cascades(make_table):
    table = make_table("darkness")
    table.do("set Ben nerve 2")
    table.do("set Cy nerve 4")
    roll(table, "Ada", "3 3")
    table.do("panic Ben", "4 4")
    assert table.each("owes") == [[], [], ["panic", "panic"]]


def test_panic_lapses_with_the_last_of_the_nerve(make_table):
    table = make_table("darkness")
    table.do("set Ben nerve 2")
    table.do("set Cy nerve 2")
    roll(table, "Ada", "3 3")
    table.do("panic Ben", "4 4")
    table.do("panic Cy", "5 5")
    assert table["Cy"]["owes"] == []


def test_a_debt_holds_up_only_its_owner_until_it_is_waived(table):
    roll(table, "Ada", "1 2 6", "luck", risk=True)
    with pytest.raises(Refusal, match="Ada owes an Insanity roll"):
        table.do("roll Ada luck")
    assert roll(table, "Ben", "1 2") == 3
    table.do("waive Ada")
    assert roll(table, "Ada", "1 2") == 3


def test_a_correction_costs_nobody_a_roll(table):
    table.do("set Ada nerve 0")
    assert table.each("owes") == [[], [], []]

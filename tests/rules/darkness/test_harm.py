import pytest

from rushlight.rules import Refusal


def injure(table, *harms):
    for severity in harms:
        table.do(f"harm {severity} Ada; take Ada")


def severities(table):
    return [injury["severity"] for injury in table["Ada"]["injuries"]]


def bonus(table, terms=""):
    return table.do(f"try Ada {terms}", "1 1").bonus


@pytest.mark.parametrize(
    ("severity", "faces", "injuries", "luck"),
    [(25, "2 2 3 3 1 4", [10], 4), (5, "6 6 6", [], 0), (3, "1 2", [], 2)],
)
def test_soaking(table, severity, faces, injuries, luck):
    table.do(f"set Ada luck {len(faces.split())}")
    table.do(f"harm {severity} Ada")
    table.do("soak Ada", faces)
    assert (severities(table), table["Ada"]["luck"]) == (injuries, luck)
    with pytest.raises(Refusal, match="faces no harm"):
        table.do("soak Ada")


def test_with_no_luck_harm_must_be_taken(table):
    table.do("set Ada luck 0")
    table.do("harm 9 everyone")
    with pytest.raises(Refusal, match="take the harm whole"):
        table.do("soak Ada")


@pytest.mark.parametrize(("severity", "penalty"), [(1, -1), (14, -1), (15, -2), (29, -2), (30, -3), (49, -3)])
def test_an_injury_counts_only_where_the_keeper_says(table, severity, penalty):
    injure(table, severity)
    assert (bonus(table), bonus(table, "hampered")) == (0, penalty)


def test_the_keeper_can_say_which_injuries(table):
    injure(table, 5, 30)
    assert [bonus(table, f"hampered {which}") for which in ["1", "2", ""]] == [-1, -3, -4]


def test_the_bands_and_penalties_are_settings(make_table):
    table = make_table(injury_bands=(10, 20, 30), injury_penalties=(0, 5, 9))
    injure(table, 10)
    assert bonus(table, "hampered") == -5


def test_a_general_injury_is_minus_one_on_everything_instead(table):
    injure(table, 30)
    table.do("injury Ada 1 general")
    assert (bonus(table), bonus(table, "hampered")) == (-1, -1)


def test_fifty_is_out_of_the_game_until_it_is_corrected(table):
    injure(table, 50)
    with pytest.raises(Refusal, match="out of the game"):
        table.do("roll Ada nerve")
    table.do("set injury Ada 1 0")
    assert (severities(table), bonus(table)) == ([], 0)


def test_treatment_lowers_the_worst_injury_a_band_until_it_comes_undone(table):
    injure(table, 5, 20)
    table.do("treat Ben Ada", "2 3")
    assert bonus(table, "hampered 2") == -2
    table.do("treat Ben Ada", "3 3")
    assert (bonus(table, "hampered 2"), severities(table)[1]) == (-1, 20)
    with pytest.raises(Refusal, match="only once"):
        table.do("treat Ben Ada injury 2")
    table.do("injury Ada 2 untreated")
    assert bonus(table, "hampered 2") == -2

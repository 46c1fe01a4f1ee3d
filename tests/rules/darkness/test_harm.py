import pytest

from rushlight.rules import Pool, Refusal, RollPool, Try
from rushlight.rules.darkness.harm import CorrectInjury, Harm, MarkInjury, Soak, TakeHarm, Treat
from rushlight.rules.darkness.pools import CorrectPool
from support.rules_table import A, B, RulesTable


def injured(*severities, **settings):
    table = RulesTable(**settings)
    for severity in severities:
        table.do(Harm(severity, (A,)))
        table.do(TakeHarm(A))
    return table


def bonus(table, **terms):
    return table.do(Try(A, **terms), "1 1").bonus


@pytest.mark.parametrize(
    ("severity", "faces", "injuries", "luck"),
    [(25, "2 2 3 3 1 4", [10], 4), (5, "6 6 6", [], 0), (3, "1 2", [], 2)],
)
def test_soaking(severity, faces, injuries, luck):
    table = RulesTable()
    table.do(CorrectPool(A, Pool.LUCK, len(faces.split())))
    table.do(Harm(severity, (A,)))
    table.do(Soak(A), faces)
    assert ([injury.severity for injury in table[A].injuries], table[A].luck) == (injuries, luck)
    with pytest.raises(Refusal, match="faces no harm"):
        table.do(Soak(A))


def test_with_no_luck_harm_must_be_taken():
    table = RulesTable()
    table.do(CorrectPool(A, Pool.LUCK, 0))
    table.do(Harm(9))
    with pytest.raises(Refusal, match="take the harm whole"):
        table.do(Soak(A))


@pytest.mark.parametrize(("severity", "penalty"), [(1, -1), (14, -1), (15, -2), (29, -2), (30, -3), (49, -3)])
def test_an_injury_counts_only_where_the_keeper_says(severity, penalty):
    table = injured(severity)
    assert (bonus(table), bonus(table, hampered=())) == (0, penalty)


def test_the_keeper_can_say_which_injuries():
    table = injured(5, 30)
    assert [bonus(table, hampered=which) for which in [(1,), (2,), ()]] == [-1, -3, -4]


def test_the_bands_and_penalties_are_settings():
    assert bonus(injured(10, injury_bands=(10, 20, 30), injury_penalties=(0, 5, 9)), hampered=()) == -5


def test_a_general_injury_is_minus_one_on_everything_instead():
    table = injured(30)
    table.do(MarkInjury(A, 1, general=True))
    assert (bonus(table), bonus(table, hampered=())) == (-1, -1)


def test_fifty_is_out_of_the_game_until_it_is_corrected():
    table = injured(50)
    with pytest.raises(Refusal, match="out of the game"):
        table.do(RollPool(A, Pool.NERVE))
    table.do(CorrectInjury(A, 1, 0))
    assert (table[A].injuries, bonus(table)) == ((), 0)


def test_treatment_lowers_the_worst_injury_a_band_until_it_comes_undone():
    table = injured(5, 20)
    table.do(Treat(Try(B), A), "2 3")
    assert bonus(table, hampered=(2,)) == -2
    table.do(Treat(Try(B), A), "3 3")
    assert (bonus(table, hampered=(2,)), table[A].injuries[1].severity) == (-1, 20)
    with pytest.raises(Refusal, match="only once"):
        table.do(Treat(Try(B), A, 2))
    table.do(MarkInjury(A, 2, treated=False))
    assert bonus(table, hampered=(2,)) == -2

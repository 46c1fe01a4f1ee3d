import pytest

from rushlight.rules import Game, Pool, Refusal, RollInsanity, RollPanic, RollPool
from rushlight.rules.darkness.pools import CorrectPool, PoolRolled
from rushlight.rules.debts import Waive
from rushlight.rules.state.settings import Erosion
from support.rules_table import A, B, C, RulesTable


def roll(table, seat, faces, pool=Pool.NERVE, **options):
    table.do(CorrectPool(seat, pool, len(faces.split()) - options.get("risk", 0)))
    table.do(RollPool(seat, pool, **options), faces)
    return table.event(PoolRolled)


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
def test_the_largest_set_erodes(faces, total, left):
    table = RulesTable()
    assert roll(table, A, faces, Pool.STAMINA).total == total
    assert (table[A].nerve, table[A].stamina, table[A].luck) == (10, left, 10)


@pytest.mark.parametrize(
    ("erosion", "faces", "left"),
    [
        (Erosion.ALL_MATCHES, "2 2 5 5 1 6", 2),
        (Erosion.ALL_MATCHES, "4 4 2", 1),
        (Erosion.ALL_MATCHES, "1", 0),
        (Erosion.ONES, "1 1 6 6 6", 3),
        (Erosion.ONES, "1 1 2", 1),
    ],
)
def test_the_other_erosion_rules_may_leave_one_die(erosion, faces, left):
    table = RulesTable(erosion=erosion)
    roll(table, A, faces, Pool.LUCK)
    assert table[A].luck == left


def test_an_empty_pool_cannot_be_rolled():
    table = RulesTable()
    table.do(CorrectPool(A, Pool.LUCK, 0))
    with pytest.raises(Refusal, match="Ada has no Luck left: rest"):
        table.do(RollPool(A, Pool.LUCK))


def test_the_insanity_die_adds_to_the_sum_and_never_erodes():
    table = RulesTable()
    assert roll(table, A, "1 2 4 4", risk=True).total == 11
    assert (table[A].nerve, table[A].owes) == (3, ())


def test_an_insanity_die_above_the_pool_costs_a_roll():
    table = RulesTable()
    roll(table, A, "1 2 4 5", risk=True)
    assert table[A].owes == ("insanity",)


@pytest.mark.parametrize("options", [{"game": Game.DARKNESS}, {"insanity_die_in_pools": False}])
def test_some_tables_keep_the_insanity_die_out_of_pools(options):
    with pytest.raises(Refusal, match="no Insanity die"):
        RulesTable(**options).do(RollPool(A, Pool.NERVE, risk=True))


def test_one_roll_can_cost_two_insanity_rolls():
    table = RulesTable()
    roll(table, A, "3 3 6", risk=True)
    assert table[A].owes == ("insanity", "insanity")
    table.do(RollInsanity(A), "1")
    assert table[A].owes == ("insanity",)


@pytest.mark.parametrize("options", [{"game": Game.DARKNESS}, {"empty_nerve_costs_insanity": False}])
def test_some_tables_charge_no_insanity_for_empty_nerve(options):
    table = RulesTable(**options)
    roll(table, A, "3 3")
    assert [player.owes for player in table.table.players] == [(), ("panic",), ("panic",)]


def test_panic_cascades():
    table = RulesTable(Game.DARKNESS)
    table.do(CorrectPool(B, Pool.NERVE, 2))
    table.do(CorrectPool(C, Pool.NERVE, 4))
    roll(table, A, "3 3")
    table.do(RollPanic(B), "4 4")
    assert [player.owes for player in table.table.players] == [(), (), ("panic", "panic")]


def test_panic_lapses_with_the_last_of_the_nerve():
    table = RulesTable(Game.DARKNESS)
    table.do(CorrectPool(B, Pool.NERVE, 2))
    table.do(CorrectPool(C, Pool.NERVE, 2))
    roll(table, A, "3 3")
    table.do(RollPanic(B), "4 4")
    table.do(RollPanic(C), "5 5")
    assert table[C].owes == ()


def test_a_debt_holds_up_only_its_owner_until_it_is_waived():
    table = RulesTable()
    roll(table, A, "1 2 6", Pool.LUCK, risk=True)
    with pytest.raises(Refusal, match="Ada owes an Insanity roll"):
        table.do(RollPool(A, Pool.LUCK))
    assert roll(table, B, "1 2").total == 3
    table.do(Waive(A))
    assert roll(table, A, "1 2").total == 3


def test_a_correction_costs_nobody_a_roll():
    table = RulesTable()
    table.do(CorrectPool(A, Pool.NERVE, 0))
    assert [player.owes for player in table.table.players] == [(), (), ()]

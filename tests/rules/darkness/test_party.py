import pytest

from rushlight.rules import Encounter, Game, Pool, Refusal, Rest, RollPool, SetDanger, Tick
from rushlight.rules.darkness.countdown import CorrectCountdown
from rushlight.rules.darkness.party import Merge, Split
from rushlight.rules.darkness.pools import CorrectPool
from rushlight.rules.players.seating import ChangeSeat, Leave
from support.rules_table import A, B, C, RulesTable


@pytest.fixture
def table():
    table = RulesTable(Game.DARKNESS)
    table.do(CorrectCountdown(7))
    table.do(Split((B,)))
    return table


def groups(table):
    return [(group.seats, group.countdown.dice, group.danger) for group in table.table.groups]


def test_each_group_counts_down_in_turn_and_the_lowest_count_stands(table):
    table.do(Tick(), secret="1 1 2 3 4 5 6  2 2 2 2 2 3 4")
    assert groups(table) == [((A, C), 5, False), ((B,), 2, False)]
    table.do(Merge())
    assert groups(table) == [((A, B, C), 2, False)]


def test_a_split_copies_danger_and_dread_and_a_merge_keeps_the_worse(table):
    table.do(Tick(seat=A), secret="2 2 2 2 2 3 4")
    table.do(CorrectCountdown(9, seat=A))
    table.do(SetDanger(True, seat=A))
    table.do(Split((C,)))
    assert [(group.countdown.dread, group.danger) for group in table.table.groups] == [
        (2, True),
        (0, False),
        (2, True),
    ]
    table.do(Merge((B, C)))
    assert (groups(table)[1], table.table.groups[1].countdown.dread) == (((B, C), 7, True), 2)


def test_one_groups_encounter_is_its_own(table):
    table.do(Encounter(seat=B))
    assert groups(table) == [((A, C), 7, False), ((B,), 10, True)]
    with pytest.raises(Refusal, match="danger"):
        table.do(Rest())
    table.do(Rest(seat=A), secret="1 1 2 3 4 5 6")


def test_panic_stays_within_a_group(table):
    table.do(CorrectPool(A, Pool.NERVE, 2))
    table.do(RollPool(A, Pool.NERVE), "3 3")
    assert (table[B].owes, table[C].owes) == ((), ("panic",))


@pytest.mark.parametrize(("seats", "complaint"), [((A, B), "one old group"), ((A, C), "whole group")])
def test_splits_that_make_no_sense(table, seats, complaint):
    with pytest.raises(Refusal, match=complaint):
        table.do(Split(seats))


def test_a_group_ends_when_its_last_player_leaves(table):
    table.do(Leave(B))
    assert groups(table) == [((A, C), 7, False)]


def test_changing_seats_takes_the_group_along(table):
    table.do(ChangeSeat(B, A))
    assert (table[A].name, [seats for seats, _, _ in groups(table)]) == ("Ben", [(B, C), (A,)])

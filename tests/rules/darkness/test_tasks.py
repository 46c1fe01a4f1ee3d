import pytest

from rushlight.rules import Game, Pool, Refusal, Rest, RollPanic, RollPool, Try
from rushlight.rules.darkness.harm import Harm, Soak
from rushlight.rules.darkness.pools import CorrectPool, PoolRolled
from rushlight.rules.darkness.tasks import CorrectDifficulty, EndTask, SetTask, SideAction
from support.rules_table import A, B, RulesTable


@pytest.fixture
def table():
    table = RulesTable(Game.DARKNESS, countdown_dice=2)
    for seat in (A, B):
        for pool in Pool:
            table.do(CorrectPool(seat, pool, 2))
    return table


@pytest.mark.parametrize(
    ("faces", "taxing", "rerolls", "total", "left"),
    [
        ("4 4 1 2 3 6", 2, "4 3", 20, 3),
        ("2 5", 5, "3 3", 7, 0),
        ("2 2 5 5 1 6", 1, "5", 21, 3),
        ("6 1 5 5 2 2", 2, "6 6", 21, 3),
        ("3 3 3", 2, "", 9, 0),
    ],
)
def test_taxing_dice_count_for_erosion_alone(table, faces, taxing, rerolls, total, left):
    table.do(CorrectPool(A, Pool.LUCK, len(faces.split())))
    table.do(RollPool(A, Pool.LUCK, taxing=taxing), f"{faces} {rerolls}")
    assert (table.event(PoolRolled).total, table[A].luck) == (total, left)


def test_one_roll_can_finish_the_task_and_empty_the_pool(table):
    table.do(SetTask(20))
    table.do(RollPool(A, Pool.STAMINA), "6 5")
    table.do(RollPool(A, Pool.STAMINA), "5 5")
    assert (table[A].progress, table[A].stamina, table[B].progress) == (21, 0, 0)


def test_the_first_roll_names_the_pool_and_no_other_adds(table):
    table.do(SetTask(20))
    table.do(RollPool(A, Pool.LUCK), "1 2")
    table.do(RollPool(B, Pool.NERVE), "1 2")
    assert (table.table.task.pool, table[A].progress, table[B].progress) == (Pool.LUCK, 3, 0)


def test_soaking_and_panic_never_add_or_name_the_pool(table):
    table.do(RollPool(A, Pool.NERVE), "3 3")
    table.do(SetTask(20))
    table.do(RollPanic(B), "1 2")
    table.do(Harm(5, (B,)))
    table.do(Soak(B), "1 2")
    assert (table.table.task.pool, table[B].progress) == (None, 0)


def test_progress_stops_at_the_finish(table):
    table.do(SetTask(10, Pool.LUCK))
    table.do(RollPool(A, Pool.LUCK), "6 5")
    table.do(RollPool(A, Pool.LUCK), "6 5")
    assert table[A].progress == 11


def test_an_emptied_pool_carries_on_after_a_rest(table):
    table.do(SetTask(20, Pool.LUCK))
    table.do(RollPool(A, Pool.LUCK), "4 4")
    table.do(Rest(), secret="1 2")
    table.do(RollPool(A, Pool.LUCK), "6")
    assert table[A].progress == 14


@pytest.mark.parametrize(
    ("command", "progress"), [(SetTask(9), 0), (EndTask(), 0), (CorrectDifficulty(9), 3)], ids=repr
)
def test_what_resets_progress(table, command, progress):
    table.do(SetTask(20))
    table.do(RollPool(A, Pool.LUCK), "1 2")
    table.do(command)
    assert table[A].progress == progress


def test_a_side_action_wins_or_loses_five(table):
    with pytest.raises(Refusal, match="no task"):
        table.do(SideAction(Try(A)))
    table.do(SetTask(20))
    progress = [table.do(SideAction(Try(A)), faces).progress for faces in ("6 6", "3 3", "2 3", "1 1", "1 1")]
    assert progress == [5, 10, 5, 0, 0]


@pytest.mark.parametrize(("everyone", "difficulty"), [(False, 6), (True, 7)])
def test_crowding(everyone, difficulty):
    assert RulesTable(crowding_counts_everyone=everyone).do(SetTask(1, crowd=6)).difficulty == difficulty


def test_the_keeper_may_leave_somebody_out_of_a_rest(table):
    table.do(Rest(without=(B,)), secret="1 2")
    assert (table[A].luck, table[B].luck) == (3, 2)

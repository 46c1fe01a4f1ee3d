import pytest

from rushlight.rules import Refusal


@pytest.fixture
def table(make_table):
    table = make_table("darkness", countdown_dice=2)
    for name in ("Ada", "Ben"):
        for pool in ("nerve", "stamina", "luck"):
            table.do(f"set {name} {pool} 2")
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
    table.do(f"set Ada luck {len(faces.split())}")
    table.do(f"roll Ada luck taxing {taxing}", f"{faces} {rerolls}")
    assert (table.total, table["Ada"]["luck"]) == (total, left)


def test_one_roll_can_finish_the_task_and_empty_the_pool(table):
    table.do("task 20")
    table.do("roll Ada stamina", "6 5")
    table.do("roll Ada stamina", "5 5")
    assert (table["Ada"]["progress"], table["Ada"]["stamina"], table["Ben"]["progress"]) == (21, 0, 0)


def test_the_first_roll_names_the_pool_and_no_other_adds(table):
    table.do("task 20")
    table.do("roll Ada luck", "1 2")
    table.do("roll Ben nerve", "1 2")
    assert (table.state()["task"]["pool"], table["Ada"]["progress"], table["Ben"]["progress"]) == (
        "luck",
        3,
        0,
    )


def test_soaking_and_panic_never_add_or_name_the_pool(table):
    table.do("roll Ada nerve", "3 3")
    table.do("task 20")
    table.do("panic Ben", "1 2")
    table.do("harm 5 Ben")
    table.do("soak Ben", "1 2")
    assert (table.state()["task"]["pool"], table["Ben"]["progress"]) == (None, 0)


def test_progress_stops_at_the_finish(table):
    table.do("task 10 luck")
    table.do("roll Ada luck", "6 5")
    table.do("roll Ada luck", "6 5")
    assert table["Ada"]["progress"] == 11


def test_an_emptied_pool_carries_on_after_a_rest(table):
    table.do("task 20 luck")
    table.do("roll Ada luck", "4 4")
    table.do("rest", secret="1 2")
    table.do("roll Ada luck", "6")
    assert table["Ada"]["progress"] == 14


@pytest.mark.parametrize(("line", "progress"), [("task 9", 0), ("task end", 0), ("set difficulty 9", 3)])
def test_what_resets_progress(table, line, progress):
    table.do("task 20")
    table.do("roll Ada luck", "1 2")
    table.do(line)
    assert table["Ada"]["progress"] == progress


def test_a_side_action_wins_or_loses_five(table):
    with pytest.raises(Refusal, match="no task"):
        table.do("side Ada")
    table.do("task 20")
    progress = [table.do("side Ada", faces).progress for faces in ("6 6", "3 3", "2 3", "1 1", "1 1")]
    assert progress == [5, 10, 5, 0, 0]


@pytest.mark.parametrize(("everyone", "difficulty"), [(False, 6), (True, 7)])
def test_crowding(make_table, everyone, difficulty):
    table = make_table(crowding_counts_everyone=everyone)
    table.do("task 1 crowd 6")
    assert table.state()["task"]["difficulty"] == difficulty


def test_the_keeper_may_leave_somebody_out_of_a_rest(table):
    table.do("rest without Ben", secret="1 2")
    assert (table["Ada"]["luck"], table["Ben"]["luck"]) == (3, 2)

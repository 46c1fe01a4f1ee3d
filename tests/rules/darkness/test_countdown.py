import pytest

from rushlight.rules import Refusal

TEN_LOSES_THREE = "1 1 2 2 3 3 3 4 5 6"
TEN_LEAVES_TWO = "1 1 1 1 1 1 1 1 2 3"


def rolls(table):
    return table.inside.groups[0].countdown.rolls


def in_danger(table):
    return table.group()["danger"]


def test_a_tick_at_ease_erodes_the_countdown(table):
    table.do("tick", secret=TEN_LOSES_THREE)
    assert table.group()["countdown"] == 7


def test_in_danger_only_a_noise_rolls_it(table):
    table.do("danger")
    table.do("tick")
    assert table.group()["countdown"] == 10
    table.do("noise", secret=TEN_LOSES_THREE)
    assert table.group()["countdown"] == 7


def test_cthulhu_dark_has_no_countdown(make_table):
    table = make_table("cthulhu-dark")
    table.do("tick")
    assert (table.inside.ticks, rolls(table)) == (1, 0)


def test_rest_gives_back_a_die_each_tick_up_to_the_starting_size(table):
    table.do("set Ada nerve 0")
    table.do("set Ada stamina 9")
    table.do("rest", secret=TEN_LEAVES_TWO)
    table.do("rest", secret="1 2")
    assert (table["Ada"]["nerve"], table["Ada"]["stamina"], table["Ada"]["luck"], rolls(table)) == (
        2,
        10,
        10,
        2,
    )


def test_nobody_rests_in_danger(table):
    table.do("danger")
    with pytest.raises(Refusal, match="danger"):
        table.do("rest")


def test_an_encounter_refills_it_even_in_danger(table):
    table.do("tick", secret=TEN_LEAVES_TWO)
    table.do("danger")
    table.do("encounter")
    assert (table.group()["countdown"], table.group()["dread"], in_danger(table)) == (10, 0, True)


def test_at_zero_it_waits_for_the_keeper(make_table):
    table = make_table(countdown_dice=2)
    table.do("tick", secret="4 4")
    table.do("rest")
    assert (table.group()["countdown"], in_danger(table)) == (0, False)


def test_or_it_springs_by_itself(make_table):
    table = make_table(countdown_dice=2, countdown_at_zero="spring")
    table.do("tick", secret="4 4")
    assert (table.group()["countdown"], in_danger(table)) == (2, True)


def dread_by_tick(table, ticks, dread_die=3):
    return [table.do("tick", secret=faces, dread=dread_die).dread for faces in ticks]


def test_dread_follows_dice_lost_and_time_passed(table):
    # Before rounding: 1.06, 2.5, 2.86, 4.67, 4.92, 5.14, 5.33, 5.5.
    ticks = [TEN_LOSES_THREE, "1 1 2 3 4 5 6", "1 2 3 4 5", "1 1 1 2 3", *["1 2"] * 4]
    assert dread_by_tick(table, ticks) == [1, 3, 3, 5, 5, 5, 5, 6]


@pytest.mark.parametrize(("dread_die", "expected"), [(1, [2, 2, 2, 3, 3]), (6, [2, 4, 6, 7, 7])])
def test_dread_climbs_by_two_at_most_and_stops_at_seven(table, dread_die, expected):
    assert dread_by_tick(table, [TEN_LEAVES_TWO, *["1 2"] * 4], dread_die) == expected


def test_an_empty_countdown_goes_on_as_if_at_two_dice(make_table):
    lingering = dread_by_tick(make_table(), [TEN_LEAVES_TWO, *["1 2"] * 9])
    assert dread_by_tick(make_table(), [TEN_LEAVES_TWO, "5 5", *[""] * 8]) == lingering


def test_a_correction_neither_moves_nor_lowers_dread(table):
    table.do("tick", secret=TEN_LEAVES_TWO)
    table.do("set countdown 10")
    assert table.group()["dread"] == 2
    table.do("tick", secret="1 1 2 2 3 3 4 4 5 6", dread=1)
    assert table.group()["dread"] == 2

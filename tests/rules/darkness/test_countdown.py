import pytest

from rushlight.rules import Encounter, Game, Pool, Refusal, Rest, SetDanger, Tick
from rushlight.rules.darkness.countdown import CorrectCountdown
from rushlight.rules.darkness.pools import CorrectPool
from rushlight.rules.darkness.ticks import Noise
from support.rules_table import A, RulesTable

TEN_LOSES_THREE = "1 1 2 2 3 3 3 4 5 6"
TEN_LEAVES_TWO = "1 1 1 1 1 1 1 1 2 3"


def in_danger(table):
    return table.table.groups[0].danger


def test_a_tick_at_ease_erodes_the_countdown():
    table = RulesTable()
    table.do(Tick(), secret=TEN_LOSES_THREE)
    assert table.countdown.dice == 7


def test_in_danger_only_a_noise_rolls_it():
    table = RulesTable()
    table.do(SetDanger(True))
    table.do(Tick())
    assert table.countdown.dice == 10
    table.do(Noise(), secret=TEN_LOSES_THREE)
    assert table.countdown.dice == 7


def test_cthulhu_dark_has_no_countdown():
    table = RulesTable(Game.CTHULHU_DARK)
    table.do(Tick())
    assert (table.table.ticks, table.countdown.rolls) == (1, 0)


def test_rest_gives_back_a_die_each_tick_up_to_the_starting_size():
    table = RulesTable()
    table.do(CorrectPool(A, Pool.NERVE, 0))
    table.do(CorrectPool(A, Pool.STAMINA, 9))
    table.do(Rest(), secret=TEN_LEAVES_TWO)
    table.do(Rest(), secret="1 2")
    assert (table[A].nerve, table[A].stamina, table[A].luck, table.countdown.rolls) == (2, 10, 10, 2)


def test_nobody_rests_in_danger():
    table = RulesTable()
    table.do(SetDanger(True))
    with pytest.raises(Refusal, match="danger"):
        table.do(Rest())


def test_an_encounter_refills_it_even_in_danger():
    table = RulesTable()
    table.do(Tick(), secret=TEN_LEAVES_TWO)
    table.do(SetDanger(True))
    table.do(Encounter())
    assert (table.countdown.dice, table.countdown.dread, in_danger(table)) == (10, 0, True)


def test_at_zero_it_waits_for_the_keeper():
    table = RulesTable(countdown_dice=2)
    table.do(Tick(), secret="4 4")
    table.do(Rest())
    assert (table.countdown.dice, in_danger(table)) == (0, False)


def test_or_it_springs_by_itself():
    table = RulesTable(countdown_dice=2, encounter_springs_itself=True)
    table.do(Tick(), secret="4 4")
    assert (table.countdown.dice, in_danger(table)) == (2, True)


def dread_by_tick(rolls, dread_die=3):
    table = RulesTable()
    return [table.do(Tick(), secret=faces, dread=dread_die).dread for faces in rolls]


def test_dread_follows_dice_lost_and_time_passed():
    # Before rounding: 1.06, 2.5, 2.86, 4.67, 4.92, 5.14, 5.33, 5.5.
    rolls = [TEN_LOSES_THREE, "1 1 2 3 4 5 6", "1 2 3 4 5", "1 1 1 2 3", *["1 2"] * 4]
    assert dread_by_tick(rolls) == [1, 3, 3, 5, 5, 5, 5, 6]


@pytest.mark.parametrize(("dread_die", "expected"), [(1, [2, 2, 2, 3, 3]), (6, [2, 4, 6, 7, 7])])
def test_dread_climbs_by_two_at_most_and_stops_at_seven(dread_die, expected):
    assert dread_by_tick([TEN_LEAVES_TWO, *["1 2"] * 4], dread_die) == expected


def test_an_empty_countdown_goes_on_as_if_at_two_dice():
    lingering = dread_by_tick([TEN_LEAVES_TWO, *["1 2"] * 9])
    assert dread_by_tick([TEN_LEAVES_TWO, "5 5", *[""] * 8]) == lingering


def test_a_correction_neither_moves_nor_lowers_dread():
    table = RulesTable()
    table.do(Tick(), secret=TEN_LEAVES_TWO)
    table.do(CorrectCountdown(10))
    assert table.countdown.dread == 2
    table.do(Tick(), secret="1 1 2 2 3 3 4 4 5 6", dread=1)
    assert table.countdown.dread == 2

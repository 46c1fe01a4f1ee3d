import pytest

from support.playing import THREE_MATCH, each, play

SEATS = [f"seat{number}" for number in range(1, 5)]
BREAK_ASH = f"set Ash nerve 2; dice 3 3; {THREE_MATCH}; tap key1; tap seat1"


def board(gadget):
    return gadget.state()["board"]


@pytest.mark.parametrize(("key", "pool"), [("key1", "nerve"), ("key2", "stamina"), ("key3", "luck")])
def test_what_then_who(four, key, pool):
    play(four, f"{THREE_MATCH}; tap {key}")
    four.assert_says(pool.upper(), "PRESS YOUR BUTTON")
    four.press("seat3", bounces=4)
    four.wait(0.02)
    assert each(four, pool) == [10, 10, 7, 10]
    four.assert_says("Crow", "30", "10→7", "3 DICE LOST")


@pytest.mark.parametrize(
    ("game", "keys", "degree", "owes"),
    [
        ("cthulhu-dark", "tap key1", 2, []),
        ("cthulhu-dark", "tap key2", 3, []),
        ("cthulhu-dark", "tap key1; tap green", 3, ["insanity"]),
        ("cthulhu-dark", "tap green; tap key2", 5, ["insanity"]),
        ("cthulhu-dark", "hold green", 2, ["insanity"]),
        ("cthulhu-dark", "press green; wait 0.2; tap key2; wait 3; release green", 5, ["insanity"]),
        ("both", "hold key1", 2, []),
        ("both", "hold key2; tap green", 5, ["insanity"]),
        ("both", "tap green; hold key2", 5, ["insanity"]),
        ("both", "press key2; wait 0.1; tap green; wait 1; release key2", 5, ["insanity"]),
    ],
)
def test_actions(four, game, keys, degree, owes):
    play(four, f"game {game}; dice 2 3 5; {keys}; tap seat1")
    assert (board(four)["results"], each(four, "owes")[0]) == ({"Ash": degree}, owes)


@pytest.mark.parametrize("keys", ["tap green; tap key2", "tap key2; tap green"])
def test_green_adds_the_insanity_die_to_a_pool(four, keys):
    play(four, f"{THREE_MATCH} 4; {keys}; tap seat1")
    four.assert_says("34")


def test_green_alone_is_an_insanity_roll_and_a_long_hold_suppresses(four):
    play(four, "set Ash insanity 4; dice 6 1; tap green; tap seat1")
    assert each(four, "insanity")[0] == 5
    four.hold("green", 2.1)
    four.tap("seat1")
    assert each(four, "insanity")[0] == 4


def test_darkness_has_no_holds_and_no_green(four):
    play(four, f"game darkness; {THREE_MATCH}; hold key1; tap green; tap seat1")
    assert (each(four, "nerve")[0], each(four, "insanity")[0]) == (7, 1)


def test_the_failure_die_needs_no_seat_and_key_four_rerolls(four):
    play(four, "dice 3 5; hold key1; tap seat1; hold key3")
    assert board(four) == {"results": {"Ash": 3}, "failure": 5}
    four.assert_says("FAILS")
    play(four, "dice 2 1 2; hold key4; tap seat1")
    assert board(four) == {"results": {"Ash": 2}, "failure": 2}


def test_each_further_tap_adds_a_trait_and_none_carries_over(four):
    play(four, "dice 6 6 6 6; tap key4; tap key4; tap key4; tap seat1")
    four.assert_says("16", "+4")
    play(four, "tap key4; tap seat2")
    four.assert_says("Bram", "12")


def test_one_players_insanity_die_does_not_carry_over(four):
    play(four, f"dice 1; tap green; tap seat1; {THREE_MATCH} 6; tap key1; tap seat2")
    four.assert_says("30")


@pytest.mark.parametrize(("pause", "nerve"), [(5.7, 7), (5.9, 10)])
def test_a_key_stays_armed_for_six_seconds_after_the_last_press(four, pause, nerve):
    play(four, f"tap key1; wait 5; tap seat1; {THREE_MATCH}; wait {pause}; tap seat2")
    assert each(four, "nerve")[1] == nerve


def test_each_seat_rolls_once(four):
    play(four, f"{THREE_MATCH}; tap key1; tap seat1; tap seat1")
    assert each(four, "nerve")[0] == 7
    four.assert_says("30")


def test_an_elbow_spends_no_dice_and_shows_the_legend(four):
    before = four.state()
    four.tap("seat2")
    four.assert_says("Bram", "NERVE", "STAMINA", "LUCK", "TRY", "INSANITY")
    four.tap("seat2")
    four.assert_says("HOLD A KEY", "FAILURE DIE")
    assert four.state() == before


def test_presses_in_the_same_instant_all_count_and_are_shown_together(four):
    play(four, "; ".join(f"dice 1 1 2 2 3 3 3 4 {face} 6" for face in (1, 2, 4, 5)) + "; tap key2")
    for seat in SEATS:
        four.press(seat)
    four.wait(0.02)
    assert each(four, "stamina") == [7, 7, 7, 7]
    four.assert_says("26", "27", "29", "30")


@pytest.mark.parametrize("stuck", ["seat4", "key3", "green", "tick", "knob"])
def test_a_stuck_switch_blocks_nothing_else(four, stuck):
    play(four, f"tap tick; press {stuck}; wait 60; {THREE_MATCH}; tap key1; tap seat1")
    four.assert_says("Ash", "30", "10→7")


def test_a_key_that_is_still_down_keeps_its_meaning_once_somebody_has_rolled(four):
    play(four, f"press key1; wait 0.1; tap seat1; wait 1; {THREE_MATCH}; tap seat2")
    assert (each(four, "nerve")[1], board(four)["results"]) == (7, {})


@pytest.mark.parametrize(("pause", "results"), [(9, {"Ash": 4, "Bram": 2}), (12, {"Bram": 2})])
def test_a_board_takes_actions_only_while_it_is_on_the_screen(four, pause, results):
    play(four, f"dice 4 2; hold key1; tap seat1; wait {pause}; hold key1; tap seat2")
    assert board(four)["results"] == results


def test_a_debt_is_called_by_name_and_paying_keeps_the_turn(four):
    play(four, f"dice 4 6 {THREE_MATCH[4:]}; hold green; tap seat1; wait 20")
    four.assert_says("INSANITY!", "Ash")
    play(four, "tap key3; tap seat1")
    assert (each(four, "insanity")[0], each(four, "luck")[0]) == (2, 10)
    four.tap("seat1")
    assert each(four, "luck")[0] == 7


def test_panic_is_paid_before_insanity(four):
    play(four, f"dice 1; act Bram risk; {BREAK_ASH}; wait 10; tap seat2")
    assert (each(four, "nerve")[1], each(four, "owes")[1]) == (7, ["insanity"])


def test_a_press_meant_for_the_group_roll_is_kept_until_the_debt_is_paid(four):
    play(four, f"{BREAK_ASH}; tap seat2")
    assert (each(four, "nerve")[1], each(four, "owes")[1]) == (10, ["panic"])
    play(four, "wait 20; dice 6 6 1 2 3 4 5; tap seat2")
    assert (each(four, "nerve")[1], each(four, "owes")[1]) == (5, [])
    four.assert_says("PANIC", "10→7")
    four.wait(1.5)
    four.assert_says("NERVE", "27", "7→5")


def test_undo_takes_a_kept_press_back(four):
    play(four, f"{BREAK_ASH}; tap seat2; undo; wait 1")
    assert each(four, "nerve") == [2, 10, 10, 10]


def test_a_refusal_waits_for_the_groups_results_and_they_come_back(four):
    play(four, f"set Bram luck 0; {THREE_MATCH}; tap key3; tap seat1; tap seat2")
    four.assert_says("30")
    four.wait(1.5)
    four.assert_says("Bram has no")
    four.wait(4)
    four.assert_says("30")


@pytest.mark.parametrize(("key", "insanity"), [("key1", 1), ("key2", 6)])
def test_the_last_scene_ends_without_a_keeper(four, key, insanity):
    play(four, "set Crow insanity 5; dice 6; tap green; tap seat3; wait 600; tap seat3")
    four.assert_says("Crow", "LAST SCENE")
    play(four, f"hold seat3; tap {key}; wait 5; {THREE_MATCH}; tap key1; tap seat3")
    assert (each(four, "insanity")[2], each(four, "nerve")[2]) == (insanity, 7)


def test_a_key_armed_before_the_harm_does_not_answer_it(four):
    play(four, "tap key4; tap seat1; harm 50 Bram; tap seat2")
    assert each(four, "injuries")[1] == []


def test_green_adds_the_insanity_die_to_a_soak(four):
    play(four, f"harm 40 Ash; {THREE_MATCH} 6; tap key3; tap green; tap seat1")
    assert each(four, "injuries")[0] == [{"severity": 4}]


def test_a_key_armed_after_the_debt_does_not_put_off_paying_it(four):
    play(four, "dice 5 6 6; act Ash risk; tap green; tap seat1")
    assert (each(four, "insanity")[0], each(four, "owes")[0]) == (2, [])


def test_a_fresh_panic_is_not_paid_by_somebody_who_owed_something_else(four):
    play(four, f"horror Bram; wait 5; {BREAK_ASH}; tap seat2")
    assert each(four, "owes")[1] == ["insanity", "panic"]


def test_a_waived_debt_takes_the_kept_press_with_it(four):
    play(four, f"{BREAK_ASH}; tap seat2; waive Bram; wait 1")
    assert each(four, "nerve")[1] == 10


@pytest.mark.parametrize("keys", ["tap key4; tap green", "tap green; tap key4"])
def test_green_with_a_reroll_is_a_reroll(four, keys):
    play(four, f"game cthulhu-dark; dice 2 6 1; tap key1; tap seat1; {keys}; tap seat1")
    assert board(four)["results"] == {"Ash": 6}


@pytest.mark.parametrize(("pause", "results"), [(1, {"Ash": 4, "Bram": 3}), (40, {"Bram": 3})])
def test_a_board_that_undo_brings_back_is_as_old_as_it_was(four, pause, results):
    play(four, f"game cthulhu-dark; dice 4 2 3; tap key1; tap seat1; wait {pause}; tap key1; tap seat2")
    play(four, "undo; tap key1; tap seat2")
    assert board(four)["results"] == results


def test_the_winner_is_shown_once_an_owed_roll_has_broken_the_tie(four):
    play(four, "dice 5 1 5 4; hold key1; tap seat2; hold key1; tap green; tap seat1; wait 20; tap seat1")
    four.assert_says("1→2")
    four.wait(1.5)
    four.assert_says("BEST 5: Ash WINS")


def test_the_next_clue_stays_essential_however_old_the_board(four):
    play(four, "act Ash human; wait 300; essential next; wait 300; hold key1; tap seat2; hold key3")
    assert board(four)["failure"] is None
    play(four, "tick; essential; tick; dice 1 1; act Ash human; fail")
    assert board(four)["failure"] == 1

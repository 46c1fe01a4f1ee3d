"""Traits, the Insanity die and harm stay with the player whose they are."""

import pytest

from support.inside import last_events
from support.playing import THREE_MATCH, each, play

UNHURT = [[], [], [], []]


@pytest.mark.parametrize(
    ("severity", "outcome"), [(5, "MINOR INJURY"), (20, "MODERATE INJURY"), (50, "OUT OF THE GAME")]
)
def test_the_screen_says_what_taking_harm_will_do(four, severity, outcome):
    play(four, f"harm {severity} Ash; tap key4")
    four.assert_says(f"TAKE HARM {severity}", "Ash", outcome)
    four.tap("seat1")
    assert each(four, "injuries")[0] == [{"severity": severity}]


def test_it_says_so_beneath_a_result_too(four):
    play(four, "harm 50 Ash; tap key1; tap seat2; tap key4")
    four.assert_says("Bram", "Ash TAKES 50: OUT")


@pytest.mark.parametrize("keys", ["tap key4; tap key4", "tap key4; tap seat2; wait 1", "tap green; tap key4"])
def test_only_a_plain_try_takes_harm(four, keys):
    play(four, f"harm 50 Ash; {keys}")
    four.assert_omits("TAKE")
    four.tap("seat1")
    assert (each(four, "injuries"), last_events(four)[-1].stored_as) == (UNHURT, "tried")


def test_a_try_on_the_keepers_terms_takes_no_harm(four):
    four.send("harm 50 Ash")
    four.choose("Next roll", "Success number", 2, "Ready")
    four.assert_omits("TAKE")
    play(four, "tap key4; tap seat1")
    assert (each(four, "injuries"), last_events(four)[-1].against) == (UNHURT, 9)


def test_harm_that_changes_beneath_the_key_is_not_taken(four):
    play(four, "harm 5 Ash; tap key4; waive Ash; harm 50 Ash; tap seat1")
    assert each(four, "injuries") == UNHURT


@pytest.mark.parametrize("keys", ["tap key3", "tap key4; tap seat1"])
def test_whoever_faces_no_harm_rolls_nothing_on_its_key(four, keys):
    play(four, f"harm 20 Ash; harm 20 Crow; {keys}; wait 2")
    events = last_events(four)
    four.tap("seat2")
    four.assert_says("Bram faces no harm")
    assert last_events(four) == events


def test_a_second_tap_of_luck_opens_it_to_the_rest(four):
    play(four, f"harm 40 Ash; {THREE_MATCH}; {THREE_MATCH}; tap key3; tap key3; tap seat2; tap seat1")
    assert (each(four, "luck"), each(four, "injuries")[0]) == ([7, 7, 10, 10], [{"severity": 10}])


def test_taking_harm_leaves_the_real_dice_for_a_roll(four):
    four.send("harm 5 Ash")
    four.choose("Next roll", "Real dice", "5", "3", "Done")
    play(four, "tap key4; tap seat1; wait 2; tap key4; tap seat2")
    assert (each(four, "injuries")[0], last_events(four)[0].faces) == ([{"severity": 5}], (5, 3))


def test_the_next_player_gets_no_traits(four):
    play(four, "dice 3 3 3 3; tap key4; tap key4; tap key4; tap seat1; wait 3; tap seat2")
    four.assert_says("10 6")


@pytest.mark.parametrize("keys", ["tap key1", "hold key2"])
def test_the_next_player_gets_no_insanity_die(four, keys):
    play(four, f"tap green; {keys}; tap seat1; wait 2; tap seat2")
    assert last_events(four)[0].risk is None


def test_the_insanity_die_alone_is_for_one_player(four):
    play(four, "hold green; tap seat1; wait 2; tap seat2")
    assert set(four.state()["board"]["results"]) == {"Ash"}


def test_a_player_adds_a_trait_of_their_own_on_the_same_terms(four):
    four.choose("Next roll", "Success number", 2, "Ready")
    play(four, "tap key4; tap seat1; tap key4; tap key4; tap seat2")
    assert (last_events(four)[0].bonus, last_events(four)[0].against) == (2, 9)


def test_idle_presses_keep_no_key_armed(four):
    play(four, "tap key1; tap seat1; wait 5; tap seat1")
    four.assert_says("Anyone else? NERVE")
    play(four, "wait 5; tap seat2")
    four.assert_says("Bram", "STAMINA")
    assert each(four, "nerve")[1] == 10


def test_green_pays_an_owed_insanity_roll_once(four):
    play(four, "horror Ash; wait 3; dice 2 6; tap green; tap seat1; tap seat1")
    assert each(four, "insanity")[0] == 2


def test_a_kept_press_is_on_the_screen(four):
    play(four, "set Ash nerve 2; dice 3 3; tap key1; tap seat1; tap seat2; wait 2")
    four.assert_says("PANIC!", "Bram", "then your NERVE falls")


def test_a_kept_press_does_not_roll_when_the_keeper_pays_the_debt(four):
    play(
        four, f"set Ash nerve 2; dice 3 3; {THREE_MATCH}; tap key1; tap seat1; tap seat2; panic Bram; wait 9"
    )
    assert each(four, "nerve")[1] == 7

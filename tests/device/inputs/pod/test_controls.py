import pytest

from support.playing import THREE_MATCH, each, group, play

EMPTIED = "set countdown 2; secret-dice 5 5; tap tick"


def test_tick_rolls_the_countdown_and_the_pod_shows_it(four):
    play(four, f"secret-{THREE_MATCH}; tap tick")
    assert group(four)["countdown"] == 7
    four.assert_says("COUNTDOWN", "7", "AT EASE", "T1", pod=True)


def test_holding_tick_is_one_tick_of_rest(four):
    play(four, f"set Ash luck 3; secret-{THREE_MATCH}; hold tick")
    assert (each(four, "luck")[0], group(four)["countdown"]) == (4, 7)


def test_danger_toggles_and_rest_is_refused_on_the_pod(four):
    play(four, "tap danger; hold tick")
    assert (group(four)["danger"], group(four)["countdown"]) == (True, 10)
    four.assert_says("Nobody rests", pod=True)
    four.tap("danger")
    assert not group(four)["danger"]


def test_at_zero_the_pod_says_now_and_the_keeper_springs_it(four):
    play(four, EMPTIED)
    four.assert_says("NOW", pod=True)
    four.hold("danger")
    assert (group(four)["danger"], group(four)["countdown"]) == (True, 10)
    four.assert_says("ENCOUNTER")


def test_without_a_pod_screen_it_springs_by_itself(make_gadget):
    gadget = make_gadget('table.pod = "no-screen"')
    play(gadget, f"tap seat1; {EMPTIED}")
    gadget.assert_says("ENCOUNTER")


def test_a_tick_does_not_take_a_result_from_the_players(four):
    play(four, f"{THREE_MATCH}; tap key1; tap seat1; tap tick")
    four.assert_says("30")
    play(four, "wait 15; tap tick")
    four.assert_says("TIME PASSES")


def test_holding_the_knob_undoes_again_and_again(four):
    before = four.state()
    play(four, "tap key1; tap seat1; tap tick")
    after = four.state()
    play(four, "hold knob; hold knob")
    assert four.state() == before
    four.assert_says("UNDONE", "Ash rolls", pod=True)
    four.choose("Redo")
    four.choose("Redo")
    assert four.state() == after


def test_in_the_menu_holding_the_knob_goes_back(four):
    before = four.state()
    four.choose("Game")
    play(four, "hold knob; hold knob")
    assert four.state() == before
    four.assert_says("COUNTDOWN", pod=True)


def test_the_menu_puts_first_what_is_likely_wanted(four):
    play(four, "act Crow risk; tap knob; tap knob")
    assert each(four, "owes") == [[], [], [], []]


def test_a_forgotten_menu_closes_with_nothing_chosen(four):
    before = four.state()
    play(four, "tap knob; wait 61")
    four.assert_says("COUNTDOWN", pod=True)
    assert four.state() == before


@pytest.mark.parametrize(("answer", "players"), [("No, play on", 4), ("Empty seats", 0)])
def test_a_new_evening_must_be_confirmed(four, answer, players):
    four.choose("New evening", answer)
    assert len(each(four, "name")) == players


def test_without_a_pod_screen_the_menu_is_on_the_table_screen(make_gadget):
    gadget = make_gadget('table.pod = "no-screen"')
    gadget.choose("Game", "Darkness")
    assert gadget.state()["game"] == "darkness"

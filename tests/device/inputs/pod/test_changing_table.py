"""The pod does what it showed, or nothing, however long the Keeper takes and whatever happens meanwhile."""

import pytest

from support.inside import last_events, table_of
from support.playing import NERVE_ROLL, answer, each, play, turn_to

ATTACK = ("Creatures", "Lurker", "It attacks", 0, "Ash", "Roll")


def facing(gadget):
    return [player.name for player in table_of(gadget).players if player.faces_harm]


@pytest.mark.parametrize("meanwhile", ["move Ash 2", "retire Ash", "leave Ash; join Ash", "rename Ash Eve"])
def test_harm_for_somebody_who_has_gone_is_refused(four, meanwhile):
    play(four, f"turn -1; tap knob; {meanwhile}; tap knob")
    assert facing(four) == []
    four.assert_says("The table has changed", pod=True)


def test_a_roll_meanwhile_spoils_no_choice(four):
    play(four, f"turn -1; tap knob; {NERVE_ROLL}; tap knob")
    assert facing(four) == ["Ash"]


@pytest.mark.parametrize(
    ("before", "path", "meanwhile"),
    [
        ("horror Ash", ["Waive: Ash"], "insanity Ash"),
        ("tick", ["Correct a value", "Ash", "Nerve: 10"], NERVE_ROLL),
        ("set injury Ash 1 5; set injury Ash 2 20", ["Injuries", "5, minor"], "set injury Ash 1 0"),
        ("tick; tick; undo", ["Redo"], "undo; wait 5"),
    ],
)
def test_a_choice_that_would_now_mean_something_else_is_refused(four, before, path, meanwhile):
    play(four, f"{before}; tap knob")
    answer(four, *path[:-1])
    turn_to(four, path[-1])
    if len(path) > 1:
        four.tap("knob")
    play(four, meanwhile)
    table = table_of(four)
    four.tap("knob")
    assert table_of(four) is table
    four.assert_says("The table has changed", pod=True)


@pytest.mark.parametrize("opening", ["tap knob; wait 61", "tap knob; wait 59.5", "page on; wait 900"])
def test_going_back_from_a_page_that_has_gone_undoes_nothing(four, opening):
    play(four, f"{NERVE_ROLL}; {opening}; hold knob")
    assert each(four, "nerve")[0] == 7
    four.assert_says("hold again", pod=True)
    four.hold("knob")
    assert each(four, "nerve")[0] == 10


def test_undo_does_not_take_a_roll_that_fell_during_the_hold(four):
    play(four, f"tap tick; press knob; wait 0.2; {NERVE_ROLL}; wait 1; release knob")
    assert each(four, "nerve")[0] == 7


@pytest.mark.parametrize(("pause", "first"), [(30, "Same attack again"), (300, "Next roll")])
def test_an_old_attack_leaves_the_top_of_the_menu(four, pause, first):
    play(four, "summon Lurker; dice 1 1")
    four.choose(*ATTACK)
    play(four, f"wait {pause}; tap knob")
    assert four.read(pod=True)[1] == first


def test_it_is_still_among_the_creatures(four):
    play(four, "summon Lurker; dice 1 1 6 6")
    four.choose(*ATTACK)
    four.wait(300)
    four.choose("Creatures", "Same attack again")
    assert facing(four) == ["Ash"]


def test_so_does_an_old_redo(four):
    play(four, f"{NERVE_ROLL}; hold knob; wait 300; tap knob")
    assert four.read(pod=True)[1] == "Next roll"
    answer(four, "Redo")
    assert each(four, "nerve")[0] == 7


def test_undo_gives_the_terms_back_and_redo_takes_them_again(four):
    four.send("summon Lurker")
    four.choose("Creatures", "Lurker", "It is struck", 0, 0, 0, "Ready")
    play(four, "dice 1 1 6 6; tap key4; tap seat1; wait 7; hold knob; wait 3")
    four.assert_says("STRIKE vs 7")
    play(four, "tap key4; tap seat1")
    assert four.state()["creatures"][0]["injuries"] == [15]
    play(four, "wait 7; undo; redo; wait 3; tap key4")
    four.assert_omits("STRIKE")


def test_terms_stay_on_the_screen_for_as_long_as_they_apply(four):
    four.choose("Next roll", "Success number", 2, "Ready")
    four.wait(600)
    four.assert_says("vs 9")
    four.choose("Cancel: vs 9")
    four.assert_omits("vs 9")


def test_terms_reach_a_key_that_is_already_armed(four):
    four.choose("Next roll", "Success number", 2)
    play(four, "tap key4; tap knob; tap seat1")
    assert last_events(four)[-1].against == 9


@pytest.mark.parametrize(("undo", "shown"), [("undo", False), ("hold knob", True)])
def test_with_no_pod_screen_only_the_pods_own_undo_of_a_secret_shows(make_gadget, undo, shown):
    gadget = make_gadget('table.pod = "no-screen"')
    play(gadget, f"join Ada; tick; summon Lurker; wait 9; {undo}")
    assert ("UNDONE" in gadget.read()) is shown

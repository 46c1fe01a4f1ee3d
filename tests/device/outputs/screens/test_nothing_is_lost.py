"""Every result is shown, whatever else wants the screen, and everyone looks as they are."""

import pytest

from support.playing import NERVE_ROLL, THREE_MATCH, each, play
from support.screens import numbers


@pytest.mark.parametrize(
    ("script", "verdict"),
    [
        ("dice 2 5 3 1 3; act Ash human risk; act Bram human risk; hold key3", "BEST 5 HOLDS vs 3"),
        (f"horror Bram; harm 40 Ash; {THREE_MATCH}; tap key3; tap seat1", "MINOR INJURY"),
        ("horror Bram; dice 1 2; try Ash vs 7", "DEFINITE ERROR VS 7"),
        ("horror Bram; dice 6 6 1 1; oppose Ash Crow", "Ash WINS"),
        ("horror Bram; dice 2 2 2 2 6 6 1 1; oppose Ash Crow", "Ash WINS after a tie"),
        ("horror Bram; dice 1; insanity Ash", "HOLDS TOGETHER"),
        (f"horror Bram; task 45; {NERVE_ROLL}", "30 OF 45"),
        ("horror Bram; give Ash match; tick", "goes out"),
    ],
)
def test_a_call_and_a_verdict_share_the_screen(four, script, verdict):
    play(four, script)
    four.assert_says(verdict, "INSANITY!")


@pytest.mark.parametrize(
    "intruder",
    [
        "tap key4; tap seat2",
        "try Bram",
        "hold danger",
        "set Bram luck 1",
        "move Ash 5",
        "place Chapel",
        "tick; undo",
    ],
)
def test_a_result_that_is_covered_at_once_has_its_turn(four, intruder):
    play(four, f"{NERVE_ROLL}; {intruder}")
    seen = []
    for _ in range(12):
        seen.append("Ash NERVE" in four.read())
        four.wait(0.25)
    assert sum(seen) >= 4


def test_a_menu_on_the_table_screen_only_puts_a_result_off(make_gadget):
    gadget = make_gadget('table.pod = "no-screen"')
    play(gadget, f"tap seat1; {NERVE_ROLL}; tap knob; wait 20; hold knob")
    gadget.assert_says("Ash", "30")


def test_an_armed_key_shows_beneath_that_menu(make_gadget):
    gadget = make_gadget('table.pod = "no-screen"')
    play(gadget, "tap seat1; tap knob; tap key1")
    gadget.assert_says("Next roll", "NOW NERVE")


def test_a_roll_that_is_undone_is_not_shown_afterwards(four):
    play(four, f"{NERVE_ROLL}; undo")
    for _ in range(20):
        four.assert_omits("30")
        four.wait(0.5)
    play(four, "tap seat1; tap seat1")
    four.assert_omits("30")


def test_your_button_calls_your_last_roll_back(four):
    play(four, f"{NERVE_ROLL}; wait 600; try Bram; wait 20; tap seat1; tap seat1")
    four.assert_says("Ash", "30", "10→7")


def test_a_double_tap_by_the_last_to_roll_leaves_the_result(gadget):
    play(gadget, f"tap seat1; {NERVE_ROLL}; tap seat1")
    gadget.assert_says("30")


def test_every_light_that_dies_is_announced(four):
    play(four, "give Ash lantern lifespan 1; give Bram candle lifespan 1; wait 20; hold tick")
    four.assert_says("YOU REST")
    four.wait(1.5)
    four.assert_says("lantern", "candle")


@pytest.mark.parametrize("so_far", ["act Ash human", "show"])
def test_a_scenario_that_changes_the_game_says_so(four, so_far):
    play(four, f"game cthulhu-dark; {so_far}; wait 20; scenario low-water")
    four.assert_says("Both games")


def test_a_taxed_roll_shows_the_faces_of_its_total(four):
    play(four, "set Ash nerve 7; dice 6 6 4 4 3 2 1 6 6; roll Ash nerve taxing 2")
    four.assert_says("26", "TAXED: 4 DICE LOST")
    assert [6, 6, 2, 1, 4, 4, 3] in numbers(four.read())


@pytest.mark.parametrize("screen", ["wait 20", "task 30", "game cthulhu-dark; wait 20"])
def test_whoever_is_out_looks_it(four, screen):
    play(four, f"harm 50 Ash; take Ash; wait 20; {screen}")
    four.assert_says("OUT")
    assert [duty == 0 for duty in four.candles()[:4]] == [True, False, False, False]


@pytest.mark.parametrize("screen", ["wait 1", "task 30", "tap key4; tap seat1; tap seat2", "turn 1"])
@pytest.mark.parametrize("state", ["danger", "set injury Ash 1 20"])
def test_injuries_and_danger_show_wherever_players_are_listed(make_gadget, screen, state):
    def names(state):
        gadget = make_gadget(seed=1)
        play(gadget, f"join Ash; join Bo; tick; {state}; wait 9; {screen}")
        return gadget.screen(pod=screen == "turn 1").crop((0, 0, 128, 26)).tobytes()

    assert names(state) != names("wait 1")


@pytest.mark.parametrize(
    ("script", "said"),
    [
        ("act TARN human faces 4; act REED human faces 6", "Joan R WINS"),
        ("horror REED; try TARN", "Joan R…: INSANITY!"),
        ("dice 1 1 6 6; oppose TARN REED", "Joan Reed WINS"),
    ],
)
def test_two_players_never_share_a_short_name(gadget, script, said):
    script = f"join TARN; join REED; {script}"
    play(gadget, script.replace("TARN", '"Joan Tarn"').replace("REED", '"Joan Reed"'))
    gadget.assert_says(said)


def test_nobody_is_called_to_a_button_that_the_build_lacks(make_gadget, tmp_path):
    gadget = make_gadget(state=tmp_path / "state")
    play(gadget, "join Ada; join Ben; join Cy; horror Cy; harm 9 Cy")
    gadget.close()
    gadget = make_gadget("table.seats = 2", state=tmp_path / "state")
    gadget.assert_says("No button for Cy")
    gadget.wait(10)
    gadget.assert_omits("PRESS", "HARM")
    gadget.assert_says("Cy has no button", pod=True)
    gadget.send("insanity Cy")
    assert each(gadget, "owes") == [[], [], []]


def test_a_lone_digit_is_read_beneath_a_name_with_a_tail(gadget):
    play(gadget, "join Cy; join Ada; dice 4; hold key1; tap seat1")
    assert [4] in numbers(gadget.read())


def test_undoing_one_roll_of_a_group_leaves_the_others_to_be_read(four):
    play(four, f"{NERVE_ROLL}; dice 6 6 6 6 6 6 6 6 6 6; tap seat2; undo; wait 2")
    four.assert_says("Ash", "30")
    four.assert_omits("60")


def test_a_refusal_does_not_come_back_once_a_new_key_is_pressed(four):
    play(four, "set Ash nerve 0; tap key1; tap seat1")
    four.assert_says("no Nerve")
    play(four, "tap key2; tap seat2; wait 2")
    four.assert_says("Bram", "STAMINA")


@pytest.mark.parametrize(
    ("arming", "armed"),
    [("hold key1", "ONE DIE vs FAILURE DIE"), ("tap green; hold key2", "TWO DICE RISK, vs FAILURE DIE")],
)
def test_a_call_that_is_too_long_for_the_bar_is_not_cut(four, arming, armed):
    play(four, f"hold key3; wait 2; horror Bram; wait 3; {arming}; try Ash vs 9")
    four.assert_says("VS 9", f"INSANITY! / {armed}")

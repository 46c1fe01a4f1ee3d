from fractions import Fraction
from itertools import product

import pytest

from rushlight.rules import Act, Game, PickGame, Refusal, RollInsanity, Tick
from rushlight.rules.cthulhu_dark.actions import ClearBoard, MarkEssential, Reroll, RollFailureDie
from rushlight.rules.cthulhu_dark.insanity import CorrectInsanity, PlayOnMad, Suppress
from rushlight.rules.players.seating import Retire
from rushlight.rules.state.settings import TrackName
from support.rules_table import A, B, RulesTable

ALL_THREE = {"human": True, "job": True, "risk": True}
HUMAN_RISK = {"human": True, "risk": True}


@pytest.fixture
def table():
    return RulesTable(Game.CTHULHU_DARK)


def results(table):
    return {action.seat: action.degree for action in table.table.board.actions}


def fails(table):
    return table.table.board.fails(table.table.board.best)


def winners(table):
    return table.table.board.winners(lambda seat: table[seat].insanity)


@pytest.mark.parametrize(("face", "after"), [(2, 3), (3, 3), (4, 4), (6, 4)])
def test_insanity_rises_only_on_a_higher_face(table, face, after):
    table.do(CorrectInsanity(A, 3))
    table.do(RollInsanity(A), str(face))
    assert table[A].insanity == after


@pytest.mark.parametrize(
    ("dice", "faces", "degree", "owes"),
    [
        (ALL_THREE, "2 3 5", 5, True),
        (ALL_THREE, "5 2 4", 5, False),
        (HUMAN_RISK, "4 4", 4, False),
        ({"risk": True}, "1", 1, True),
        ({"job": True}, "6", 6, False),
    ],
)
def test_an_action_and_its_risk(table, dice, faces, degree, owes):
    table.do(Act(A, **dice), faces)
    assert (results(table), bool(table[A].owes)) == ({A: degree}, owes)


def test_risk_triggers_as_often_as_it_should():
    def triggers(faces):
        table = RulesTable()
        table.do(Act(A, **ALL_THREE), " ".join(faces))
        return bool(table[A].owes)

    assert Fraction(sum(map(triggers, product("123456", repeat=3))), 216) == Fraction(55, 216)


def test_a_table_may_let_ties_trigger():
    table = RulesTable(risk_triggers_on_ties=True)
    table.do(Act(A, **HUMAN_RISK), "4 4")
    assert table[A].owes == ("insanity",)


def test_no_dice_no_roll(table):
    with pytest.raises(Refusal, match="needs a die"):
        table.do(Act(A))


def test_an_action_can_both_fail_and_cost_an_insanity_roll(table):
    table.do(Act(A, **HUMAN_RISK), "2 4")
    table.do(RollFailureDie(), "6")
    assert (fails(table), table[A].owes) == (True, ("insanity",))


def test_matching_the_failure_die_succeeds(table):
    table.do(Act(A, human=True), "3")
    table.do(RollFailureDie(), "3")
    assert not fails(table)


def test_one_failure_die_to_a_board_and_none_on_an_empty_one(table):
    with pytest.raises(Refusal, match="no action"):
        table.do(RollFailureDie())
    table.do(Act(A, human=True), "3")
    table.do(RollFailureDie(), "3")
    with pytest.raises(Refusal, match="already rolled"):
        table.do(RollFailureDie())


@pytest.mark.parametrize(("again", "faces", "failed"), [(True, "2 1 2", False), (False, "2 1", True)])
def test_a_reroll_adds_the_insanity_die(again, faces, failed):
    table = RulesTable(reroll_failure_die=again)
    table.do(Act(A, human=True), "3")
    table.do(RollFailureDie(), "5")
    table.do(Reroll(A), faces)
    assert (results(table), fails(table)) == ({A: 2}, failed)


def test_a_tie_goes_to_the_higher_insanity_after_the_rolls_owed(table):
    table.do(CorrectInsanity(A, 2))
    table.do(CorrectInsanity(B, 2))
    table.do(Act(A, **HUMAN_RISK), "1 5")
    table.do(Act(B, human=True), "5")
    assert winners(table) == (A, B)
    table.do(RollInsanity(A), "4")
    assert (table[A].insanity, winners(table)) == (3, (A,))


@pytest.mark.parametrize(
    ("between", "dice"), [(ClearBoard(), ""), (Tick(), ""), (RollFailureDie(), "1")], ids=repr
)
def test_what_starts_a_new_board(table, between, dice):
    table.do(Act(A, human=True), "3")
    table.do(between, dice)
    table.do(Act(B, human=True), "2")
    assert (results(table), table.table.board.failure) == ({B: 2}, None)


def test_a_second_fresh_action_starts_a_new_board(table):
    table.do(Act(A, human=True), "3")
    table.do(Act(B, human=True), "2")
    assert results(table) == {A: 3, B: 2}
    table.do(Act(A, human=True), "1")
    assert results(table) == {A: 1}


def test_suppressing_stays_open_below_five(table):
    with pytest.raises(Refusal, match="reach Insanity 5"):
        table.do(Suppress(A))
    table.do(CorrectInsanity(A, 5))
    assert [table.do(Suppress(A), face).after for face in "443"] == [4, 4, 3]


def test_at_six_the_result_stands_and_the_last_scene_begins(table):
    table.do(CorrectInsanity(A, 5))
    table.do(Act(A, risk=True), "4")
    table.do(RollInsanity(A), "6")
    assert (results(table), table[A].in_last_scene) == ({A: 4}, True)
    with pytest.raises(Refusal, match="last scene"):
        table.do(Act(A, human=True))


@pytest.mark.parametrize(
    "forbidden", [Act(A, **HUMAN_RISK), Reroll(A), RollInsanity(A), Suppress(A)], ids=repr
)
def test_the_mad_play_on_without_the_insanity_die(table, forbidden):
    table.do(CorrectInsanity(A, 6))
    table.do(PlayOnMad(A))
    table.do(Act(A, human=True), "2")
    with pytest.raises(Refusal, match=r"mad|Insanity die"):
        table.do(forbidden)


def test_a_new_character_starts_afresh(table):
    fresh = table[A]
    table.do(CorrectInsanity(A, 6))
    table.do(Retire(A))
    assert table[A] == fresh


def test_a_debt_can_be_paid_after_the_game_changes(table):
    table.do(Act(A, risk=True), "4")
    table.do(PickGame(Game.DARKNESS))
    table.do(RollInsanity(A), "4")
    assert (table[A].insanity, table[A].owes) == (2, ())
    with pytest.raises(Refusal, match="no Insanity"):
        table.do(RollInsanity(A))


def test_an_essential_clue_cannot_be_failed_on_this_board(table):
    table.do(MarkEssential())
    table.do(Act(A, human=True), "1")
    with pytest.raises(Refusal, match="essential"):
        table.do(RollFailureDie())
    table.do(Act(A, human=True), "1")
    table.do(RollFailureDie(), "2")
    assert fails(table)


def test_a_table_that_says_insight_hears_insight():
    table = RulesTable(insanity_is_called=TrackName.INSIGHT)
    table.do(Act(A, risk=True), "4")
    with pytest.raises(Refusal, match="owes an Insight roll"):
        table.do(Act(A, human=True))

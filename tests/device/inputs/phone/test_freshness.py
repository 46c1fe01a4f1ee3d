"""A request that says what the page showed is refused if the table has changed beneath it."""

import json

import pytest

from support.playing import each, play

ROLL = "tap key1; tap seat2"
"""Bram's, at the keys."""


def shown(phone):
    return phone.request("GET", "/api/table").json["change"]


def tap(phone, seen, action, **arguments):
    body = {"action": action, "arguments": arguments, "seen": seen}
    return phone.request("POST", "/api/do", json.dumps(body))


@pytest.mark.parametrize(
    ("meanwhile", "action", "arguments", "reason"),
    [
        (ROLL, "undo", {}, "Bram rolls"),
        (ROLL, "set", {"seat": "Bram", "what": "nerve", "value": 9}, "Bram rolls"),
        (f"{ROLL}; wait 3", "tick", {}, "Bram rolls"),
        ("tap tick", "tick", {}, "Tick 1"),
        ("tap danger", "encounter", {}, "In danger"),
        ("move Ash 2", "leave", {"seat": "Ash"}, "Ash moves"),
        ("leave Ash", "harm", {"severity": 50, "seats": ["Ash"]}, "Ash leaves"),
        ("evening same", "rest", {}, "A new evening"),
        ("set countdown 3", "undo", {}, "(The Countdown is stirred)"),
    ],
)
def test_a_late_tap_is_refused_with_what_came_first(four, paired, meanwhile, action, arguments, reason):
    seen = {"change": shown(paired)}
    play(four, f"dice 1 1 1 1 1 1 1 1 1 1; {meanwhile}")
    before = four.state()
    reply = tap(paired, seen, action, **arguments)
    assert (reply.status, four.state()) == (422, before)
    assert reason in reply.json["error"]


def test_a_tap_may_cross_the_roll_of_somebody_else(four, paired):
    seen = {"change": shown(paired)}
    play(four, ROLL)
    assert shown(paired) > seen["change"]
    assert tap(paired, seen, "harm", severity=5, seats=["Ash"]).status == 200


def test_a_page_is_not_held_up_by_its_own_taps(four, paired):
    seen = {"change": shown(paired)}
    first = tap(paired, seen, "tick").json["change"]
    assert tap(paired, seen, "tick").status == 422
    assert tap(paired, seen | {"own": [first]}, "tick").json["lines"][0] == "Tick 2"


@pytest.mark.parametrize(
    ("meanwhile", "action", "arguments", "status"),
    [
        ("retire Ash", "retire", {"seat": "Ash"}, 422),
        ("move Bram 1", "sheet", {"seat": "Ash", "name": "Ada"}, 422),
        ("rename Ash Ada; rename Bram Ash", "leave", {"seat": "Ash"}, 422),
        ("leave Ash; join Ash", "leave", {"seat": "Ash"}, 422),
        ("split Crow", "place", {"name": "Cellar", "intensity": "bright"}, 422),
        ("place Crypt dim", "place", {"name": "Cellar", "intensity": "bright"}, 422),
        ("pass lantern Bram", "pass", {"light": "lantern", "seat": "Crow"}, 422),
        ("evening same", "evening", {"carry": "empty"}, 422),
        ("retire Bram; move Crow 5; try Ash; tick", "sheet", {"seat": "Ash", "name": "Ada"}, 200),
        ("tick; leave Dusk", "place", {"name": "Cellar", "intensity": "bright"}, 200),
    ],
)
def test_a_sheet_is_refused_once_its_own_subject_has_changed(
    four, paired, meanwhile, action, arguments, status
):
    play(four, "place Cellar; give Ash lantern")
    opened = shown(paired)
    play(four, meanwhile)
    reply = tap(paired, {"change": shown(paired), "opened": opened}, action, **arguments)
    assert reply.status == status
    assert ("since this was opened" in reply.body.decode()) == (status == 422)


def test_a_line_is_held_to_it_too(four, paired):
    body = json.dumps({"line": "undo", "seen": {"change": shown(paired)}})
    play(four, ROLL)
    assert "Bram rolls" in paired.request("POST", "/api/do", body).json["error"]


@pytest.mark.parametrize(
    ("seen", "status"), [({"change": 99}, 422), ({"change": -1}, 422), ({"chnage": 4}, 400), (4, 400)]
)
def test_a_claim_that_makes_no_sense_is_refused(paired, seen, status):
    assert tap(paired, seen, "tick").status == status


def test_a_request_that_says_nothing_of_what_it_saw_is_just_done(four, paired):
    play(four, ROLL)
    assert list(paired.act("undo").json) == ["lines"]


def test_a_sheet_is_saved_as_one_step_or_not_at_all(four, paired):
    assert paired.act("sheet", seat="Ash", name="Ada", traits=list("abcd")).status == 422
    assert "changes nothing" in paired.act("sheet", seat="Ash").json["error"]
    assert len(paired.act("sheet", seat="Ash", name="Ada", occupation=" ", traits=[]).json["lines"]) == 3
    four.send("undo")
    assert each(four, "name")[0] == "Ash"

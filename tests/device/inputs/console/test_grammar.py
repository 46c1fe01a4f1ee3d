"""A name is a name wherever the grammar has room for one."""

import pytest

from support.playing import play


@pytest.mark.parametrize(
    ("name", "line", "said"),
    [
        ("Light", "set Light luck 4", "Light has Luck 4"),
        ("Countdown", "set Countdown luck 4", "Countdown has Luck 4"),
        ("Faces", "split Faces; danger Faces", "In danger for Faces"),
        ("Faces", "split Faces; tick Faces", "for Faces"),
        ("Without", "split Without; rest Without", "for Without"),
        ("Everyone", "harm 5 Everyone", "Everyone faces harm of 5"),
        ("Risk", "roll Risk nerve", "Risk rolls Nerve"),
        ("Used", "split Used; hint Used", "Hint: "),
    ],
)
def test_a_player_may_be_called_by_a_keyword(gadget, name, line, said):
    *before, last = line.split(";")
    play(gadget, ";".join(["join Ada", f"join {name}", *before]))
    reply = gadget.send(last)
    assert said in reply
    assert "Ada" not in reply


def test_a_list_of_names_ends_at_a_keyword_only_if_its_value_follows(gadget):
    play(gadget, "join Ada; join Ben; join Faces; set Ben luck 3; set Faces luck 3")
    assert "wins back" not in gadget.send("rest without Ben Faces")
    reply = gadget.send("rest without Ben faces " + " ".join("3" * gadget.state()["groups"][0]["countdown"]))
    assert ("Faces wins back" in reply, "Those were real dice" in reply) == (True, True)

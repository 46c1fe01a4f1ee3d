"""The serial console's framing and its JSON mode."""

import json


def test_a_reply_ends_in_ok_or_error(gadget):
    *told, ending = gadget.serial.send("join ok")
    assert ending == "ok"
    assert told
    assert all(line.startswith("- ") for line in told)
    assert gadget.serial.send("roll Nobody nerve")[-1].startswith("error: ")
    state, ending = gadget.serial.send("state")
    assert (json.loads(state), ending) == (gadget.state(), "ok")


def test_any_line_ending_sends_and_bench_lines_are_refused(gadget):
    gadget.serial.write("join Ada\rjoin Ben\njoin Cy\r\nrubbish\x15join Di\r")
    assert gadget.serial.read().split("\r\n").count("ok") == 4
    assert gadget.serial.send("dice 6")[-1].startswith("error: ")


def test_news(gadget):
    gadget.serial.read()
    gadget.tap("seat1")
    assert any(line.startswith("* ") and "Ash" in line for line in gadget.serial.read().splitlines())


def test_json_mode(gadget, assert_holds):
    cable = gadget.serial
    cable.send("json")
    cable.write("join Zoë\r")
    line, ending, rest = cable.read().split("\r\n")
    assert (line.isascii(), ending, rest) == (True, "ok", "")
    reply = json.loads(line)
    assert_holds(reply, {"type": "reply", "error": None, "saved": True, "state": gadget.state()})
    assert {type(each) for each in reply["lines"]} == {str}

    line, ending = cable.send("set Zoë luck 30")
    reply = json.loads(line)
    assert ending.startswith("error: ")
    assert_holds(reply, {"type": "reply", "lines": [], "saved": True, "state": gadget.state()})
    assert type(reply["error"]["problem"]) is type(reply["error"]["remedy"]) is str

    gadget.tap("danger")
    news = json.loads(cable.read())
    assert_holds(news, {"type": "news", "state": {"groups": [{"danger": True}]}})
    assert {type(each) for each in news["lines"]} == {str}

    cable.send("json off")
    assert cable.send("safe")[0].startswith("- ")


def test_the_ending_waits_for_the_disk(make_gadget, tmp_path):
    gadget = make_gadget(state=tmp_path)
    gadget.serial.send("json")
    gadget.faults.slow_disk(5)
    gadget.serial.write("join Ada\r")
    gadget.wait(1)
    assert json.loads(gadget.serial.read())["saved"] is False
    gadget.wait(20)
    assert "ok" in gadget.serial.read().splitlines()

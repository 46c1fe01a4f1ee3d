import re

import pytest

pytestmark = pytest.mark.slow

TWO_SCREENSHOTS = """
def test_it(gadget):
    gadget.assert_looks_like("screens/table.png")
    gadget.tap("{}")
    gadget.assert_looks_like("screens/after.png")
"""


def test_nothing_heavy_is_imported_until_a_fixture_is_used_and_gadgets_are_closed_after(outside):
    done = outside("""
import sys
import pytest

HEAVY = {"gpiozero", "luma", "PIL", "serial", "smbus2", "starlette", "uvicorn", "rushlight.device.testing"}
used = []

def test_before():
    assert "rushlight.device.pytest_plugin" in sys.modules
    assert not HEAVY & set(sys.modules)

def test_during(gadget, make_gadget):
    used.extend([gadget, make_gadget("table.seats = 2")])
    assert [len(each.candles()) for each in used] == [6, 2]
    assert "gpiozero" in sys.modules
    assert not {"starlette", "uvicorn"} & set(sys.modules)

def test_after():
    for gadget in used:
        with pytest.raises(RuntimeError, match="closed"):
            gadget.wait(1)
""")
    assert "3 passed" in done.stdout, done.stdout


@pytest.mark.parametrize(("encoding", "row"), [("utf-8", r"[\u2800-\u28ff]{64}"), ("ascii", r'[ ",#]{128}')])
def test_a_failure_puts_the_whole_picture_in_the_terminal(outside, encoding, row):
    test = """
def test_it(gadget):
    gadget.send("join Zoë")
    gadget.send("roll Zoë nerve")
    gadget.assert_says("LUCK")
"""
    report = outside(test, encoding=encoding).stdout
    assert len(re.findall(rf"^E +\|{row}\|$", report, re.MULTILINE)) == (16 if encoding == "utf-8" else 32)
    assert "test_outside.py:5: AssertionError" in report


def test_screenshots_are_stored_only_on_request_and_never_by_a_passing_run(outside, tmp_path):
    first, changed = TWO_SCREENSHOTS.format("seat1"), TWO_SCREENSHOTS.format("seat2")
    assert outside(first).returncode == 1
    assert not (tmp_path / "screens").exists()

    storing = outside(first, "--rushlight-update")
    assert storing.returncode == 1
    assert re.search(r"Stored screens.table.png, screens.after.png\.", storing.stdout)
    assert outside(first, "--rushlight-update").returncode == 0

    storing = outside(changed, "--rushlight-update")
    assert storing.returncode == 1
    assert re.search(r"Stored screens.after.png\.", storing.stdout)

from pathlib import Path

from support.playing import group
from support.screens import numbers

SCRIPT = Path(__file__).with_name("first-encounter.txt").read_text(encoding="utf-8")


def test_from_sitting_down_to_the_first_encounter(gadget):
    looks = []
    for line in SCRIPT.splitlines():
        gadget.send(line)
        if line == "state":
            looks.append((numbers(gadget.read()[1:]), group(gadget), gadget.watch_candles(10)))
    (early_screen, _, early), (late_screen, late_group, late), (_, last_group, embers) = looks

    assert early_screen == [[7, 6, 8, 5], [10] * 4, [10] * 4, [1, 1, 1, 1]]
    assert late_screen == [[7, 6, 8, 5], [10] * 4, [10] * 4, [1, 2, 1, 1]]
    assert (late_group["countdown"], late_group["danger"]) == (0, False)
    assert min(candle.flicker for candle in late) > 5 * max(candle.flicker for candle in early)
    assert (last_group["countdown"], last_group["danger"]) == (10, True)
    assert max(max(candle.duties) for candle in embers) < 0.05

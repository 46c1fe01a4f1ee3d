"""Whatever is pressed, nothing crashes, no text is spoilt, and play can go on."""

from contextlib import ExitStack
from unittest.mock import patch

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from rushlight.device.testing import Gadget
from support.any_line import RICH_TABLE
from support.lettering import watching_lettering
from support.playing import THREE_MATCH, each, play
from support.screens import text_on

pytestmark = pytest.mark.slow

SEATS = [f"seat{number}" for number in range(1, 7)]
KEYS = ["key1", "key2", "key3", "key4", "green"]
SWITCHES = [*SEATS, *KEYS, "tick", "danger", "knob"]


class AnyPresses(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack = ExitStack()
        self.faults = self.stack.enter_context(watching_lettering())
        self.stack.enter_context(patch("rushlight.device.daemon.assembly.shut_down"))
        self.gadget = self.stack.enter_context(Gadget(seed=1))

    @initialize(start=st.sampled_from(["", RICH_TABLE, f"{RICH_TABLE}; split Cy; task 40; harm 30 everyone"]))
    def sit_down(self, start):
        play(self.gadget, start)

    @rule(switch=st.sampled_from(SWITCHES), how=st.sampled_from(["tap", "hold", "press", "release"]))
    def one_switch(self, switch, how):
        self.gadget.send(f"{how} {switch}")

    @rule(key=st.sampled_from(KEYS), seats=st.lists(st.sampled_from(SEATS), max_size=6), held=st.booleans())
    def a_roll(self, key, seats, held):
        self.gadget.hold(key, 0.7 if held else 0.1)
        for seat in seats:
            self.gadget.hold(seat, 0.02)

    @rule(turns=st.lists(st.integers(-3, 9), min_size=1, max_size=7))
    def the_knob(self, turns):
        for detents in turns:
            self.gadget.tap("knob")
            self.gadget.turn(detents)

    @rule(seconds=st.sampled_from([0.01, 0.5, 2, 7, 200]))
    def wait(self, seconds):
        self.gadget.wait(seconds)

    def teardown(self):
        with self.stack:
            gadget = self.gadget
            for switch in SWITCHES:
                gadget.release(switch)
            gadget.wait(310)  # Longer than a menu, a pairing code or the self-test lasts.
            if "PICK A GAME" in text_on(gadget):
                gadget.tap("key3")
            gadget.choose("New evening", "Empty seats")
            play(gadget, f"tap key3; tap seat1; {THREE_MATCH}; tap key1; tap seat1")
            assert each(gadget, "nerve") == [7]
            assert self.faults(may_be_shortened=lambda text: True) == []


TestAnyPresses = AnyPresses.TestCase
TestAnyPresses.settings = settings(max_examples=20, stateful_step_count=40)

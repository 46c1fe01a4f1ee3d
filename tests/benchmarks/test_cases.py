"""No figure is measured here. CI never runs the benchmark, so these notice when a change has broken it."""

from importlib import import_module

import pytest

from benchmarks import usual_way
from benchmarks.run import CASES
from benchmarks.wire import wire
from rushlight.device.files.config.config import load_config
from rushlight.hardware.sim.simulator import Simulator
from rushlight.hardware.sim.virtual_clock import VirtualClock


@pytest.mark.parametrize("case", CASES)
def test_a_case_loads(case):
    assert callable(import_module(f"benchmarks.{case}").figures)


@pytest.mark.filterwarnings("ignore:.*getdata:DeprecationWarning")
def test_the_baseline_draws_a_roll_and_a_dial(tmp_path):
    board = Simulator(load_config(None).wiring, VirtualClock())
    with wire(takes_time=False) as bus, usual_way.gadget(board, tmp_path):
        bus.writes.clear()
        board.pin_factory.pin(board.wiring.switches["seat1"]).drive_low()
        board.turn_knob(1)
        assert {address for _, address, _ in bus.writes} == {0x3C, 0x3D}

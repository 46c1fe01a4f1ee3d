"""No figure is measured here. CI never runs the benchmark, so this notices when a rename has broken it."""

from importlib import import_module

import pytest

from benchmarks.run import CASES


@pytest.mark.parametrize("case", CASES)
def test_a_case_loads(case):
    assert callable(import_module(f"benchmarks.{case}").figures)

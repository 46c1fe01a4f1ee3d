import pytest

from rushlight.hardware.gpio_chip import find_header_chip
from rushlight.hardware.wiring import HardwareError
from support.command import rushlight


def test_off_a_pi_run_points_to_the_emulator(tmp_path):
    try:
        find_header_chip()
    except HardwareError:
        status, _, errors = rushlight("run", "--state", tmp_path)
        assert (status, errors.count("\n"), "rushlight emulate" in errors) == (1, 1, True)
    else:
        pytest.skip("this is a Pi")

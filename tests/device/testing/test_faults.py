import pytest

from rushlight.device.testing import Refusal


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        (lambda faults: faults.crash("scren"), "did you mean screen"),
        (lambda faults: faults.chatter("seat9", 1), "no switch"),
        (lambda faults: faults.chatter("seat1", 1e9), "600"),
        (lambda faults: faults.slow_disk(-1), "0 or more"),
    ],
)
def test_a_fault_that_makes_no_sense(gadget, mistake, words):
    with pytest.raises(Refusal, match=words):
        mistake(gadget.faults)

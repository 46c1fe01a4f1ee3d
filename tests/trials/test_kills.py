import sys
from collections import Counter
from random import Random

import pytest

from rushlight.device.testing import Gadget
from trials.kills import Lost, Trial, run

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no pseudo-terminal")


def test_a_few_hard_kills_lose_nothing():
    assert run(kills=2, seed=1)["kills while rolling"] == 2


def test_the_trial_notices_an_evening_that_differs_only_in_its_history(tmp_path):
    trial = Trial(tmp_path, Random(1), Counter())
    with Gadget(state=trial.state) as gadget:
        gadget.send("game both")
        gadget.send("undo")
    with pytest.raises(Lost):
        trial.judge()

from unittest.mock import patch

import pytest

from rushlight.device.outputs.screens.display import Display


@pytest.fixture(autouse=True, scope="module")
def _undrawn_screens():
    """Nobody here looks at the OLEDs, and drawing them is most of the cost of playing an evening."""
    with patch.object(Display, "_redraw"):
        yield

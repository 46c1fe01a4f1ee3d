import pytest

from support.playing import play


@pytest.fixture
def kept(make_gadget, tmp_path):
    """Ada and Ben have joined an evening that is kept in a folder."""
    gadget = make_gadget(state=tmp_path / "state")
    play(gadget, "join Ada; join Ben")
    return gadget

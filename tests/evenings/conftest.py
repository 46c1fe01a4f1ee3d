import pytest


@pytest.fixture
def build(make_gadget):
    """The name by which test_stored.py asks for `make_gadget`."""
    return make_gadget

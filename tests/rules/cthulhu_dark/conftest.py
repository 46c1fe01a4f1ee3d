import pytest


@pytest.fixture
def table(make_table):
    return make_table("cthulhu-dark")

import pytest

from support.phone import Phone


@pytest.fixture
def phone(four):
    return Phone(four)


@pytest.fixture
def paired(phone):
    return phone.pair()

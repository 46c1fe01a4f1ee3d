import pytest

from support.keepers_page import paired_phone
from support.phone import Phone


@pytest.fixture
def phone(four):
    return Phone(four)


@pytest.fixture
def paired(phone):
    return phone.pair()


@pytest.fixture
def page(browser, tmp_path):
    with paired_phone(browser, tmp_path) as page:
        yield page

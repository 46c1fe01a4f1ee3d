import json

import pytest

from support.console_table import ConsoleTable


@pytest.fixture
def make_table(make_gadget):
    """Takes the game, and any settings of the config's [rules]."""

    def make_table(game="both", **rules):
        config = "\n".join(f"rules.{name} = {json.dumps(value)}" for name, value in rules.items())
        return ConsoleTable(make_gadget(config), game)

    return make_table


@pytest.fixture
def table(make_table):
    return make_table()

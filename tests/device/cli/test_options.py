import pytest

from support.command import rushlight

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("command", [["check"], ["script"], ["run", "--config"], ["emulate", "--config"]])
def test_a_missing_file_gets_one_line(command):
    status, _, errors = rushlight(*command, "nowhere.toml")
    assert (status, errors.count("\n")) == (78 if "run" in command else 1, 1)
    assert errors.startswith("error: nowhere.toml: cannot be read")

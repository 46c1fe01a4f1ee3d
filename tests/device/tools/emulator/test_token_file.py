import stat
import sys

import pytest

from rushlight.device.tools.emulator.token_file import TOKEN_FILE, token_kept_in


def test_each_folder_keeps_its_own(tmp_path, tmp_path_factory):
    assert token_kept_in(tmp_path) == token_kept_in(tmp_path) != token_kept_in(tmp_path_factory.mktemp("b"))
    assert [file.name for file in tmp_path.iterdir()] == [TOKEN_FILE]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_only_its_owner_can_read_it(tmp_path):
    token_kept_in(tmp_path)
    assert stat.S_IMODE((tmp_path / TOKEN_FILE).stat().st_mode) == 0o600


@pytest.mark.parametrize("damaged", [b"", b"short", bytes(32), b"\xff" * 32])
def test_a_damaged_one_is_replaced(tmp_path, damaged):
    (tmp_path / TOKEN_FILE).write_bytes(damaged)
    assert token_kept_in(tmp_path) == (tmp_path / TOKEN_FILE).read_text()
    assert len(token_kept_in(tmp_path)) == 32


def test_one_that_cannot_be_kept_lasts_for_one_start(tmp_path):
    (tmp_path / TOKEN_FILE).mkdir()
    assert token_kept_in(tmp_path) != token_kept_in(tmp_path)

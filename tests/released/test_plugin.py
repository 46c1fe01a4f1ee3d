"""The pytest flag, in a project that has no conftest."""

import subprocess
import sys

THEIR_TEST = """
def test_welcome(gadget):
    gadget.assert_looks_like("welcome.png")

def test_welcome_again(make_gadget):
    make_gadget().assert_looks_like("welcome.png")
"""


def test_updating_stores_a_screenshot_and_fails_only_that_test(tmp_path):
    (tmp_path / "pytest.ini").write_text("[pytest]")
    (tmp_path / "test_theirs.py").write_text(THEIR_TEST)
    command = [sys.executable, "-m", "pytest", "-rA", "--rushlight-update", "--basetemp=temp"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=120)
    assert done.returncode == 1
    assert b"PASSED test_theirs.py::test_welcome_again" in done.stdout
    assert (tmp_path / "welcome.png").read_bytes().startswith(b"\x89PNG")

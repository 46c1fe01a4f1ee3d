import os
import subprocess
import sys

import pytest


@pytest.fixture
def outside(tmp_path):
    """Runs pytest in a project that has nothing of Rushlight's but the installed package."""

    def run(tests, *arguments, encoding="utf-8"):
        (tmp_path / "test_outside.py").write_text(tests, encoding="utf-8")
        return subprocess.run(
            [sys.executable, "-m", "pytest", "-q", "-p", "no:hypothesispytest", *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONIOENCODING": encoding},
            capture_output=True,
            encoding=encoding,
            timeout=120,
        )

    return run

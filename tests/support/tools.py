"""Outside programs that some tests need."""

import os
import shutil

import pytest


def lacking(reason):
    """Skips the test. CI sets REQUIRE_TOOLS, which makes that a failure."""
    (pytest.fail if os.environ.get("REQUIRE_TOOLS") else pytest.skip)(reason)


def require(program):
    return shutil.which(program) or lacking(f"no {program} on PATH")

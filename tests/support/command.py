"""The `rushlight` command, as it is installed."""

import subprocess
import sys
from importlib.metadata import entry_points
from pathlib import Path

from click.testing import CliRunner

RUSHLIGHT = str(Path(sys.executable).with_name("rushlight"))


def entry_point():
    return entry_points(group="console_scripts")["rushlight"].load()


def invoke(*arguments):
    """Runs it in this process, and returns click's `Result`."""
    return CliRunner().invoke(entry_point(), list(map(str, arguments)), catch_exceptions=False)


def rushlight(*arguments, stdin=b"", cwd=None):
    """Runs it in a process of its own, and returns the status, the output and the errors."""
    done = subprocess.run(
        [RUSHLIGHT, *map(str, arguments)], input=stdin, capture_output=True, cwd=cwd, timeout=60
    )
    return done.returncode, done.stdout.decode(), done.stderr.decode()

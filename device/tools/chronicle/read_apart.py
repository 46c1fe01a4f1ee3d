"""Reads a file in a child process, which runs this file.

A process that closes a file loses every POSIX lock that it had on it. If the daemon lost SQLite's lock on
the journal, another client could delete the log from under it.
"""

import os
import subprocess
import sys
from pathlib import Path


def read_apart(path: Path) -> bytes:
    """As `Path.read_bytes`."""
    child = subprocess.run([sys.executable, "-I", "-S", __file__, path], capture_output=True)
    if child.returncode:
        raise OSError(child.returncode, os.strerror(child.returncode))
    return child.stdout


if __name__ == "__main__":
    try:
        sys.stdout.buffer.write(Path(sys.argv[1]).read_bytes())
    except OSError as error:
        sys.exit(error.errno)

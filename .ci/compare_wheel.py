"""Fails unless the wheel holds exactly the files of the tree.

A package or data file missing from pyproject.toml's lists works in an editable install, and only there.
"""

import subprocess
import sys
from zipfile import ZipFile

INSTALLED = ("rules", "hardware", "device", ":!hardware/assembly")  # The build guide is read, not installed.


def main(wheel: str) -> None:
    tracked = subprocess.check_output(["git", "ls-files", *INSTALLED], text=True)
    tree = {f"rushlight/{name}" for name in tracked.splitlines()}
    with ZipFile(wheel) as archive:
        shipped = {name for name in archive.namelist() if ".dist-info/" not in name}
    problems = [f"missing from the wheel: {name}" for name in sorted(tree - shipped)]
    problems += [f"in the wheel but not the tree: {name}" for name in sorted(shipped - tree)]
    if problems:
        sys.exit("\n".join(problems))
    print(f"The wheel holds the tree's {len(tree)} files.")


if __name__ == "__main__":
    main(sys.argv[1])

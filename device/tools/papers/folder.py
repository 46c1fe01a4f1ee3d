"""A build's papers as files."""

from collections.abc import Mapping
from pathlib import Path

from rushlight.device.errors import SetupError
from rushlight.device.files.config.config import Config
from rushlight.device.tools.papers.diagram import wiring_diagram
from rushlight.device.tools.papers.faceplate import faceplate
from rushlight.device.tools.papers.harness import Harness
from rushlight.device.tools.papers.pin_table import header_table
from rushlight.device.tools.papers.svg import MARK

_SIGNATURE = MARK.partition(".")[0].encode()


def papers_of(config: Config) -> dict[str, str]:
    """The text of each, by its file's name."""
    harness = Harness(config.wiring)
    return {
        "wiring.svg": wiring_diagram(harness),
        "header.md": f"# The header\n\n<!-- {MARK} -->\n\n{header_table(harness)}",
        "faceplate.svg": faceplate(config),
    }


def write_papers(papers: Mapping[str, str], folder: Path) -> list[Path]:
    """Replaces earlier papers, but writes nothing if some other file has one of their names."""
    paths = [folder / name for name in papers]
    try:
        for path in paths:
            if path.exists() and not (path.is_file() and _SIGNATURE in path.read_bytes()):
                raise SetupError(f"{path}: not made by `rushlight wiring`. Move it, or name another folder.")
        folder.mkdir(parents=True, exist_ok=True)
        for path in paths:
            path.write_text(papers[path.name], encoding="utf-8", newline="\n")
    except OSError as error:
        raise SetupError(
            f"{error.filename or folder}: cannot be written ({error.strerror}). Name another folder."
        ) from None
    return paths

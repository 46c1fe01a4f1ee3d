"""The forms that a chronicle takes, by the names that the command and the page give them."""

from collections.abc import Callable
from dataclasses import dataclass

from rushlight.device.tools.chronicle.as_html import as_html
from rushlight.device.tools.chronicle.as_json_lines import as_json_lines
from rushlight.device.tools.chronicle.as_markdown import as_markdown
from rushlight.device.tools.chronicle.chronicle import Chronicle


@dataclass(frozen=True)
class Format:
    write: Callable[[Chronicle], str]
    media_type: str
    suffixes: tuple[str, ...]


FORMATS = {
    "html": Format(as_html, "text/html", (".html", ".htm")),
    "markdown": Format(as_markdown, "text/markdown", (".md", ".markdown")),
    "jsonl": Format(as_json_lines, "application/jsonl", (".jsonl", ".ndjson")),
}

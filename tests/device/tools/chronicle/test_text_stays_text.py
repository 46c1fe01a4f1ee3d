import json
from html.parser import HTMLParser
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from markdown_it import MarkdownIt

from rushlight.device.testing import Gadget
from support.chronicle import kept, run, tamper, told

EVERY_TEXT = """
join ?; join Ben; occupation ? ?; traits ? ?; place ? dim quality ? shadows ?; stock ? 1; give ? torch;
invent ? rule ?; reveal ? rules; hint used ?; roll ? nerve; undo; split ?; tick; harm 20 ?; take ?;
encounter ?
"""
AWKWARD = [
    "<script>alert(1)</script>",
    '"><img src=x onerror=alert(1)>',
    "{{ 7*7 }} {% x %} &amp; &#60;",
    "[a](//b.example) ![c](d) <e:f>",
    "a | b \\| c \\",
    "*a* __b__ ~~c~~ `d` $e$",
    "# one",
    "- two",
    "+ three",
    "4. four",
    "5) five",
    "> six",
    "---",
    "www.a.example http://b.example",
    "a@b.example :smile:",
    "Zoë 李 שרה 👩‍🚀",
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.shape, self.words = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.shape.append((tag, attributes))

    def handle_data(self, data):
        self.words += data.replace("\N{WORD JOINER}", "")


def with_everything_called(text):
    """As a page, as Markdown made into a page, and as JSON Lines."""
    with TemporaryDirectory() as scratch:
        scenario = Path(scratch) / "scenario.toml"
        scenario.write_text(f"title = {json.dumps(text, ensure_ascii=False)}", encoding="utf-8")
        with Gadget(state=scratch, scenario=scenario, seed=1) as gadget:
            for line in EVERY_TEXT.split(";"):
                gadget.send(line.replace("?", f"“{text}”"))
        markdown = MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(told(scratch))
        return Page(told(scratch, "html")), Page(markdown), told(scratch, "jsonl")


@pytest.fixture(scope="module")
def plain():
    return with_everything_called("Zed")


@pytest.mark.parametrize("text", AWKWARD)
def test_any_text_reads_as_a_plain_name_would(plain, text):
    *pages, lines = with_everything_called(text)
    for page, plain_page in zip(pages, plain, strict=False):
        assert page.shape == plain_page.shape
        assert page.words == plain_page.words.replace("Zed", text)
    assert lines.isascii()
    assert lines == plain[2].replace("Zed", json.dumps(text)[1:-1])


def test_addresses_are_broken_for_readers_that_link_them_unasked(tmp_path):
    story = told(kept(tmp_path, 'join "www.a.example http://b.c d@e.f"'))
    assert r"www\.a\.example http\://b\.c d@&#8288;e\.f takes a seat." in story


def test_a_journal_from_elsewhere_cannot_drive_the_terminal(tmp_path):
    kept(tmp_path, "join Ada")
    assert tamper(
        tmp_path,
        "UPDATE entries SET events = replace(events, 'Ada', ?)",
        r"\u001b]0;x\u0007\n\u202e",
        sealed=True,
    )
    for output in (run(tmp_path).stdout, told(tmp_path), told(tmp_path, "html"), told(tmp_path, "jsonl")):
        assert "]0;x" in output.replace("\\", "")
        assert not {"\x1b", "\x07", "\u202e"} & set(output)

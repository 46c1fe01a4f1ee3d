"""CommonMark, with GitHub's tables and strikethrough."""

import re
from collections.abc import Iterable, Iterator

from rushlight.device.tools.chronicle.chronicle import Chronicle
from rushlight.device.tools.chronicle.editions import Edition
from rushlight.device.tools.chronicle.fairness import FACES
from rushlight.device.tools.chronicle.lines import Line, Passage, Tone
from rushlight.device.tools.chronicle.summaries import Summaries
from rushlight.device.tools.chronicle.tracks import tracks_of
from rushlight.device.tools.chronicle.wording import harmless
from rushlight.rules.state.dice import spell

_MARKUP = re.compile(
    r"""[\\`*_~\[\]<>|&\#$^{}]
    | ^[-+=]                    # a list or a rule
    | :(?=\S) | \.(?=[^\s.])    # an address or an emoji
    """,
    re.VERBOSE,
)
_NUMBERED = re.compile(r"^(\d+)([.)])")


def as_markdown(chronicle: Chronicle) -> str:
    summaries = Summaries(chronicle)
    blocks = [
        f"# {_text(summaries.title)}",
        f"*{_text(' · '.join(filter(None, [summaries.byline, summaries.edition])))}*",
        summaries.warning and f"**{summaries.warning}**",
        _text(summaries.opening),
        *_story(chronicle),
        *_cast(chronicle, summaries),
        *_countdown(chronicle, summaries),
        *_dice(chronicle, summaries),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _text(text: str) -> str:
    """Whatever it holds, and wherever it is put, it reads as it was written."""
    escaped = _NUMBERED.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", harmless(text)))
    # GitHub links a mail address or a user's name even when it is escaped, but not across a word joiner.
    return escaped.replace("@", "@&#8288;")


def _story(chronicle: Chronicle) -> Iterator[str]:
    for chapter in chronicle.chapters:
        yield f"## {_text(chapter.title)}"
        yield "\n".join(f"- {_line(line, each)}" for each in chapter.passages for line in each.lines)


def _line(line: Line, passage: Passage) -> str:
    words = _text(line.text)
    if roll := line.roll:
        taxed = f", taxed to `{spell(roll.taxed_to)}`" if roll.taxed_to else ""
        real = " (real dice)" if passage.by_hand else ""
        words += f": `{spell(roll.faces, roll.risk)}`{taxed}{real}. {_text(line.outcome)}"
    if passage.undone:
        return f"~~{words}~~ (taken back)"
    mark = {Tone.GRAVE: "**", Tone.TICK: "*", Tone.GAP: "**"}.get(line.tone, "")
    return f"“{words}”" if line.tone is Tone.QUOTE else f"{mark}{words}{mark}"


def _cast(chronicle: Chronicle, summaries: Summaries) -> Iterator[str]:
    if chronicle.cast:
        yield "## How they fared"
        tracks = [tracks_of(character, chronicle) for character in chronicle.cast]
        yield _table(
            ["Who", *(track.label for track in tracks[0]), "In the end"],
            (
                [
                    " · ".join(filter(None, [character.sheet.name, summaries.calling(character)])),
                    *(" → ".join(map(str, track.changes)) for track in theirs),
                    summaries.fate(character),
                ]
                for character, theirs in zip(chronicle.cast, tracks, strict=True)
            ),
        )


def _countdown(chronicle: Chronicle, summaries: Summaries) -> Iterator[str]:
    if summaries.about_the_countdown:
        yield "## The Countdown"
        yield summaries.about_the_countdown
    if readings := chronicle.countdown.readings:
        dread = chronicle.edition is Edition.KEEPER
        yield _table(
            ["When", "Dice left", *["Dread"] * dread, "And then"],
            (
                [each.when, "All" if each.dice is None else each.dice, *[each.dread] * dread, each.meanwhile]
                for each in readings
            ),
        )


def _dice(chronicle: Chronicle, summaries: Summaries) -> Iterator[str]:
    yield "## Were the dice fair?"
    for tally in chronicle.tallies:
        yield f"### {tally.title}"
        yield _table(["Face", *FACES], [["Times", *tally.counts]])
        yield f"{tally.verdict} {summaries.method(tally)}".strip()
    yield summaries.about_the_dice


def _table(heads: list[object], rows: Iterable[list[object]]) -> str:
    head, *body = (f"| {' | '.join(_text(str(cell)) for cell in row)} |" for row in (heads, *rows))
    return "\n".join([head, "|" + "---|" * len(heads), *body])

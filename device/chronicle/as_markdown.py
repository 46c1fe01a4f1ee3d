"""CommonMark, with GitHub's tables and strikethrough."""

import re
from collections.abc import Iterable, Iterator

from rushlight.device.chronicle.blurbs import Blurbs
from rushlight.device.chronicle.chronicle import Chronicle
from rushlight.device.chronicle.editions import Edition
from rushlight.device.chronicle.fairness import FACES
from rushlight.device.chronicle.lines import Line, Passage, Tone
from rushlight.device.chronicle.tracks import tracks_of
from rushlight.device.chronicle.wording import harmless
from rushlight.rules.dice import spell

_MARKUP = re.compile(
    r"""[\\`*_~\[\]<>|&\#$^{}]
    | ^[-+=]                    # a list or a rule
    | :(?=\S) | \.(?=[^\s.])    # an address or an emoji
    """,
    re.VERBOSE,
)
_NUMBERED = re.compile(r"^(\d+)([.)])")


def as_markdown(chronicle: Chronicle) -> str:
    blurbs = Blurbs(chronicle)
    blocks = [
        f"# {_text(blurbs.title)}",
        f"*{_text(' · '.join(filter(None, [blurbs.byline, blurbs.edition])))}*",
        blurbs.warning and f"**{blurbs.warning}**",
        _text(blurbs.opening),
        *_story(chronicle),
        *_cast(chronicle, blurbs),
        *_countdown(chronicle, blurbs),
        *_dice(chronicle, blurbs),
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


def _cast(chronicle: Chronicle, blurbs: Blurbs) -> Iterator[str]:
    if chronicle.cast:
        yield "## How they fared"
        tracks = [tracks_of(character, chronicle) for character in chronicle.cast]
        yield _table(
            ["Who", *(track.label for track in tracks[0]), "In the end"],
            (
                [
                    " · ".join(filter(None, [character.sheet.name, blurbs.calling(character)])),
                    *(" → ".join(map(str, track.changes)) for track in theirs),
                    blurbs.fate(character),
                ]
                for character, theirs in zip(chronicle.cast, tracks, strict=True)
            ),
        )


def _countdown(chronicle: Chronicle, blurbs: Blurbs) -> Iterator[str]:
    if blurbs.about_the_countdown:
        yield "## The Countdown"
        yield blurbs.about_the_countdown
    if readings := chronicle.countdown.readings:
        dread = chronicle.edition is Edition.KEEPER
        yield _table(
            ["When", "Dice left", *["Dread"] * dread, "And then"],
            (
                [each.when, "All" if each.dice is None else each.dice, *[each.dread] * dread, each.meanwhile]
                for each in readings
            ),
        )


def _dice(chronicle: Chronicle, blurbs: Blurbs) -> Iterator[str]:
    yield "## Were the dice fair?"
    for tally in chronicle.tallies:
        yield f"### {tally.title}"
        yield _table(["Face", *FACES], [["Times", *tally.counts]])
        yield f"{tally.verdict} {blurbs.method(tally)}".strip()
    yield blurbs.about_the_dice


def _table(heads: list[object], rows: Iterable[list[object]]) -> str:
    head, *body = (f"| {' | '.join(_text(str(cell)) for cell in row)} |" for row in (heads, *rows))
    return "\n".join([head, "|" + "---|" * len(heads), *body])

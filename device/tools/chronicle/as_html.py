"""One page, with no script and nothing to fetch."""

from collections import Counter
from functools import cache

import jinja2

from rushlight.device.tools.chronicle.chronicle import Chronicle
from rushlight.device.tools.chronicle.plots import Timeline
from rushlight.device.tools.chronicle.summaries import Summaries
from rushlight.device.tools.chronicle.tracks import tracks_of
from rushlight.device.tools.chronicle.wording import harmless
from rushlight.rules.state.dice import Faces

# On a grid of three by three.
_PIPS = {1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}


def as_html(chronicle: Chronicle) -> str:
    timeline, courses = Timeline(chronicle.moments), chronicle.countdown.courses
    top = max((value for course in courses for _, value in course if value), default=1)
    return _template().render(
        chronicle=chronicle,
        summaries=Summaries(chronicle),
        timeline=timeline,
        countdown_top=top,
        countdown_shapes=[timeline.of_course(course, top) for course in courses],
    )


@cache
def _template() -> jinja2.Template:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("rushlight.device.tools.chronicle", "page"),
        autoescape=True,
        finalize=_harmless,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals.update(PIPS=_PIPS, laid_out=_laid_out, tracks_of=tracks_of)
    return environment.get_template("chronicle.html")


def _harmless(value: object) -> object:
    """The page may be written to a terminal. What a macro has made is already safe."""
    return harmless(value) if type(value) is str else value


def _laid_out(faces: Faces, lost: Faces) -> list[tuple[int, bool]]:
    """In order, with whether each is lost. Those come last, as a player would push them aside."""
    kept = Counter(faces) - Counter(lost)
    return [(face, False) for face in sorted(kept.elements())] + [(face, True) for face in sorted(lost)]

"""What a test can demand of a screen. Each failure shows the picture."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageChops

from rushlight.device.files.draft import write_whole
from rushlight.device.testing.reading import read
from rushlight.device.testing.text_art import as_text, for_terminal

__tracebackhide__ = True  # pytest then points at the test's own line.

_HOW_TO_STORE = "If the screen is right, store it with: pytest --rushlight-update"
_stored: ContextVar[list[Path] | None] = ContextVar("stored", default=None)


def assert_says(picture: Image.Image, name: str, texts: Sequence[str]) -> None:
    if missing := [text for text in texts if not read(picture).says(text)]:
        raise failure(f"The {name} does not say {' or '.join(map(repr, missing))}", picture)


def assert_omits(picture: Image.Image, name: str, texts: Sequence[str]) -> None:
    if present := [text for text in texts if read(picture).says(text)]:
        raise failure(f"The {name} says {' and '.join(map(repr, present))}", picture)


def save_png(picture: Image.Image, file: Path) -> None:
    picture.save(png := BytesIO(), format="PNG")
    write_whole(file, png.getvalue())


def assert_looks_like(picture: Image.Image, name: str, file: Path) -> None:
    try:
        _compare(picture, name, file)
    except AssertionError:
        if (stored := _stored.get()) is None:
            raise
        file.parent.mkdir(parents=True, exist_ok=True)
        save_png(picture, file)
        stored.append(file)


@contextmanager
def storing_screenshots() -> Iterator[list[Path]]:
    """Within it, a screenshot that is missing or differs is written, and added to the list."""
    stored: list[Path] = []
    token = _stored.set(stored)
    try:
        yield stored
    finally:
        _stored.reset(token)


def failure(problem: str, picture: Image.Image, *more: str) -> AssertionError:
    return AssertionError(for_terminal("\n".join([f"{problem}.", _shown("It shows", picture), *more])))


def _compare(picture: Image.Image, name: str, file: Path) -> None:
    try:
        with Image.open(file, formats=["PNG"]) as opened:
            expected = opened.convert("1", dither=Image.Dither.NONE)
    except FileNotFoundError:
        raise failure(f"There is no screenshot {file} for the {name}", picture, _HOW_TO_STORE) from None
    except OSError as error:
        # No failure of the screen's, so that an update never writes over some other kind of file.
        reason = error.strerror or "it is not a whole PNG"
        raise ValueError(f"{file} cannot be used as a screenshot ({reason}): name another file") from None
    if expected.size != picture.size:
        sizes = "{}x{}, and the {} {}x{}".format(*expected.size, name, *picture.size)
        raise ValueError(f"{file} is {sizes}: name another file")
    difference = ImageChops.logical_xor(picture, expected)
    if count := difference.histogram()[-1]:
        raise failure(
            f"The {name} differs from {file} in {count} pixel{'s' * (count > 1)}",
            picture,
            _shown("The file shows", expected),
            f"The difference:\n{as_text(difference)}",
            _HOW_TO_STORE,
        )


def _shown(lead: str, picture: Image.Image) -> str:
    words = " / ".join(read(picture).lines) or "no words"
    return f"{lead}: {words}\n{as_text(picture)}"

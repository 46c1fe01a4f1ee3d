"""The bytes that an OLED controller expects."""

from functools import cache

from luma.oled import device as luma_oled
from PIL import Image

from rushlight.hardware.wiring import Controller

WIDTH, HEIGHT = SIZE = (128, 64)
PAGES = HEIGHT // 8
"""A page is a row of bytes, each a column of eight pixels."""

DISPLAY_OFF = 0xAE
DISPLAY_ON = 0xAF
SET_CONTRAST = 0x81
SH1106_MARGIN = 2
"""Its memory is 132 columns wide, and the glass shows the middle 128."""

Pages = tuple[bytes, ...]


def pages_of(picture: Image.Image) -> Pages:
    """A quarter turn makes Pillow pack the pixels as the controller wants them."""
    columns = picture.transpose(Image.Transpose.ROTATE_270).tobytes()
    return tuple(columns[PAGES - 1 - page :: PAGES] for page in range(PAGES))


def window(controller: Controller, page: int, first: int, last: int) -> tuple[int, ...]:
    """The command that aims the next data bytes at these columns of a page."""
    if controller is Controller.SH1106:
        column = first + SH1106_MARGIN
        return (0xB0 + page, column & 0x0F, 0x10 | column >> 4)
    return (0x21, first, last, 0x22, page, page)


class _Transcript:
    def __init__(self) -> None:
        self.commands: list[tuple[int, ...]] = []

    def command(self, *command: int) -> None:
        self.commands.append(command)


@cache
def setup_command(controller: Controller) -> tuple[int, ...]:
    """How luma.oled sets this controller up, less the switching off, so that it can be repeated unseen.

    luma sends it only from a constructor, and each call of that leaks an exit hook and 324 KB. So the
    constructor runs once, against a transcript.
    """

    class Recorded(getattr(luma_oled, controller.value)):  # type: ignore[misc]
        def display(self, image: Image.Image) -> None:
            """The stock method is slow, and uses a call that Pillow 14 removes."""

        def cleanup(self) -> None:
            """The exit hook has no panel to blank."""

    transcript = _Transcript()
    Recorded(transcript, width=WIDTH, height=HEIGHT)
    return tuple(
        transcript.commands[0][1:] if transcript.commands[0][0] == DISPLAY_OFF else transcript.commands[0]
    )

"""Writes an animated GIF a frame at a time. Pillow's own `save` keeps every frame in memory."""

from collections.abc import Callable

from PIL import GifImagePlugin, Image, ImageChops

UNCHANGED = 255
"""The palette's last colour, which no frame may use."""
_LONGEST_FRAME_MS = 60_000
_KEEP_THE_LAST_FRAME = 1
_TRAILER = b";"


class GifWriter:
    """The frames share one palette. Only what differs from the one before is stored."""

    def __init__(self, write: Callable[[bytes], None]) -> None:
        self._write = write
        self._written: Image.Image | None = None
        self._waiting: Image.Image | None = None
        self._waiting_ms = 0

    def add(self, frame: Image.Image, milliseconds: int) -> None:
        if self._waiting is None or frame.tobytes() != self._waiting.tobytes():
            self._flush()
            self._waiting, self._waiting_ms = frame, 0
        self._waiting_ms = min(self._waiting_ms + milliseconds, _LONGEST_FRAME_MS)

    def finish(self) -> None:
        self._flush()
        self._write(_TRAILER)

    def _flush(self) -> None:
        if self._waiting is None:
            return
        patch, corner = self._waiting.copy(), (0, 0)
        if self._written is None:
            header, _ = GifImagePlugin.getheader(patch, info={"loop": 0, "optimize": False})
            self._write(b"".join(header))
        else:
            change = ImageChops.difference(_indices(self._written), _indices(patch))
            patch.paste(UNCHANGED, mask=change.point([255] + [0] * 255))
            box = change.getbbox() or (0, 0, 1, 1)
            patch, corner = patch.crop(box), box[:2]
        pieces = GifImagePlugin.getdata(
            patch, corner, duration=self._waiting_ms, disposal=_KEEP_THE_LAST_FRAME, transparency=UNCHANGED
        )
        self._write(b"".join(pieces))
        # Some versions of Pillow gather the pieces in a list that outlives the call.
        pieces.clear()
        self._written = self._waiting


def _indices(frame: Image.Image) -> Image.Image:
    return Image.frombytes("L", frame.size, frame.tobytes())

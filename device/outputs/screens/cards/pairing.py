"""Pairing a phone with the Keeper's page."""

from dataclasses import dataclass

from PIL import Image

from rushlight.device.outputs.screens.cards.card import HEADER, Card, Scene
from rushlight.device.outputs.screens.drawing.canvas import PANEL, Box, Canvas
from rushlight.device.outputs.screens.drawing.typeface import BIG, BODY, NARROW, SMALL, TEXT, TINY


@dataclass(frozen=True)
class OfferCard(Card):
    address: str
    code: str

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        canvas.picture.paste(_qr_code(f"{self.address}#{self.code}"))
        side = Box(PANEL.height + 1, 0, PANEL.width - PANEL.height - 1, PANEL.height)
        host, _, port = self.address.removeprefix("http://").rstrip("/").rpartition(":")
        start, dot, end = host.rpartition(".")
        canvas.text(side.band(0, 8), "Scan, or open", [TINY])
        canvas.text(side.band(10, 9), start + dot, [SMALL, TINY])
        canvas.text(side.band(20, 9), f"{end}:{port}", [SMALL, TINY])
        canvas.text(side.band(31, 8), "and enter", [TINY])
        canvas.text(side.band(41, 12), f"{self.code[:3]} {self.code[3:]}", [BODY, NARROW])
        canvas.text(side.band(55, 8), "hold: cancel", [TINY])


@dataclass(frozen=True)
class AskingCard(Card):
    number: str

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        canvas.text(HEADER, "Does your phone say", TEXT)
        canvas.text(PANEL.band(15, 22), f"{self.number}?", [BIG])
        canvas.text(PANEL.band(41, 11), "YES: push the knob", [NARROW, SMALL])
        canvas.text(PANEL.band(53, 11), "NO: hold it", [NARROW, SMALL])


def _qr_code(text: str) -> Image.Image:
    """Dark on light, as cameras expect, in a square as tall as the panel."""
    import segno

    rows = segno.make_qr(text, error="l").matrix
    code = Image.frombytes(
        "L", (len(rows), len(rows)), bytes(0 if dark else 255 for row in rows for dark in row)
    )
    side = len(rows) * max(1, (PANEL.height - 4) // len(rows))
    square = Image.new("1", (PANEL.height, PANEL.height), 255)
    square.paste(code.resize((side, side), Image.Resampling.NEAREST), ((PANEL.height - side) // 2,) * 2)
    return square

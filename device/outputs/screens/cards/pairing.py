"""Pairing a phone with the Keeper's page."""

from PIL import Image

from rushlight.device.evening.prompts import PairingCode, PairingQuestion
from rushlight.device.outputs.screens.cards.card import HEADER
from rushlight.device.outputs.screens.drawing.canvas import PANEL, Box, Canvas
from rushlight.device.outputs.screens.drawing.typeface import BIG, BODY, NARROW, SMALL, TEXT, TINY
from rushlight.rules.state.messages import _


def draw_code(canvas: Canvas, page: PairingCode) -> None:
    canvas.picture.paste(_qr_code(f"{page.address}#{page.code}"))
    side = Box(PANEL.height + 1, 0, PANEL.width - PANEL.height - 1, PANEL.height)
    host, port = page.address.removeprefix("http://").rstrip("/").rsplit(":", 1)
    start, dot, end = host.rpartition(".")
    canvas.text(side.band(0, 8), _("Scan, or open"), [TINY])
    canvas.text(side.band(10, 9), start + dot, [SMALL, TINY])
    canvas.text(side.band(20, 9), f"{end}:{port}", [SMALL, TINY])
    canvas.text(side.band(31, 8), _("and enter"), [TINY])
    canvas.text(side.band(41, 12), f"{page.code[:3]} {page.code[3:]}", [BODY, NARROW])
    canvas.text(side.band(55, 8), _("hold: cancel"), [TINY])


def draw_question(canvas: Canvas, page: PairingQuestion) -> None:
    canvas.text(HEADER, _("Does your phone say"), TEXT)
    canvas.text(PANEL.band(15, 22), f"{page.number}?", [BIG])
    canvas.text(PANEL.band(41, 11), _("YES: push the knob"), [NARROW, SMALL])
    canvas.text(PANEL.band(53, 11), _("NO: hold it"), [NARROW, SMALL])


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

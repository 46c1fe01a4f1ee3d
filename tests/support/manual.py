"""Draws the manual's pictures from the running product: `make pictures`."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

PICTURES = Path(__file__).parents[2] / "docs" / "pictures"


def contact_sheet(shots, across=4, zoom=2):
    width, height = 128 * zoom + 20, 64 * zoom + 38
    sheet = Image.new("RGB", (width * across, height * -(-len(shots) // across)), "#26221f")
    for index, shot in enumerate(shots):
        left, top = width * (index % across) + 10, height * (index // across)
        pen = ImageDraw.Draw(sheet)
        pen.text((left, top + 8), shot.title, "#e9b96a", ImageFont.load_default(14))
        pen.rectangle((left - 3, top + 27, left + 128 * zoom + 2, top + 32 + 64 * zoom), "black")
        sheet.paste(shot.take().resize((128 * zoom, 64 * zoom), Image.Resampling.NEAREST), (left, top + 30))
    return sheet

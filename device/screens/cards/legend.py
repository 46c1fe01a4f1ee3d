"""A player's sheet, which doubles as the legend of the keys."""

from collections.abc import Sequence
from dataclasses import dataclass

from rushlight.device.screens.canvas import PANEL, Align, Box, Canvas
from rushlight.device.screens.cards.card import HEADER, Card, Scene
from rushlight.device.screens.names import name_of
from rushlight.device.screens.typeface import BODY, NARROW, SMALL
from rushlight.rules.player import Player, Pool
from rushlight.rules.public_view import PublicView
from rushlight.rules.settings import Game

_KEY = 11


def draw_key(canvas: Canvas, row: Box, key: str) -> Box:
    """A key cap at the start of `row`. Returns the rest of the row."""
    cap = Box(row.left, row.top + (row.height - _KEY + 1) // 2, _KEY, _KEY)
    canvas.text(cap, key, [SMALL])
    canvas.invert(cap)
    return row.inset(left=_KEY + 3)


@dataclass(frozen=True)
class _Row:
    key: str
    meaning: str
    value: str = ""


@dataclass(frozen=True)
class Sheet(Card):
    """Each further press of the player's button turns the page."""

    seconds = 6
    seat: int
    page: int = 0

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        pages = _pages(scene.view, scene.view.player(self.seat))
        number = self.page % len(pages)
        title, rows = pages[number]
        width = canvas.text(HEADER, f"{number + 1}/{len(pages)}" if pages[1:] else "", [SMALL], Align.RIGHT)
        canvas.text(HEADER.inset(right=width + 4), title, [BODY, NARROW], Align.LEFT)
        boxes = PANEL.band(15, 48).rows(4)
        if len(rows) > len(boxes):
            # Green shares the last line with key 4, whose meaning is short.
            split = _KEY + 9 + NARROW.width(rows[3].meaning)
            boxes[3:] = [boxes[3].inset(right=PANEL.width - split), boxes[3].inset(left=split)]
        for box, row in zip(boxes, rows, strict=True):
            rest = draw_key(canvas, box, row.key)
            width = canvas.text(rest, row.value, [BODY], Align.RIGHT)
            canvas.text(rest.inset(right=width and width + 3), row.meaning, [NARROW, SMALL], Align.LEFT)


_ACTIONS = [
    _Row("1", "ACT, ONE DIE"),
    _Row("2", "ACT, TWO DICE"),
    _Row("3", "FAILURE DIE"),
    _Row("4", "REROLL"),
]
_GREEN = [
    _Row("G", "INSANITY", "tap"),
    _Row("G", "ADD DIE", "+ key"),
    _Row("G", "DIE ALONE", "hold"),
    _Row("G", "SUPPRESS", "2 s"),
]


def _pages(view: PublicView, player: Player) -> list[tuple[str, Sequence[_Row]]]:
    name, insanity = name_of(player), _Row("G", "INSANITY", str(player.insanity))
    pools = [_Row(str(key), pool.upper(), str(player.dice_in(pool))) for key, pool in enumerate(Pool, 1)]
    pools.append(_Row("4", "TRY"))
    if view.game is Game.DARKNESS:
        return [(name, pools)]
    if view.game is Game.CTHULHU_DARK:
        return [(name, [*_ACTIONS, insanity]), ("THE GREEN KEY", _GREEN)]
    return [(name, [*pools, insanity]), ("HOLD A KEY", _ACTIONS), ("THE GREEN KEY", _GREEN)]

"""A player's sheet, which doubles as the legend of the keys."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rushlight.device.outputs.screens.cards.card import HEADER, Card, Scene
from rushlight.device.outputs.screens.drawing.canvas import PANEL, Align, Box, Canvas
from rushlight.device.outputs.screens.drawing.legible import legible, name_of
from rushlight.device.outputs.screens.drawing.typeface import BODY, NARROW, SMALL
from rushlight.rules.darkness.success import TRAIT_BONUS
from rushlight.rules.state.player import Player, Pool
from rushlight.rules.state.settings import Game
from rushlight.rules.views.public import PublicView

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
class SheetCard(Card):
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
        for box, row in zip(boxes, rows, strict=False):
            rest = draw_key(canvas, box, row.key) if row.key else box
            width = canvas.text(rest, row.value, [BODY], Align.RIGHT)
            canvas.text(rest.inset(right=width and width + 3), row.meaning, [NARROW, SMALL], Align.LEFT)


_ACTIONS = [
    _Row("1", "ACT, ONE DIE"),
    _Row("2", "ACT, TWO DICE"),
    _Row("3", "FAILURE DIE"),
    _Row("4", "REROLL"),
]
_GREEN = [
    _Row("G", "ADD DIE", "+ key"),
    _Row("G", "DIE ALONE", "hold"),
    _Row("G", "SUPPRESS", "2 s"),
]


def _pages(view: PublicView, player: Player) -> list[tuple[str, Sequence[_Row]]]:
    name, track = name_of(player), str(view.settings.track.upper())
    insanity = _Row("G", track, str(player.insanity))
    pools = [_Row(str(key), pool.upper(), str(player.dice_in(pool))) for key, pool in enumerate(Pool, 1)]
    pools.append(_Row("4", "TRY"))
    notes = [_Row("", legible(note), value) for note, value in _notes(view, player)]
    own = [(name, notes[first : first + 4]) for first in range(0, len(notes), 4)]
    green = ("THE GREEN KEY", [_Row("G", track, "tap"), *_GREEN])
    if view.game is Game.DARKNESS:
        return [(name, pools), *own]
    if view.game is Game.CTHULHU_DARK:
        return [(name, [*_ACTIONS, insanity]), *own, green]
    return [(name, [*pools, insanity]), *own, ("HOLD A KEY", _ACTIONS), green]


def _notes(view: PublicView, player: Player) -> Iterator[tuple[str, str]]:
    if player.occupation:
        yield player.occupation, ""
    if not view.plays(Game.DARKNESS):
        return
    yield from ((trait, f"+{TRAIT_BONUS}") for trait in player.traits)
    for injury in player.injuries:
        state = "treated" if injury.treated else "general" if injury.general else injury.band.name.lower()
        yield f"Injury {injury.severity}, {state}", f"-{injury.penalty(view.settings.injury_penalties)}"
    for light in view.lights:
        if light.holder == player.seat:
            yield f"{light.name}, {'lit' if light.lit else 'out'}", str(light.left)
    yield from ((f"The party's {stock.name}", str(stock.count)) for stock in view.stocks)
    if place := view.group_of(player.seat).place:
        yield place.name, place.intensity

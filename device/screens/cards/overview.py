"""The screen at rest: every player's pools and Insanity at once."""

from dataclasses import dataclass

from rushlight.device.screens.canvas import Align, Box, Canvas
from rushlight.device.screens.cards.card import STILL, Card, Scene
from rushlight.device.screens.names import draw_names
from rushlight.device.screens.typeface import BODY, HUGE, LARGE, NARROW, SMALL
from rushlight.rules.player import SUPPRESSION_OPENS_AT, Player, Pool
from rushlight.rules.public_view import PublicView
from rushlight.rules.settings import Game

_NAMES_HEIGHT = 13


@dataclass(frozen=True)
class Overview(Card):
    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if scene.view.plays(Game.DARKNESS):
            _draw_grid(canvas, scene.view)
        else:
            _draw_minds(canvas, scene.view.players)


def _draw_grid(canvas: Canvas, view: PublicView) -> None:
    players = view.players
    rows = {pool.upper(): [(each.dice_in(pool), not each.dice_in(pool)) for each in players] for pool in Pool}
    if view.plays(Game.CTHULHU_DARK):
        rows["INSANITY"] = [(each.insanity, _near_the_end(each)) for each in players]

    letters, margin = (8, 48) if len(players) <= 2 else (3, 20) if len(players) <= 4 else (1, 9)
    header = STILL.band(0, _NAMES_HEIGHT - 1)
    draw_names(canvas, header.inset(left=margin).columns(len(players)), players)
    if view.danger:
        corner = Box(0, 0, margin - 2, header.height)
        canvas.text(corner, "DANGER" if len(players) <= 2 else "!", [NARROW])
        canvas.invert(corner)
    canvas.dotted_line(_NAMES_HEIGHT)

    body = STILL.band(_NAMES_HEIGHT + 2, STILL.height - _NAMES_HEIGHT - 2)
    roomy = len(players) <= 5
    font = (LARGE if roomy else BODY) if len(rows) == len(Pool) else (BODY if roomy else NARROW)
    for row, (label, values) in zip(body.rows(len(rows)), rows.items(), strict=True):
        canvas.text(row, label[:letters], [BODY if letters == 1 else SMALL], Align.LEFT)
        for cell, (value, alarming) in zip(row.inset(left=margin).columns(len(players)), values, strict=True):
            canvas.text(cell, str(value), [font])
            if alarming:
                canvas.invert(cell.inset(1, 1))


def _draw_minds(canvas: Canvas, players: tuple[Player, ...]) -> None:
    if len(players) <= 3:
        canvas.text(STILL.band(52, 11), "INSANITY", [NARROW])
        cells, font = STILL.band(4, 44).columns(len(players)), HUGE
    else:
        across = (len(players) + 1) // 2
        cells, font = [cell for row in STILL.rows(2) for cell in row.columns(across)][: len(players)], LARGE
    draw_names(canvas, [cell.band(0, 12) for cell in cells], players)
    for cell, player in zip(cells, players, strict=True):
        number = cell.band(13, cell.height - 13)
        canvas.text(number, str(player.insanity), [font])
        if _near_the_end(player):
            spare = max(0, (number.width - 30) // 2)
            canvas.invert(number.inset(spare, spare))


def _near_the_end(player: Player) -> bool:
    return player.insanity >= SUPPRESSION_OPENS_AT

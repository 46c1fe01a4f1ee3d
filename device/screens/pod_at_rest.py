"""What the pod shows when no menu is open: the counts, and the one thing most worth knowing."""

from rushlight.device.screens.canvas import Align, Box, Canvas
from rushlight.device.screens.cards.card import STILL
from rushlight.device.screens.dice_art import draw_pool
from rushlight.device.screens.names import legible, name_of
from rushlight.device.screens.typeface import BODY, HUGE, NARROW, NUMBER, SMALL, TINY, fit
from rushlight.rules.darkness.dread import MOST_DREAD
from rushlight.rules.keeper_view import KeeperView
from rushlight.rules.settings import Game

_DYING = 3
"""A light with this many Ticks left is worth a warning."""


def draw_keepers_view(canvas: Canvas, view: KeeperView) -> None:
    if not view.public.plays(Game.DARKNESS):
        _draw_legend(canvas, picked=view.public.game is not None)
    elif len(view.groups) == 1:
        _draw_countdown(canvas, view)
    else:
        _draw_groups(canvas, view)
    canvas.text(STILL.band(54, 7), _hint(view), [SMALL])


def _hint(view: KeeperView) -> str:
    public = view.public
    if glimpses := public.glimpses():
        return f"{fit(name_of(glimpses[0]), [SMALL], 40)[0]} saw more: push"
    if not public.plays(Game.DARKNESS):
        return ""
    if any(group.countdown.dice == 0 for group in view.groups):
        return "Hold DANGER to spring it"
    if dying := [light for light in public.lights if light.lit and light.left <= _DYING]:
        light = min(dying, key=lambda light: light.left)
        return f"{fit(legible(light.name), [SMALL], 70)[0]} dies in {light.left}"
    return "Tap DANGER to end it" if any(group.danger for group in view.groups) else "←harm  menu  task→"


def _draw_count(canvas: Canvas, box: Box, dice: int) -> None:
    canvas.text(box.inset(1, 1), str(dice or "NOW"), NUMBER if box.width < 62 else [HUGE])
    if not dice:
        canvas.invert(box)


def _draw_countdown(canvas: Canvas, view: KeeperView) -> None:
    (group,) = view.groups
    countdown, state = group.countdown, Box(66, 0, 60, 14)
    canvas.text(STILL.band(0, 9), "COUNTDOWN", [SMALL], Align.LEFT)
    _draw_count(canvas, Box(0, 10, 62, 29), countdown.dice)
    canvas.text(state, "DANGER" if group.danger else "AT EASE", [BODY])
    if group.danger:
        canvas.invert(state)
    canvas.text(state.band(17, 9), f"Tick {view.ticks}", [SMALL])
    canvas.text(state.band(28, 9), f"Dread {countdown.dread}/{MOST_DREAD}", [SMALL])
    if countdown.last_faces:
        draw_pool(canvas, STILL.band(41, 11), countdown.last_faces)


def _draw_groups(canvas: Canvas, view: KeeperView) -> None:
    for group, column in zip(view.groups, STILL.columns(len(view.groups)), strict=True):
        box = column.inset(right=2)
        names = [name_of(view.public.player(seat)) for seat in group.seats]
        letters = max(1, box.width // (6 * len(names)) - 1)
        canvas.text(box.band(0, 9), " ".join(name[:letters] for name in names), [SMALL, TINY])
        _draw_count(canvas, box.band(11, 29), group.countdown.dice)
        if group.danger:
            canvas.text(box.band(41, 11), "DANGER" if box.width >= 40 else "!", [SMALL])
            canvas.invert(box.band(41, 11))


def _draw_legend(canvas: Canvas, *, picked: bool) -> None:
    canvas.text(STILL.band(0, 12), "KEEPER", [BODY])
    canvas.dotted_line(13)
    lines = (
        ("Push: menu", "Hold: undo", "TICK: new board")
        if picked
        else ("Turn the knob", "and push it to", "pick a game")
    )
    for line, row in zip(lines, STILL.band(15, 37).rows(3), strict=True):
        canvas.text(row, line, [NARROW])

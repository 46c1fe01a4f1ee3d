"""What the pod shows when no menu is open: the counts, a warning if there is one, and words to read out."""

from rushlight.device.outputs.screens.cards.card import STILL
from rushlight.device.outputs.screens.drawing.canvas import Align, Box, Canvas
from rushlight.device.outputs.screens.drawing.legible import legible, name_of
from rushlight.device.outputs.screens.drawing.typeface import BIG, BODY, NARROW, NUMBER, SMALL, TINY, fit
from rushlight.rules.darkness.dread import MOST_DREAD
from rushlight.rules.state.settings import Game
from rushlight.rules.views.keeper import KeeperView

_COUNTS = STILL.band(0, 30)
_WORDS = STILL.band(32, 31)


def draw_keepers_view(canvas: Canvas, view: KeeperView) -> None:
    if view.public.game is None:
        canvas.text(STILL.band(0, 12), "KEEPER", [BODY])
        canvas.dotted_line(13)
        canvas.paragraph(STILL.band(15, 48), "Turn the knob and push it to pick a game", [NARROW])
        return
    if not view.public.plays(Game.DARKNESS):
        for line, row in zip(("Push: menu", "Hold: undo", "TICK: new board"), _COUNTS.rows(3), strict=True):
            canvas.text(row, line, [SMALL])
    elif len(view.groups) == 1:
        _draw_countdown(canvas, view)
    else:
        _draw_groups(canvas, view)
    words = _WORDS
    if warning := _warning(view):
        canvas.text(words.band(0, 11), warning, [SMALL])
        canvas.invert(words.band(0, 11))
        words = words.band(11, 20)
    else:
        canvas.dotted_line(words.top - 1)
        if view.public.plays(Game.DARKNESS) and not (view.ticks or view.story.clue):
            canvas.text(words.band(22, 9), "←harm  menu  task→", [SMALL])
            words = words.band(1, 20)
    canvas.paragraph(words, legible(_to_read_out(view)), [SMALL])


def _warning(view: KeeperView) -> str:
    public = view.public
    if glimpses := public.glimpses():
        return f"{fit(name_of(glimpses[0]), [SMALL], 40)[0]} saw more: push"
    if not public.plays(Game.DARKNESS):
        return ""
    if any(group.countdown.dice == 0 for group in view.groups):
        return "Spring it: hold DANGER"
    if light := min(
        (light for light in public.lights if light.dying), key=lambda each: each.left, default=None
    ):
        return f"{fit(legible(light.name), [SMALL], 70)[0]} dies in {light.left}"
    return ""


def _to_read_out(view: KeeperView) -> str:
    if clue := view.story.clue:
        if not view.public.board.actions:
            return f"Searching: {clue.name}"
        return view.findings[-1].text if view.findings else "They find nothing."
    if view.public.plays(Game.DARKNESS) and all(group.danger for group in view.groups):
        return "Tap DANGER to end it"
    return view.hint or ""


def _draw_count(canvas: Canvas, box: Box, dice: int) -> None:
    inside = box.inset(1, 1) if dice else box.inset(1, 1).band(2, box.height - 4)
    canvas.text(inside, str(dice or "NOW"), NUMBER if dice else [BIG, BODY, SMALL, TINY])
    if not dice:
        canvas.invert(box)


def _draw_countdown(canvas: Canvas, view: KeeperView) -> None:
    (group,) = view.groups
    _draw_count(canvas, _COUNTS.inset(right=74).band(0, 29), group.countdown.dice)
    title, state, dread = _COUNTS.inset(left=55).rows(3)
    canvas.text(title, "COUNTDOWN", [SMALL], Align.LEFT)
    canvas.text(state.inset(left=1), "DANGER" if group.danger else "AT EASE", [SMALL], Align.LEFT)
    canvas.text(state.inset(left=42), f"T{view.ticks}", [SMALL], Align.RIGHT)
    if group.danger:
        canvas.invert(state.inset(right=32))
    canvas.text(dread, f"Dread {group.countdown.dread}/{MOST_DREAD}", [SMALL], Align.LEFT)


def _draw_groups(canvas: Canvas, view: KeeperView) -> None:
    """The names of a group that is in danger are lit, as on the table screen."""
    for group, column in zip(view.groups, _COUNTS.columns(len(view.groups)), strict=True):
        box = column.inset(right=2)
        names = [name_of(view.public.player(seat)) for seat in group.seats]
        letters = max(1, box.width // (6 * len(names)) - 1)
        label = " ".join(name[:letters] for name in names)
        canvas.text(box.band(0, 9), label + "!" * group.danger, [SMALL, TINY])
        if group.danger:
            canvas.invert(box.band(0, 9))
        _draw_count(canvas, box.band(10, 20), group.countdown.dice)

"""The results of pool rolls, and of harm."""

from collections.abc import Hashable

from msgspec import Struct

from rushlight.device.outputs.screens.cards.card import CENTRE, DETAIL, FOOTER, MIDDLE, Column, Scene
from rushlight.device.outputs.screens.cards.results import Results
from rushlight.device.outputs.screens.cards.task import draw_bar
from rushlight.device.outputs.screens.drawing.canvas import Align, Canvas
from rushlight.device.outputs.screens.drawing.dice import draw_pool
from rushlight.device.outputs.screens.drawing.legible import spoken
from rushlight.device.outputs.screens.drawing.typeface import HEADLINE, HUGE, TEXT
from rushlight.device.wording.descriptions import BANDS, SHORT_BANDS
from rushlight.rules.darkness.harm import HarmSettled
from rushlight.rules.darkness.pools import PoolRolled, Purpose
from rushlight.rules.state.injury import Band
from rushlight.rules.state.messages import Words, _, ngettext
from rushlight.rules.views.public import PublicView


def _draw_pool_roll(canvas: Canvas, roll: PoolRolled, number: int) -> None:
    width = canvas.text(MIDDLE, str(number), [HUGE], Align.LEFT)
    canvas.text(MIDDLE.inset(left=width + 8), f"{roll.before}→{roll.after}", HEADLINE, Align.RIGHT)
    draw_pool(canvas, DETAIL, roll.final_faces, roll.lost, roll.risk)


class PoolResults(Results[PoolRolled]):
    @property
    def topic(self) -> Hashable:
        return self.rolls[0].pool, self.rolls[0].purpose

    @property
    def title(self) -> Words:
        roll = self.rolls[0]
        return _("PANIC") if roll.purpose is Purpose.PANIC else roll.pool.word.upper()

    def draw_one(self, canvas: Canvas, roll: PoolRolled) -> None:
        _draw_pool_roll(canvas, roll, self._number(roll))

    def caption(self, roll: PoolRolled, view: PublicView) -> Words:
        if view.task and self._counts(view):
            player = view.player(roll.seat)
            news = _("{progress} OF {goal}") if roll.after else _("{progress} OF {goal}: SPENT")
            news = _("{progress} OF {goal}: DONE") if view.task.done_by(player) else news
            return news.given(progress=player.progress, goal=view.task.difficulty)
        if roll.after == 0:
            return _("{pool} IS GONE", pool=roll.pool).upper()
        lost = (
            ngettext("{count} DIE LOST", "{count} DICE LOST", len(roll.lost))
            if roll.lost
            else _("NO DICE LOST")
        )
        return _("TAXED: {lost}", lost=lost) if roll.rerolls else lost

    def column(self, roll: PoolRolled) -> Column:
        details = (f"{roll.before}→{roll.after}", f"→{roll.after}")
        return Column(roll.seat, self._number(roll), details, marked=roll.after == 0)

    def draw_group_footer(self, canvas: Canvas, scene: Scene) -> None:
        task = scene.view.task
        if scene.call or not (task and self._counts(scene.view)):
            super().draw_group_footer(canvas, scene)
            return
        for box, seat in zip(FOOTER.band(2, 9).columns(len(self.seats)), sorted(self.seats), strict=True):
            draw_bar(canvas, box.inset(1, 2), scene.view.player(seat).progress / task.difficulty)

    def _counts(self, view: PublicView) -> bool:
        roll = self.rolls[0]
        return view.task is not None and view.task.pool is roll.pool and roll.purpose is Purpose.EFFORT

    @staticmethod
    def _number(roll: PoolRolled) -> int:
        """A panic roll has no sum, only a cost."""
        return -len(roll.lost) if roll.purpose is Purpose.PANIC else roll.total


class Blow(Struct, frozen=True):
    settled: HarmSettled
    soak: PoolRolled | None

    @property
    def seat(self) -> int:
        return self.settled.seat


class HarmResults(Results[Blow]):
    title = _("HARM")

    def draw_one(self, canvas: Canvas, roll: Blow) -> None:
        if roll.soak:
            _draw_pool_roll(canvas, roll.soak, roll.soak.total)
        else:
            width = canvas.text(CENTRE, str(roll.settled.severity), [HUGE], Align.LEFT)
            canvas.text(CENTRE.inset(left=width + 6), _("taken whole"), TEXT, Align.RIGHT)

    def caption(self, roll: Blow, view: PublicView) -> Words:
        injury = roll.settled.injury
        if injury is None:
            return _("UNHURT")
        hurt = _("{band} INJURY {severity}", band=BANDS[injury.band], severity=injury.severity)
        return _("OUT OF THE GAME") if injury.band is Band.OUT else hurt.upper()

    def column(self, roll: Blow) -> Column:
        if injury := roll.settled.injury:
            band = spoken(SHORT_BANDS[injury.band])
            return Column(roll.seat, injury.severity, (band, band[:3]))
        return Column(roll.seat, 0, (_("unhurt"), _("ok")))

"""The results of rolls: one player's in full, or a group's side by side."""

from abc import abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Generic, Self, TypeVar

from rushlight.device.screens.canvas import Align, Canvas
from rushlight.device.screens.cards.card import (
    CENTRE,
    DETAIL,
    MIDDLE,
    Card,
    Column,
    Scene,
    draw_columns,
    draw_footer,
    draw_header,
)
from rushlight.device.screens.dice_art import DIE, draw_dice, draw_die, draw_pool
from rushlight.device.screens.typeface import BIG, HEADLINE, HUGE, TEXT
from rushlight.rules.cthulhu_dark.insanity import InsanityRolled, KnowledgeSuppressed
from rushlight.rules.darkness.pools import PoolRolled
from rushlight.rules.darkness.success import Tried
from rushlight.rules.player import SUPPRESSION_OPENS_AT

Roll = TypeVar("Roll", bound=PoolRolled | Tried | InsanityRolled | KnowledgeSuppressed)


@dataclass(frozen=True)
class Results(Card, Generic[Roll]):
    seconds = 12
    rolls: tuple[Roll, ...]

    @property
    def topic(self) -> Hashable:
        return self.title

    @property
    def seats(self) -> frozenset[int]:
        return frozenset(roll.seat for roll in self.rolls)

    def after(self, earlier: Self) -> Self:
        """These results, beside the other players' earlier ones."""
        others = tuple(roll for roll in earlier.rolls if roll.seat not in self.seats)
        return replace(self, rolls=(*others, *self.rolls))

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if len(self.rolls) > 1:
            draw_columns(canvas, scene.view, [self.column(roll) for roll in self.rolls])
            draw_footer(canvas, scene, self.title)
        else:
            (roll,) = self.rolls
            draw_header(canvas, scene.view.player(roll.seat), self.title)
            self.draw_one(canvas, roll)
            draw_footer(canvas, scene, self.caption(roll))

    @property
    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def draw_one(self, canvas: Canvas, roll: Roll) -> None: ...

    @abstractmethod
    def caption(self, roll: Roll) -> str: ...

    @abstractmethod
    def column(self, roll: Roll) -> Column: ...


class PoolResults(Results[PoolRolled]):
    @property
    def title(self) -> str:
        return "PANIC" if self.rolls[0].panic else self.rolls[0].pool.upper()

    def draw_one(self, canvas: Canvas, roll: PoolRolled) -> None:
        width = canvas.text(MIDDLE, str(self._number(roll)), [HUGE], Align.LEFT)
        canvas.text(MIDDLE.inset(left=width + 8), f"{roll.before}→{roll.after}", HEADLINE, Align.RIGHT)
        draw_pool(canvas, DETAIL, roll.faces, roll.lost, roll.risk)

    def caption(self, roll: PoolRolled) -> str:
        if roll.after == 0:
            return f"{roll.pool.upper()} IS GONE"
        return {0: "NO DICE LOST", 1: "1 DIE LOST"}.get(len(roll.lost), f"{len(roll.lost)} DICE LOST")

    def column(self, roll: PoolRolled) -> Column:
        details = (f"{roll.before}→{roll.after}", f"→{roll.after}")
        return Column(roll.seat, self._number(roll), details, marked=roll.after == 0)

    @staticmethod
    def _number(roll: PoolRolled) -> int:
        """A panic roll has no sum, only a cost."""
        return -len(roll.lost) if roll.panic else roll.total


class TryResults(Results[Tried]):
    title = "TRY"

    def draw_one(self, canvas: Canvas, roll: Tried) -> None:
        bonus = f"{roll.bonus:+}" if roll.bonus else ""
        width = canvas.text(CENTRE.inset(right=2 * DIE + 8), str(roll.total), [HUGE, BIG], Align.LEFT)
        draw_dice(canvas, MIDDLE if bonus else CENTRE, roll.faces)
        canvas.text(DETAIL.inset(left=width + 4), bonus, TEXT, Align.RIGHT)

    def caption(self, roll: Tried) -> str:
        return roll.verdict.upper()

    def column(self, roll: Tried) -> Column:
        if roll.outcome:
            verdict = "OK" if roll.outcome.succeeds else "NO"
            return Column(roll.seat, roll.total, (f"{verdict} vs {roll.against}", verdict))
        met = roll.hardest_met
        return Column(roll.seat, roll.total, (f"MAKES {met}", f"≥{met}") if met else ("SHORT", "-"))


class InsanityResults(Results[InsanityRolled | KnowledgeSuppressed]):
    # Brief, so that the action which called for it comes back afterwards.
    seconds = 7

    @property
    def title(self) -> str:
        return "INSANITY" if isinstance(self.rolls[0], InsanityRolled) else "SUPPRESS"

    def draw_one(self, canvas: Canvas, roll: InsanityRolled | KnowledgeSuppressed) -> None:
        draw_die(canvas, 0, CENTRE.top + (CENTRE.height - DIE) // 2, roll.face, insanity=True)
        beside = CENTRE.inset(left=DIE + 6)
        if roll.after == roll.before:
            width = canvas.text(beside, str(roll.after), [HUGE], Align.RIGHT)
            canvas.text(beside.inset(right=width + 6), "stays at", TEXT, Align.RIGHT)
        else:
            canvas.text(beside, f"{roll.before}→{roll.after}", [HUGE], Align.RIGHT)

    def caption(self, roll: InsanityRolled | KnowledgeSuppressed) -> str:
        if isinstance(roll, KnowledgeSuppressed):
            return "IT WON'T FADE" if roll.after == roll.before else "IT FADES A LITTLE"
        if roll.after == roll.before:
            return "HOLDS TOGETHER"
        return "SLIPS; MAY SUPPRESS" if roll.after == SUPPRESSION_OPENS_AT else "LOSES CONTROL"

    def column(self, roll: InsanityRolled | KnowledgeSuppressed) -> Column:
        details = (f"rolled {roll.face}", f"({roll.face})")
        return Column(roll.seat, roll.after, details, marked=roll.after != roll.before)

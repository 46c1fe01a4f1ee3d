"""The results of rolls: one player's in full, or a group's side by side."""

from abc import abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Generic, Protocol, Self, TypeVar

from rushlight.device.outputs.screens.cards.card import UNDER_COLUMNS, Card, Scene, draw_caption, draw_header
from rushlight.device.outputs.screens.cards.columns import Column, draw_columns
from rushlight.device.outputs.screens.drawing.canvas import Canvas
from rushlight.device.outputs.screens.drawing.legible import spoken
from rushlight.rules.state.messages import Words
from rushlight.rules.views.public import PublicView


class _ByOnePlayer(Hashable, Protocol):
    @property
    def seat(self) -> int: ...


Roll = TypeVar("Roll", bound=_ByOnePlayer)


@dataclass(frozen=True)
class Results(Card, Generic[Roll]):
    seconds = 12
    rolls: tuple[Roll, ...]
    view: PublicView
    """As the last of them left it: the card may be read after the table has changed."""

    @property
    def facts(self) -> frozenset[Hashable]:
        return frozenset(self.rolls)

    @property
    def seats(self) -> frozenset[int]:
        return frozenset(roll.seat for roll in self.rolls)

    def after(self, earlier: Self) -> Self:
        """These results, beside the other players' earlier ones."""
        others = tuple(roll for roll in earlier.rolls if roll.seat not in self.seats)
        return replace(self, rolls=(*others, *self.rolls))

    def without(self, untrue: frozenset[Hashable]) -> Card | None:
        rolls = tuple(roll for roll in self.rolls if roll not in untrue)
        return replace(self, rolls=rolls) if rolls else None

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        if len(self.rolls) > 1:
            self.draw_group(canvas, scene)
        else:
            (roll,) = self.rolls
            draw_header(canvas, self.view, roll.seat, self.title)
            self.draw_one(canvas, scene, roll)

    def draw_group(self, canvas: Canvas, scene: Scene) -> None:
        titled = spoken(self.title) in spoken(scene.call)
        draw_columns(
            canvas, self.view, list(map(self.column, self.rolls)), squat=bool(scene.call) and not titled
        )
        if not titled:
            draw_caption(canvas, scene, self.title, spare=UNDER_COLUMNS)

    @property
    @abstractmethod
    def title(self) -> Words: ...

    @abstractmethod
    def draw_one(self, canvas: Canvas, scene: Scene, roll: Roll) -> None: ...

    @abstractmethod
    def column(self, roll: Roll) -> Column: ...

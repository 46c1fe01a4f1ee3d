"""The results of rolls: one player's in full, or a group's side by side."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import Generic, Protocol, Self, TypeVar

from rushlight.device.outputs.screens.cards.card import (
    Card,
    Column,
    Scene,
    draw_columns,
    draw_footer,
    draw_header,
)
from rushlight.device.outputs.screens.drawing.canvas import Canvas
from rushlight.rules.state.messages import Words
from rushlight.rules.views.public import PublicView


class _ByOnePlayer(Protocol):
    @property
    def seat(self) -> int: ...


Roll = TypeVar("Roll", bound=_ByOnePlayer)


@dataclass(frozen=True)
class Results(Card, Generic[Roll]):
    seconds = 12
    rolls: tuple[Roll, ...]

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
            self.draw_group_footer(canvas, scene)
        else:
            (roll,) = self.rolls
            draw_header(canvas, scene.view.player(roll.seat), self.title)
            self.draw_one(canvas, roll)
            draw_footer(canvas, scene, self.caption(roll, scene.view))

    def draw_group_footer(self, canvas: Canvas, scene: Scene) -> None:
        draw_footer(canvas, scene, self.title)

    @property
    @abstractmethod
    def title(self) -> Words: ...

    @abstractmethod
    def draw_one(self, canvas: Canvas, roll: Roll) -> None: ...

    @abstractmethod
    def caption(self, roll: Roll, view: PublicView) -> Words: ...

    @abstractmethod
    def column(self, roll: Roll) -> Column: ...

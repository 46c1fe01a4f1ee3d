"""The board, where the actions of one moment gather to be compared."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from rushlight.rules.state.dice import Faces


@dataclass(frozen=True)
class ActionRoll:
    seat: int
    faces: Faces
    """The human and job dice."""
    risk: int | None
    shaken: bool = False
    """Its player has made an Insanity roll since."""

    @property
    def degree(self) -> int:
        return max((*self.faces, self.risk or 0))


@dataclass(frozen=True)
class ActionBoard:
    actions: tuple[ActionRoll, ...] = ()
    failure: int | None = None
    essential: bool = False
    """The clue at stake is one that the story needs, so no failure die may be rolled."""
    awaited: frozenset[int] = frozenset()
    """Those in a tie who have yet to roll again, once another of them has."""

    @property
    def best(self) -> int:
        return max((action.degree for action in self.actions), default=0)

    @property
    def seats(self) -> frozenset[int]:
        return frozenset(action.seat for action in self.actions)

    @property
    def result(self) -> int:
        """For players who cooperate: their best face, or 0 if the failure die beats it."""
        return 0 if self.fails(self.best) else self.best

    def fails(self, degree: int) -> bool:
        return self.failure is not None and degree < self.failure

    def leaders(self) -> tuple[int, ...]:
        return tuple(action.seat for action in self.actions if action.degree == self.best)

    def winners(self, insanity_of: Callable[[int], int]) -> tuple[int, ...]:
        """Who wins a contest. More than one means that they must roll again."""
        maddest = max(map(insanity_of, self.leaders()), default=0)
        return tuple(seat for seat in self.leaders() if insanity_of(seat) == maddest)

    def action_of(self, seat: int) -> ActionRoll | None:
        return next((action for action in self.actions if action.seat == seat), None)

    def with_action(self, action: ActionRoll) -> "ActionBoard":
        actions = sorted((*self.without(action.seat).actions, action), key=lambda each: each.seat)
        return replace(self, actions=tuple(actions))

    def without(self, seat: int) -> "ActionBoard":
        actions = tuple(action for action in self.actions if action.seat != seat)
        return replace(
            self, actions=actions, failure=self.failure if actions else None, awaited=self.awaited - {seat}
        )

"""What only the Keeper may know."""

from dataclasses import dataclass

from rushlight.rules.state.creature import Creature
from rushlight.rules.state.scenario import Finding, Story
from rushlight.rules.state.table import Group, Table
from rushlight.rules.story.hints import next_hint
from rushlight.rules.views.public import PublicView, public_view


@dataclass(frozen=True, kw_only=True)
class KeeperView:
    public: PublicView
    groups: tuple[Group, ...]
    creatures: tuple[Creature, ...]
    ticks: int
    story: Story
    hint: str | None

    @property
    def findings(self) -> tuple[Finding, ...]:
        """What the board has turned up of the clue that is sought."""
        clue, board = self.story.clue, self.public.board
        return clue.found_with(board.best) if clue and not board.fails(board.best) else ()


def keeper_view(table: Table) -> KeeperView:
    return KeeperView(
        public=public_view(table),
        groups=table.groups,
        creatures=table.creatures,
        ticks=table.ticks,
        story=table.story,
        hint=next_hint(table),
    )

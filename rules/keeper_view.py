"""What only the Keeper may know."""

from rushlight.rules.darkness.creature import Creature
from rushlight.rules.frozen import frozen
from rushlight.rules.public_view import PublicView, public_view
from rushlight.rules.story.hints import next_hint
from rushlight.rules.story.scenario import Finding, Story
from rushlight.rules.table import Group, Table


@frozen(kw_only=True)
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

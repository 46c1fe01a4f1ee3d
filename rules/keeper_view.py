"""What only the Keeper may know."""

from dataclasses import dataclass

from rushlight.rules.darkness.creature import Creature
from rushlight.rules.public_view import PublicView, public_view
from rushlight.rules.table import Group, Table


@dataclass(frozen=True, kw_only=True)
class KeeperView:
    public: PublicView
    groups: tuple[Group, ...]
    creatures: tuple[Creature, ...]
    ticks: int


def keeper_view(table: Table) -> KeeperView:
    return KeeperView(
        public=public_view(table), groups=table.groups, creatures=table.creatures, ticks=table.ticks
    )

"""Looking for one of the scenario's clues."""

from dataclasses import replace

from rushlight.rules.core import Command, Event, Ruling
from rushlight.rules.cthulhu_dark.actions import clear_board
from rushlight.rules.frozen import frozen
from rushlight.rules.guards import require_game
from rushlight.rules.names import named
from rushlight.rules.refusal import secretly
from rushlight.rules.settings import Game
from rushlight.rules.table import Table


@frozen
class ClueSought(Event, stored_as="clue-sought"):
    name: str

    def _apply(self, table: Table) -> Table:
        return replace(table, story=replace(table.story, sought=self.name))

    def _tell(self, table: Table) -> str:
        return f"The next actions look for: {self.name}"


@frozen
class Investigate(Command):
    """The next board is a search for this clue. If it is essential, no failure die may be rolled."""

    clue: str

    def _decide(self, ruling: Ruling) -> None:
        require_game(ruling.table, Game.CTHULHU_DARK, "actions")
        with secretly():
            clue = named(
                ruling.table.story.scenario.clues, self.clue, "clue", "load a scenario that has some"
            )
        clear_board(ruling)
        ruling.record(ClueSought(clue.name))

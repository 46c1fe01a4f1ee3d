"""Looking for one of the scenario's clues."""

from dataclasses import dataclass, replace

from rushlight.rules.cthulhu_dark.boards import clear_board
from rushlight.rules.engine import Command, Event, Ruling
from rushlight.rules.guards import require_game
from rushlight.rules.state.messages import _
from rushlight.rules.state.refusal import Refusal, secretly
from rushlight.rules.state.settings import Game
from rushlight.rules.state.table import Table


@dataclass(frozen=True)
class ClueSought(Event, stored_as="clue-sought"):
    name: str

    def _apply(self, table: Table) -> Table:
        return replace(table, story=replace(table.story, sought=self.name))


@dataclass(frozen=True)
class Investigate(Command):
    """Actions look for this clue until the story moves on. If it is essential, none of them can fail."""

    clue: str

    def _decide(self, ruling: Ruling) -> None:
        require_game(ruling.table, Game.CTHULHU_DARK, _("This game has no actions"))
        with secretly():
            clue = ruling.table.story.scenario.clue(self.clue)
        clear_board(ruling)
        ruling.record(ClueSought(clue.name))


@dataclass(frozen=True)
class EndSearch(Command):
    def _decide(self, ruling: Ruling) -> None:
        if not ruling.table.story.sought:
            raise Refusal(_("Nobody is searching"), _("start a search first"))
        clear_board(ruling)

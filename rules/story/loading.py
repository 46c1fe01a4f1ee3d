"""Bringing a scenario to the table."""

from dataclasses import dataclass, replace

from rushlight.rules.characters import Renamed
from rushlight.rules.darkness.stocks import StockSet
from rushlight.rules.engine import Command, Event, Ruling
from rushlight.rules.game import GamePicked
from rushlight.rules.state.names import find_named
from rushlight.rules.state.scenario import Scenario
from rushlight.rules.state.settings import Game
from rushlight.rules.state.table import Table
from rushlight.rules.story.casting import cast, next_spare_name


@dataclass(frozen=True)
class ScenarioLoaded(Event, stored_as="scenario-loaded"):
    """It holds all of the scenario, so that the evening outlives the file."""

    scenario: Scenario

    def _apply(self, table: Table) -> Table:
        story = table.story
        cast = story.cast if story.scenario.title == self.scenario.title else ()
        return replace(table, story=replace(story, scenario=self.scenario, cast=cast, sought=""))


@dataclass(frozen=True)
class LoadScenario(Command):
    """Players who have one of the `placeholders` for a name become its characters.

    One with the title of the last is a new draft of it, and leaves the table as it stands.
    """

    scenario: Scenario
    placeholders: tuple[str, ...] = ()

    def _decide(self, ruling: Ruling) -> None:
        before = ruling.table
        ruling.record(ScenarioLoaded(self.scenario))
        if before.story.scenario.title == self.scenario.title:
            return
        if (game := self.scenario.game or before.game or Game.BOTH) is not before.game:
            ruling.record(GamePicked(game))
        for supply in self.scenario.supplies:
            if supply.count and game.includes(Game.DARKNESS):
                ruling.record(StockSet(supply.name, supply.count))
        for player in before.players:
            unnamed = player.name in self.placeholders and not find_named(
                self.scenario.characters, player.name
            )
            if unnamed and (name := next_spare_name(ruling.table)):
                ruling.record(Renamed(player.seat, name))
            cast(ruling, player.seat)

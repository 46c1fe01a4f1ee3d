"""A scenario, and how far the table has come through it."""

from dataclasses import dataclass, replace
from typing import Any

from rushlight.rules.state.creature import Creature
from rushlight.rules.state.light import Light, Lighting, Place
from rushlight.rules.state.messages import _
from rushlight.rules.state.names import find_exactly, find_named, named, overlaid, with_named
from rushlight.rules.state.player import Pool
from rushlight.rules.state.ready_made import CREATURES, LIGHTS, PLACES, PLAIN_LIGHT
from rushlight.rules.state.settings import Game

_LOAD_ONE = _("load a scenario that has some")


@dataclass(frozen=True, kw_only=True)
class Character:
    name: str
    occupation: str = ""
    traits: tuple[str, ...] = ()
    carries: tuple[Light, ...] = ()


@dataclass(frozen=True)
class Location:
    place: Place
    notes: str = ""

    @property
    def name(self) -> str:
        return self.place.name


@dataclass(frozen=True)
class Finding:
    degree: int
    text: str


@dataclass(frozen=True, kw_only=True)
class Clue:
    name: str
    findings: tuple[Finding, ...]
    """The lowest degree first."""
    location: str = ""
    essential: bool = False

    def found_with(self, degree: int) -> tuple[Finding, ...]:
        """A good search finds all that a worse one would."""
        return tuple(finding for finding in self.findings if finding.degree <= degree)


@dataclass(frozen=True)
class PresetTask:
    name: str
    difficulty: int
    pool: Pool | None = None


@dataclass(frozen=True)
class Supply:
    """A stock that the party starts with; or, with a count of 0, one that it may find."""

    name: str
    count: int


@dataclass(frozen=True)
class Hint:
    dread: int
    text: str


@dataclass(frozen=True, kw_only=True)
class Scenario:
    title: str = ""
    briefing: str = ""
    game: Game | None = None
    characters: tuple[Character, ...] = ()
    locations: tuple[Location, ...] = ()
    clues: tuple[Clue, ...] = ()
    creatures: tuple[Creature, ...] = ()
    lights: tuple[Light, ...] = ()
    supplies: tuple[Supply, ...] = ()
    tasks: tuple[PresetTask, ...] = ()
    hints: tuple[Hint, ...] = ()
    lighting: Lighting | None = None

    @property
    def every_place(self) -> tuple[Place, ...]:
        """Its own, and then the ready-made ones."""
        return overlaid([location.place for location in self.locations], PLACES)

    @property
    def every_light(self) -> tuple[Light, ...]:
        return overlaid(self.lights, LIGHTS)

    @property
    def every_creature(self) -> tuple[Creature, ...]:
        return overlaid(self.creatures, CREATURES)

    def place(self, name: str, **lighting: Any) -> Place:
        """Given any lighting, it may be a new one."""
        if lighting:
            return replace(find_named(self.every_place, name) or Place(name), **lighting)
        return named(self.every_place, name, _('There is no place called "{name}"'))

    def light(self, name: str, **details: Any) -> Light:
        """Given any details, it may be a new kind."""
        if details:
            return replace(find_named(self.every_light, name) or replace(PLAIN_LIGHT, name=name), **details)
        return named(self.every_light, name, _('There is no kind of light called "{name}"'))

    def creature(self, kind: str) -> Creature:
        return named(self.every_creature, kind, _('There is no ready-made creature called "{name}"'))

    def clue(self, name: str) -> Clue:
        return named(self.clues, name, _('There is no clue called "{name}"'), _LOAD_ONE)

    def task(self, name: str) -> PresetTask:
        return named(self.tasks, name, _('There is no preset task called "{name}"'), _LOAD_ONE)


NO_SCENARIO = Scenario()


@dataclass(frozen=True)
class Found:
    """The best degree that the searches for a clue have reached."""

    name: str
    degree: int


@dataclass(frozen=True, kw_only=True)
class Story:
    scenario: Scenario = NO_SCENARIO
    cast: tuple[str, ...] = ()
    """The scenario's characters that somebody has taken."""
    hints_read: tuple[str, ...] = ()
    sought: str = ""
    """The clue that the players' actions are looking for."""
    found: tuple[Found, ...] = ()
    """On boards that are over. The one in play can still fail."""

    @property
    def clue(self) -> Clue | None:
        return find_named(self.scenario.clues, self.sought)

    def degree_found(self, clue: str) -> int:
        found = find_exactly(self.found, clue)
        return found.degree if found else 0

    def having_found(self, degree: int) -> "Story":
        if not self.sought or degree <= self.degree_found(self.sought):
            return self
        return replace(self, found=with_named(self.found, Found(self.sought, degree)))

    @property
    def spare_characters(self) -> tuple[Character, ...]:
        return tuple(each for each in self.scenario.characters if each.name not in self.cast)

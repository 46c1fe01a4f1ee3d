"""A scenario in words, for the Keeper."""

from collections.abc import Iterator
from dataclasses import asdict

from rushlight.device.wording.descriptions import describe_creature, describe_light, describe_lighting
from rushlight.rules.state.scenario import Clue, Scenario


def summarise(scenario: Scenario) -> Iterator[str]:
    yield f"Scenario: {scenario.title}" + (f", for {scenario.game.word}" if scenario.game else "")
    yield from scenario.briefing.splitlines()
    for character in scenario.characters:
        carried = [f"carries {light.name}" for light in character.carries]
        sheet = filter(None, [character.name, character.occupation, ", ".join(character.traits), *carried])
        yield f"Character: {'; '.join(sheet)}"
    for location in scenario.locations:
        yield f"Location: {location.name}: {describe_lighting(location.place)}"
        yield from (f"  {paragraph}" for paragraph in location.notes.splitlines())
    for clue in scenario.clues:
        yield from describe_clue(clue)
    yield from (f"Antagonist: {describe_creature(creature)}" for creature in scenario.creatures)
    yield from (f"Light: {describe_light(light)}" for light in scenario.lights)
    yield from (f"Stock: {supply.name}: {supply.count}" for supply in scenario.supplies)
    for task in scenario.tasks:
        yield f"Task: {task.name}: {task.difficulty}, {task.pool.title() if task.pool else 'any pool'}"
    yield from (f"Hint at dread {hint.dread}: {hint.text}" for hint in scenario.hints)
    if scenario.lighting:
        yield from (f"Lighting: {name}: {value}" for name, value in asdict(scenario.lighting).items())


def describe_clue(clue: Clue) -> Iterator[str]:
    yield f"Clue: {', '.join(filter(None, [clue.name, clue.location, 'essential' * clue.essential]))}"
    yield from (f"  {finding.degree}: {' '.join(finding.text.split())}" for finding in clue.findings)

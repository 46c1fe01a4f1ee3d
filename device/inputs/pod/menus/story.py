"""The menu for scenarios, their clues, and hints."""

from collections.abc import Iterator
from functools import partial

from rushlight.device.files.scenarios.library import ScenarioLibrary
from rushlight.device.inputs.pod.menus.common_questions import reading
from rushlight.device.inputs.pod.menus.questions import Entry, Flow, Outcome, branch, choose
from rushlight.rules.state.refusal import Refusal
from rushlight.rules.state.scenario import Clue
from rushlight.rules.state.settings import Game
from rushlight.rules.story.clues import Investigate
from rushlight.rules.story.hints import ReadHint
from rushlight.rules.story.loading import LoadScenario
from rushlight.rules.views.keeper import KeeperView


def entries(
    secrets: KeeperView | None, library: ScenarioLibrary, placeholders: tuple[str, ...]
) -> Iterator[Entry]:
    if secrets and (scenario := secrets.story.scenario).briefing:
        yield "Read the briefing", reading(scenario.title.upper(), scenario.briefing)
    if secrets and (noted := [each for each in secrets.story.scenario.locations if each.notes]):
        notes = [(location.name, reading(location.name.upper(), location.notes)) for location in noted]
        yield "Its locations", branch("WHICH LOCATION?", notes)
    load = partial(_load, library, placeholders, private=secrets is not None)
    yield from ((f"Load {name}", load(name)) for name in library.names())


def clue_entries(view: KeeperView) -> Iterator[Entry]:
    """Those where the party is come first."""
    here = {group.place.name for group in view.groups if group.place}
    for clue in sorted(view.story.scenario.clues, key=lambda clue: clue.location not in here):
        if view.public.plays(Game.CTHULHU_DARK):
            yield (
                clue.name,
                branch(
                    "ESSENTIAL CLUE" if clue.essential else "CLUE",
                    [("They search now", Investigate(clue.name)), ("Read it", read_clue(clue))],
                ),
            )
        else:
            yield clue.name, read_clue(clue)


def read_clue(clue: Clue, degree: int = 6) -> Flow[Outcome]:
    return reading(
        clue.name.upper(), "\n".join(f"{each.degree}: {each.text}" for each in clue.found_with(degree))
    )


def use_hint(hint: str) -> Flow[Outcome]:
    return reading("PUSH TO USE IT UP", hint, ReadHint(hint))


def _load(
    library: ScenarioLibrary, placeholders: tuple[str, ...], name: str, *, private: bool
) -> Flow[Outcome]:
    try:
        scenario = library.take(name)
    except Refusal as refusal:
        # The mistake may quote the scenario.
        return (
            yield from reading(
                "IT HAS A MISTAKE", refusal.remedy if private else "Run rushlight check on it."
            )
        )
    load = LoadScenario(scenario, placeholders)
    return (yield from choose(scenario.title.upper() if private else "LOAD IT?", [("Play it", load)]))

"""Turns a scenario file into a `Scenario`, or says where it is wrong."""

from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import partial
from typing import TypeVar

from msgspec.structs import asdict, astuple

from rushlight.device.errors import nearest, quoted
from rushlight.device.files.config.schema import ConfigFile
from rushlight.device.files.scenarios import schema
from rushlight.device.files.toml.file import TomlFile
from rushlight.device.files.toml.locations import Mistake
from rushlight.rules.darkness.antagonists import checked_creature
from rushlight.rules.darkness.lights import checked_light
from rushlight.rules.darkness.places import checked_place
from rushlight.rules.state.creature import Attack, Creature, Trait
from rushlight.rules.state.light import QUALITIES, SHADOWS, Light, Lighting, Place
from rushlight.rules.state.messages import Message
from rushlight.rules.state.names import Named, checked_name, checked_text, name_key, named
from rushlight.rules.state.refusal import Refusal
from rushlight.rules.state.scenario import (
    Character,
    Clue,
    Finding,
    Hint,
    Location,
    PresetTask,
    Scenario,
    Supply,
)

Section = TypeVar("Section")
_NEARLY = 0.8


def read_scenario(file: TomlFile) -> Scenario:
    return file.read(schema.ScenarioFile, _scenario)


def is_a_scenario(file: TomlFile) -> bool:
    """Rather than a config. Its sections vote, so that a misspelt one is corrected against the right list."""
    ours, theirs = set(schema.ScenarioFile.__struct_fields__), set(ConfigFile.__struct_fields__)
    known = sorted(ours | theirs)
    meant = {nearest(section, known) for section in sorted(file.sections())[: len(known)]}
    return len(meant & ours) > len(meant & theirs)


def _scenario(file: schema.ScenarioFile) -> Scenario:
    locations = _each("location", file.location, _location)
    lights = _each("light", file.light, _light)
    known = Scenario(locations=locations, lights=lights)
    return Scenario(
        title=checked_text(file.title),
        briefing=file.briefing,
        game=file.game,
        characters=_each("character", file.character, partial(_character, known.every_light)),
        locations=locations,
        clues=_each("clue", file.clue, partial(_clue, known.every_place)),
        creatures=_each("antagonist", file.antagonist, _creature),
        lights=lights,
        supplies=tuple(Supply(checked_text(name), count) for name, count in file.stocks.items()),
        tasks=_each("task", file.task, _task),
        hints=tuple(
            Hint(dread, " ".join(text.split()))
            for dread, texts in enumerate(astuple(file.hints))
            for text in texts
        ),
        lighting=Lighting(**asdict(file.lighting)) if file.lighting else None,
    )


def _each(kind: str, sections: Sequence[Section], build: Callable[[Section], Named]) -> tuple[Named, ...]:
    built: list[Named] = []
    for number, section in enumerate(sections, 1):
        try:
            thing = build(section)
            checked_name(thing.name, (other.name for other in built), in_a_file=True)
        except Refusal as refusal:
            raise Mistake(str(refusal), (kind, number)) from None
        except Mistake as mistake:
            raise Mistake(str(mistake), (kind, number, *mistake.places[0])) from None
        built.append(thing)
    return tuple(built)


def _referred_to(things: Sequence[Named], name: str, what: str, key: str) -> Named:
    try:
        return named(things, name, Message('There is no {what} called "{name}"', {"what": what}))
    except Refusal as refusal:
        raise Mistake(str(refusal), (key,)) from None


def _character(lights: Sequence[Light], section: schema.CharacterSection) -> Character:
    return Character(
        name=checked_text(section.name),
        occupation=checked_text(section.occupation) if section.occupation else "",
        traits=tuple(checked_text(trait) for trait in section.traits),
        carries=tuple(_referred_to(lights, name, "light", "carries") for name in section.carries),
    )


def _location(section: schema.LocationSection) -> Location:
    for key, text, keywords in (
        ("quality", section.quality, QUALITIES),
        ("shadows", section.shadows, SHADOWS),
    ):
        # Free text changes no roll, so a slip of the pen would silently cost the place its modifier.
        near = get_close_matches(name_key(text), keywords, 1, _NEARLY)
        if near and near[0] != name_key(text):
            raise Mistake(f"{quoted(text)} is nearly a keyword: did you mean {near[0]}?", (key,))
    place = Place(section.name, section.intensity, section.quality, section.shadows)
    return Location(checked_place(place), section.notes)


def _clue(places: Sequence[Place], section: schema.ClueSection) -> Clue:
    texts = {degree: getattr(section, f"degree_{degree}") for degree in range(1, 7)}
    if not any(texts.values()) or (section.essential and not texts[1]):
        raise Refusal(
            "An essential clue must give something at degree 1"
            if section.essential
            else "This clue is empty",
            'add 1 = "what the least search finds"',
        )
    location = section.location and _referred_to(places, section.location, "place", "location").name
    return Clue(
        name=checked_text(section.name),
        findings=tuple(Finding(degree, text) for degree, text in texts.items() if text),
        location=location or "",
        essential=section.essential,
    )


def _creature(section: schema.AntagonistSection) -> Creature:
    sheet = asdict(section)
    flaws = [Trait(flaw, negative=True) for flaw in sheet.pop("flaws")]
    sheet |= {
        "traits": (*map(Trait, section.traits), *flaws),
        "attacks": tuple(Attack(name, severity) for name, severity in section.attacks.items()),
        "rules": tuple(" ".join(rule.split()) for rule in section.rules),
        "anathema": section.anathema or "",
    }
    return checked_creature(Creature(**sheet))


def _light(section: schema.LightSection) -> Light:
    details = asdict(section)
    details["fuel"] = section.fuel or ""
    return checked_light(Light(**details))


def _task(section: schema.TaskSection) -> PresetTask:
    return PresetTask(checked_text(section.name), section.difficulty, section.pool)

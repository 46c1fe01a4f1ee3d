"""Configs and scenarios: real ones spoilt, and new ones grown from their schemas."""

import re
from importlib.resources import files

from msgspec import inspect

from rushlight.device.files.config.schema import ConfigFile
from rushlight.device.files.scenarios.schema import ScenarioFile
from trials.mutation import (
    AWKWARD_NUMBERS,
    AWKWARD_TEXT,
    saved_somehow,
    with_bytes_spoilt,
    with_words_spoilt,
)

_CONFIG = (files("rushlight.device.files.config") / "example.toml").read_text("utf-8")
_SCENARIO = (files("rushlight.device.files.scenarios") / "low-water.toml").read_text("utf-8")
_WRONG_KINDS = ["true", "[]", "[[]]", "{}", "[{}]", '[1, "a"]', "1979-05-27", "07:32:00", *AWKWARD_NUMBERS]
# Few enough that one section often refers to another.
_NAMES = ["Ada", "Ben", "lantern", "oil", "salt", "Cellar", "Lurker", "deep", "steady", "faces", "7"]


def config(chance):
    return _file(_CONFIG, ConfigFile, chance)


def scenario(chance):
    return _file(_SCENARIO, ScenarioFile, chance)


def crowded_scenario(misspelt):
    """As many of everything as are allowed, with names so alike that each is a near miss for all the rest."""
    names = [f'"{"ab" * 18} {number}"' for number in range(200)]
    last = names[-1].replace("a", "e", misspelt)
    sections = {
        "location": "",
        "light": 'brightness = "dim", lifespan = 1',
        "character": f"carries = [{', '.join([last] * 20)}]",
        "clue": f'location = {last}, 1 = "{"word " * 100}"',
        "antagonist": f"attacks = {{{', '.join(f'{name} = 9' for name in names[:20])}}}",
        "task": "difficulty = 500",
    }
    lines = ['title = "T"', f"hints.0 = [{', '.join(names)}]", *(f"stocks.{name} = 1" for name in names)]
    for kind, settings in sections.items():
        entries = (f"{{{settings and settings + ', '}name = {name}}}" for name in names)
        lines.append(f"{kind} = [{', '.join(entries)}]")
    return "\n".join(lines).encode()


def _file(sample, schema, chance):
    way = chance.random()
    if way < 0.15:
        return with_bytes_spoilt(saved_somehow(sample, chance), chance)
    if way < 0.4:
        return saved_somehow(with_words_spoilt(re.sub(r"(?m)(^| )#.*", "", sample), chance), chance)
    return saved_somehow("\n".join(_settings(inspect.type_info(schema), chance)), chance)


def _settings(section, chance):
    return [
        f"{field.encode_name} = {_value(field.type, chance)}"
        for field in section.fields
        if field.required or chance.random() < 0.3
    ]


def _value(wanted, chance):
    """Mostly what the schema allows, and at its very edges, so that the file gets as far as play."""
    if chance.random() < 0.01:
        return chance.choice(_WRONG_KINDS)
    match wanted:
        case inspect.UnionType(types=types):
            return _value(types[0], chance)
        case inspect.StructType():
            return "{" + ", ".join(_settings(wanted, chance)) + "}"
        case inspect.VarTupleType(item_type=item, min_length=fewest, max_length=most):
            length = chance.randint(fewest or 0, min(most, max(fewest or 0, chance.choice([2, 2, 7]))))
            return "[" + ", ".join(_value(item, chance) for _ in range(length)) + "]"
        case inspect.DictType(key_type=key, value_type=value):
            pairs = {_value(key, chance): _value(value, chance) for _ in range(chance.randint(0, 3))}
            return "{" + ", ".join(map(" = ".join, pairs.items())) + "}"
        case inspect.IntType(ge=lowest, le=highest):
            return str(chance.choice([lowest, highest, *(chance.randint(lowest, highest) for _ in range(2))]))
        case inspect.EnumType(cls=keywords):
            return f'"{chance.choice(list(keywords))}"'
        case inspect.BoolType():
            return chance.choice(["true", "false", '"yes"'])
    text = chance.choice(AWKWARD_TEXT if chance.random() < 0.15 else _NAMES)
    return '"' + re.sub(r'[\x00-\x1f"\\\x7f]', lambda found: f"\\u{ord(found[0]):04x}", text) + '"'

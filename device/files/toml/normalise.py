"""Checks a file against its schema. Keywords in any case, and numbers in quotes, are let through."""

import re
import unicodedata
from typing import Any

from msgspec import inspect

from rushlight.device.errors import nearest, quoted, suggest
from rushlight.device.files.toml.locations import Mistake, Place, plain_key
from rushlight.device.files.toml.syntax_hints import DASH
from rushlight.rules.state.names import LONGEST_NAME, is_unprintable, name_key

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_WHOLE_NUMBER = re.compile(r"[+-]?\d{1,9}(\.0*)?|0x[\da-f]{1,8}", re.ASCII)
# Far more than any setting needs. Normalising a run of accents takes time in the square of its length.
_LONGEST_TEXT = 10_000


def normalise(value: object, wanted: inspect.Type, place: Place = ()) -> object:
    """`value` as the schema spells it."""
    match wanted, value:
        case inspect.UnionType(types=types), _:
            return normalise(value, types[0], place)
        case inspect.StructType(fields=fields), dict():
            return _section(value, fields, place)
        case inspect.VarTupleType(item_type=inspect.StructType()), dict():
            raise Mistake(f"this section repeats: write it as [[{place[-1]}]]", place)
        case inspect.VarTupleType(item_type=inspect.StrType(max_length=longest)), str():
            if "," in value and (longest or 0) <= LONGEST_NAME:
                raise Mistake(
                    f'{quoted(value)} may be one name or several: write a list, as ["a", "b"]', place
                )
            return normalise([value], wanted, place)
        case inspect.VarTupleType() as listed, list():
            return _list(value, listed, place)
        case inspect.DictType() as table, dict():
            return _table(value, table, place)
        case inspect.StrType() as text, str():
            return _text(value, text, place)
    written = _as_written(value)
    if (tidied := _scalar(_plain_word(written), wanted)) is not None:
        return tidied
    fix = suggest(written, _keywords(wanted)) if _keywords(wanted) else f"use {_describe(wanted)}"
    raise Mistake(f"{quoted(written)} will not do: {fix}", place)


def _as_written(value: object) -> str:
    try:
        return str(value)[:_LONGEST_TEXT]
    except (ValueError, RecursionError):
        return "something so large"


def _plain_word(written: str) -> str:
    """Without the wide letters of an East Asian keyboard, or a word processor's dashes."""
    return re.sub(DASH, "-", unicodedata.normalize("NFKC", written)).strip().lower()


def _section(section: dict[str, object], declared: tuple[inspect.Field, ...], place: Place) -> object:
    fields = {field.encode_name: field.type for field in declared}
    tidied = {}
    for written, value in section.items():
        key = plain_key(written)
        if key not in fields:
            raise Mistake(_unknown(key, fields), (*place, key))
        if key in tidied:
            raise Mistake("this is given twice: remove one", (*place, key))
        tidied[key] = normalise(value, fields[key], (*place, key))
    for field in declared:
        if field.required and field.encode_name not in tidied:
            raise Mistake(f"this is missing: add it, as {_describe(field.type)}", (*place, field.encode_name))
    return tidied


def _list(items: list[object], wanted: inspect.VarTupleType, place: Place) -> object:
    if not (wanted.min_length or 0) <= len(items) <= (wanted.max_length or len(items)):
        raise Mistake(f"this list has {len(items)} items: use {_describe(wanted)}", place)
    numbered = isinstance(wanted.item_type, inspect.StructType)
    return [
        normalise(item, wanted.item_type, (*place, number) if numbered else place)
        for number, item in enumerate(items, 1)
    ]


def _table(table: dict[str, object], wanted: inspect.DictType, place: Place) -> object:
    if len(table) > (wanted.max_length or len(table)):
        raise Mistake(f"this has {len(table)} entries: use up to {wanted.max_length}", place)
    tidied = {
        normalise(key, wanted.key_type, place): normalise(value, wanted.value_type, (*place, plain_key(key)))
        for key, value in table.items()
    }
    if len(set(map(name_key, table))) < len(table):
        raise Mistake("a name is given twice: remove one", place)
    return tidied


def _text(text: str, wanted: inspect.StrType, place: Place) -> str:
    """A blank line ends a paragraph. Any other space or line break is one space."""
    if len(text) > _LONGEST_TEXT:
        raise Mistake(
            f"this has {len(text)} characters: use up to {wanted.max_length or _LONGEST_TEXT}", place
        )
    paragraphs = (" ".join(each.split()) for each in re.split(r"\n[ \t]*\n", text))
    text = unicodedata.normalize("NFC", "\n".join(filter(None, paragraphs)))
    if any(is_unprintable(letter) for letter in set(text) - {"\n"}):
        raise Mistake(f"{quoted(text)} holds a control character: use printable text", place)
    fewest, most = wanted.min_length or 0, wanted.max_length or len(text)
    if not fewest <= len(text) <= most:
        advice = f"use {fewest} to {most}" if wanted.max_length else "give it some, or remove the line"
        raise Mistake(f"this has {len(text)} characters: {advice}", place)
    return text


def _unknown(key: str, fields: dict[str, inspect.Type]) -> str:
    for name, field in fields.items():
        settings = [inner.name for inner in field.fields] if isinstance(field, inspect.StructType) else []
        if key in settings and not nearest(key, fields):
            return f"this is outside its section: put it under [{name}]"
    return f"there is no such setting: {suggest(key, fields)}"


def _keywords(wanted: inspect.Type) -> list[str]:
    return [member.value for member in wanted.cls] if isinstance(wanted, inspect.EnumType) else []


def _scalar(word: str, wanted: inspect.Type) -> Any:
    if isinstance(wanted, inspect.BoolType):
        return _TRUTHS.get(word)
    if isinstance(wanted, inspect.IntType) and _WHOLE_NUMBER.fullmatch(word):
        number = int(word, 16) if word.startswith("0x") else int(float(word))
        in_range = (wanted.ge is None or wanted.ge <= number) and (wanted.le is None or number <= wanted.le)
        return number if in_range else None
    return next((keyword for keyword in _keywords(wanted) if plain_key(keyword) == plain_key(word)), None)


def _describe(wanted: inspect.Type) -> str:
    match wanted:
        case inspect.IntType(ge=lowest, le=highest):
            return f"a whole number from {lowest} to {highest}"
        case inspect.BoolType():
            return "true or false"
        case inspect.EnumType():
            return f"one of {', '.join(_keywords(wanted))}"
        case inspect.VarTupleType(item_type=inspect.StructType(), max_length=most):
            return f"up to {most} [[sections]] of that name, each with its settings beneath it"
        case inspect.VarTupleType(min_length=fewest, max_length=most, item_type=item):
            count = most if fewest == most else f"{fewest or 0} to {most}"
            return f"a list in square brackets of {count} items, each {_describe(item)}"
        case inspect.DictType():
            return "names with their numbers, such as { bite = 10 }"
        case inspect.StructType():
            return "a [section] of that name, with its settings beneath it"
        case _:
            return "text in double quotes"

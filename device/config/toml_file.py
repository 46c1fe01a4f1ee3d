"""Reads a user's TOML file into a typed value, or says where it is wrong and how to mend it."""

import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from rushlight.device.errors import SetupError, nearest, quoted, suggest
from rushlight.device.text_files import read_text

Place = tuple[str, ...]
"""A key, after the sections that hold it."""
Schema = TypeVar("Schema")

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_SECTION = re.compile(r"\s*\[+([^\]]*)\]")
_KEY = re.compile(r"\s*([^=#]+?)\s*=")
_SHOUTED_TRUTH = re.compile(r"^([^=#\n]+=[ \t]*)(true|false)\b", re.IGNORECASE | re.MULTILINE)


class TomlFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._text = read_text(path)

    def read(self, schema: type[Schema]) -> Schema:
        return msgspec.convert(self._tidy(self._parse(), inspect.type_info(schema), ()), schema)

    def error(self, place: Place, message: str) -> SetupError:
        line = self.line_of(place) or self.line_of(place[:1])
        where = f"[{place[0]}] {'.'.join(place[1:])}" if len(place) > 1 else "".join(place)
        return SetupError(f"{self._path}{f', line {line}' if line else ''}: {quoted(where)[1:-1]}: {message}")

    def line_of(self, place: Place) -> int | None:
        section: Place = ()
        for number, line in enumerate(self._text.split("\n"), 1):
            if header := _SECTION.match(line):
                here = section = _place(header[1])
            else:
                here = section + _place(key[1]) if (key := _KEY.match(line)) else ()
            if here[: len(place)] == place:
                return number
        return None

    def _parse(self) -> dict[str, Any]:
        try:
            with suppress(tomllib.TOMLDecodeError):
                return tomllib.loads(self._text)
            # What a word processor or a web page does to a file that was right.
            text = self._text.replace("\N{NO-BREAK SPACE}", " ")
            return tomllib.loads(_SHOUTED_TRUTH.sub(lambda found: found[1] + found[2].lower(), text))
        except (ValueError, RecursionError) as error:
            raise self._syntax_error(str(error)) from None

    def _syntax_error(self, complaint: str) -> SetupError:
        lines = self._text.rstrip("\n").split("\n")
        found = re.search(r"at line (\d+)", complaint)
        number = min(int(found[1]), len(lines)) if found else len(lines)
        if re.search("[“”„‘’]", lines[number - 1].partition("#")[0]):
            fix = 'Replace the curly quotes with straight ones (").'
        elif re.search("overwrite|twice", complaint):
            fix = "Give each section and setting only once."
        else:
            fix = 'Write a setting as name = 6, name = "text" or name = [1, 2], under its [section].'
        problem = complaint.partition(" (at ")[0]
        return SetupError(
            f"{self._path}, line {number}: cannot read {quoted(lines[number - 1])} ({problem}). {fix}"
        )

    def _tidy(self, value: object, wanted: inspect.Type, place: Place) -> object:
        """`value` as the schema spells it: keywords in any case, and numbers in quotes, are let through."""
        if isinstance(wanted, inspect.UnionType):
            return self._tidy(value, wanted.types[0], place)
        if isinstance(wanted, inspect.StructType) and isinstance(value, dict):
            return self._tidy_section(value, wanted, place)
        if isinstance(wanted, inspect.VarTupleType) and isinstance(value, list):
            if (wanted.min_length or 0) <= len(value) <= (wanted.max_length or len(value)):
                return [self._tidy(item, wanted.item_type, place) for item in value]
            raise self.error(place, f"this list has {len(value)} items: use {_describe(wanted)}")
        if (tidied := _tidy_scalar(value, wanted)) is not None:
            return tidied
        fix = suggest(str(value), _keywords(wanted)) if _keywords(wanted) else f"use {_describe(wanted)}"
        raise self.error(place, f"{quoted(str(value))} will not do: {fix}")

    def _tidy_section(self, section: dict[str, object], wanted: inspect.StructType, place: Place) -> object:
        fields = {field.name: field.type for field in wanted.fields}
        tidied = {}
        for written, value in section.items():
            key = _key(written)
            if key not in fields:
                raise self.error((*place, key), _unknown(key, fields))
            if key in tidied:
                raise self.error((*place, key), "this is given twice: remove one")
            tidied[key] = self._tidy(value, fields[key], (*place, key))
        return tidied


def _key(written: str) -> str:
    return re.sub(r"[-\s]+", "_", written.strip(" \t\"'").lower())


def _place(dotted: str) -> Place:
    return tuple(map(_key, dotted.split(".")))


def _unknown(key: str, fields: dict[str, inspect.Type]) -> str:
    for name, field in fields.items():
        settings = [inner.name for inner in field.fields] if isinstance(field, inspect.StructType) else []
        if key in settings and not nearest(key, fields):
            return f"this is outside its section: put it under [{name}]"
    return f"there is no such setting: {suggest(key, fields)}"


def _keywords(wanted: inspect.Type) -> list[str]:
    return [member.value for member in wanted.cls] if isinstance(wanted, inspect.EnumType) else []


def _tidy_scalar(value: object, wanted: inspect.Type) -> object | None:
    word = str(value).strip().lower()
    if isinstance(wanted, inspect.BoolType):
        return _TRUTHS.get(word)
    if isinstance(wanted, inspect.StrType):
        return value if isinstance(value, str) else None
    if isinstance(wanted, inspect.IntType) and re.fullmatch(
        r"[+-]?\d{1,9}(\.0*)?|0x[\da-f]{1,8}", word, re.ASCII
    ):
        number = int(word, 16) if word.startswith("0x") else int(float(word))
        in_range = (wanted.ge is None or wanted.ge <= number) and (wanted.le is None or number <= wanted.le)
        return number if in_range else None
    return next((keyword for keyword in _keywords(wanted) if _key(keyword) == _key(word)), None)


def _describe(wanted: inspect.Type) -> str:
    match wanted:
        case inspect.IntType(ge=lowest, le=highest):
            return f"a whole number from {lowest} to {highest}"
        case inspect.BoolType():
            return "true or false"
        case inspect.VarTupleType(min_length=fewest, max_length=most, item_type=item):
            count = most if fewest == most else f"{fewest or 0} to {most}"
            return f"a list in square brackets of {count} items, each {_describe(item)}"
        case inspect.StructType():
            return "a [section] of that name, with its settings beneath it"
        case _:
            return "text in double quotes"

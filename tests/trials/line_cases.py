"""Console lines, bytes on the serial port, and scripts."""

import re
from functools import cache
from pathlib import Path

from rushlight.device.inputs.console.grammar import usage
from rushlight.device.testing import Gadget
from support.any_line import any_line
from support.inside import actions_of
from trials.mutation import (
    AWKWARD_NUMBERS,
    KEYSTROKES,
    awkward_word,
    saved_somehow,
    with_bytes_spoilt,
    with_words_spoilt,
)

_EVENINGS = sorted((Path(__file__).parents[1] / "evenings").glob("*.txt"))
_LINES_TO_A_CASE = 40
_PEOPLE = ["Ada", "Ben", "Cy"]
_NUMBERS = ["0", "1", "1", "2", "3", "6", "9", "30", "+2", "-2"]
_FILLINGS = {
    **dict.fromkeys(["NAME", "PATIENT"], _PEOPLE),
    **dict.fromkeys(["N", "K", "SEAT", "FACE", "INJURY", "SEVERITY", "DIFFICULTY", "TICKS"], _NUMBERS),
    **dict.fromkeys(["+N", "-N", "SECONDS"], _NUMBERS),
    **dict.fromkeys(["CREATURE", "KIND"], ("Lurker", "Swarm")),
    "LIGHT": ["lantern", "dynamo"],
    "STOCK": ["oil", "salt"],
    "SWITCH": ["seat1", "seat2", "seat6", "key1", "key2", "key3", "key4", "green", "tick", "danger", "knob"],
    "SCENARIO": ["low-water"],
}


def console(chance):
    return "\n".join(_line(chance) for _ in range(_LINES_TO_A_CASE)).encode(errors="surrogatepass")


def serial(chance):
    pieces = [
        lambda: chance.randbytes(chance.choice([1, 20, 1500])),
        lambda: chance.choice(KEYSTROKES) * chance.choice([1, 1, 30]),
        lambda: _line(chance).encode(errors="surrogatepass") + chance.choice([b"\r", b"\r", b""]),
        lambda: with_bytes_spoilt(any_line(chance).encode() + b"\r", chance),
    ]
    return b"".join(chance.choice(pieces)() for _ in range(_LINES_TO_A_CASE))


def script(chance):
    lines = chance.choice(_EVENINGS).read_text("utf-8").split("\n")[: chance.randint(1, 80)]
    for _ in range(15):
        at = chance.randrange(len(lines))
        lines.insert(at, chance.choice([_line(chance), with_words_spoilt(lines[at], chance)]))
    data = saved_somehow("\n".join(lines), chance)
    return with_bytes_spoilt(data, chance) if chance.random() < 0.3 else data


def _line(chance):
    line = any_line(chance) if chance.random() < 0.4 else _from_usage(chance.choice(_usages()), chance)
    return with_words_spoilt(line, chance) if chance.random() < 0.25 else line


@cache
def _usages():
    """Of every line there is, so that a new one is fuzzed as soon as it is declared."""
    with Gadget() as gadget:
        return list(map(usage, actions_of(gadget)))


def _from_usage(usage, chance):
    def optional(part):
        return " ".join([part[1]] * chance.choice([0, 0, 0, 0, 1, 1, 1, 2]))

    while "[" in usage:
        usage = re.sub(r"\[([^\[\]]*)\]", optional, usage)
    words = [chance.choice(word.split("|")) for word in usage.split()]
    return " ".join(
        _filled(word.removesuffix("..."), chance)
        for word in words
        for _ in range(chance.choice([1, 2, 2, 10]) if word.endswith("...") else 1)
    )


def _filled(word, chance):
    if word.islower():
        return word
    usual = _FILLINGS.get(word)
    if usual and chance.random() < 0.85:
        return chance.choice(usual)
    if usual is _NUMBERS:
        return chance.choice(AWKWARD_NUMBERS)
    return f'"{awkward_word(chance)}"' if chance.random() < 0.7 else chance.choice(["bite", "salt", "Ada"])

"""One construct, over and over up to the size limit, in each place where a reader might meet it."""

from itertools import count, product

from rushlight.device.files.text import LARGEST_FILE
from rushlight.device.inputs.console.grammar import LONGEST_LINE

# In a construct, @ counts up. In a place, @ is where the flood goes.
_IN_TOML = [
    *["[", "]", "{a=", "a.", '"a".', "a", "9", " ", "\n", "#", '"', "'", "=", ",", "1,", "[],", "\\", "“ "],
    *["\u0301\u0316", "a@=1,", "a@=1\n", "[a@]\n", "[[clue]]\n", '"a@",', "a=TRUE\n"],
]
_IN_LINES = ["a", "a ", "'a ", '"a ', "“", " ", "#", "9", "1 ", "Ada ", "\u0301\u0316", "trait a@ ", "\x1b"]
_IN_ANY_TOML = [
    "```\n@",
    'x="a" b@',
    "@",
    "@=1",
    "x={@a=1}",
    "x=“@x",
    "# '''\nx='''\n@\n'''\n[table]\n[hints]",
]
_PLACES = {
    "config": (_IN_TOML, [*_IN_ANY_TOML, "table.names=[@]", 'table.pod=["@"]', 'page.host="@"', '"@"=1']),
    "scenario": (
        _IN_TOML,
        [
            'title="T"\n@',
            'title="T"\nbriefing="""@"""',
            'title="T"\nstocks={@z=1}',
            'title="T"\nstocks={"@"=1}',
        ],
    ),
    "script": (_IN_LINES, ["@", "dice @", "secret-dice 1 @"]),
    "serial": ([*_IN_LINES, "\r", "\b", "a\x01", "a\x1b[D", "\x1b[A", "\x1b[1"], ["@", "join Zed\r@"]),
    "console": (
        _IN_LINES,
        ["@", "join @", "horror @", "harm 9 @", "try Ada hampered @", "invent It @", "light @", "help @"],
    ),
}
# The serial port's is six seconds of noise at 115,200 baud.
_SIZES = {"console": LONGEST_LINE, "serial": 64 * 1024}


def floods(reader):
    """Pairs of a place and a construct."""
    constructs, places = _PLACES[reader]
    return list(product(places, constructs))


def flood(reader, place, construct):
    room = _SIZES.get(reader, LARGEST_FILE) - len(place.encode())
    filling = bytearray()
    for number in count():
        piece = construct.replace("@", str(number)).encode()
        if len(filling) + len(piece) > room:
            break
        filling += piece if "@" in construct else piece * (room // len(piece))
    return place.encode().replace(b"@", filling)

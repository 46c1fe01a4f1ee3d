"""Ways to spoil good input, and words that programs choke on."""

import re

AWKWARD_NUMBERS = [
    *["0", "-0", "-1", "+1", "1", "2", "6", "7", "20", "21", "99", "100", "255", "500", "501", "65536"],
    *["999999999", "-999999999", "+999999999", "4294967296", "9" * 30, "9" * 5000, "0x" + "f" * 5000],
    *["0.5", "1e9", "1e308", "1e999", "1e-320", "nan", "-nan", "inf", "-inf", "1_0", "²", "٣"],
]
AWKWARD_TEXT = [
    *["", " ", "#", "'", '"', "“", "”", "\\", "%s", "{0}", "{", "<b>", "..", "ok", "error: no", "everyone"],
    *["\x00", "\x07", "\x1b[2J", "\x1b]0;x\x07", "\x9b31m", "\x7f", "\x85", "\x1c", "\t", "\r", "\n", "\n\n"],
    *["\u2028", "\u202e", "\u200b", "\u200d", "\ufeff", "\ufffd", "\uffff", "\U0010ffff", "\ud800", "\udcff"],
    *["\u0301", "e" + "\u0301" * 39, "\xa0", "\u3000", "ß" * 40, "İ" * 40, "\ufdfa" * 40, "\u0344" * 20],
    *["W" * 40, "W" * 41, "i " * 20, "山" * 40, "🕯" * 40, "אב", "W" * 200, "word " * 790],
]
KEYSTROKES = [
    *[b"\r", b"\n", b"\r\n", b"\b", b"\x7f", b"\x01", b"\x03", b"\x05", b"\x15", b"\x17", b"\x00", b"\xff"],
    *[b"\x1b", b"\x1b[", b"\x1bO", b"\x1b[A", b"\x1b[B", b"\x1b[C", b"\x1b[D", b"\x1b[3~", b"\x1b[1;" * 9],
    *[b"\xc2", b"\xe2\x80", b"\xed\xa0\x80", b"\xc2\x9b", b"json\r", b"json off\r"],
]
_ENCODINGS = ["utf-8"] * 12 + ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]


def awkward_word(chance):
    return chance.choice(chance.choice([AWKWARD_NUMBERS, AWKWARD_TEXT]))


def with_words_spoilt(text, chance):
    words = re.findall(r"\w+|\s+|.", text) or [""]
    for _ in range(chance.choice([1, 1, 1, 2, 4])):
        at = chance.randrange(len(words))
        word = words[at]
        if word.isdecimal() and chance.random() < 0.7:
            words[at] = chance.choice(AWKWARD_NUMBERS)
        else:
            awkward = awkward_word(chance)
            words[at] = chance.choice(
                ["", word * 2, word.upper(), word + awkward, awkward, f'"{awkward}"', chance.choice(words)]
            )
    return "".join(words)


def with_bytes_spoilt(data, chance):
    data = bytearray(data)
    for _ in range(chance.choice([1, 1, 2, 8])):
        start = chance.randint(0, len(data))
        end = start + chance.choice([0, 1, 1, 4, 60, len(data)])
        piece, elsewhere = data[start:end], chance.randint(0, len(data))
        data[start:end] = chance.choice(
            [
                b"",
                piece * 2,
                bytes(byte ^ 1 << chance.randrange(8) for byte in piece),
                chance.randbytes(chance.randint(1, 8)),
                chance.choice(KEYSTROKES),
                data[elsewhere : elsewhere + 60],
            ]
        )
    return bytes(data)


def saved_somehow(text, chance):
    """As one editor or another would write it."""
    encoding = chance.choice(_ENCODINGS)
    text = text.replace("\n", chance.choice(["\n", "\n", "\r\n", "\r"]))
    return text.encode(encoding, "replace" if encoding == "cp1252" else "surrogatepass")

"""Short ways to play a gadget and to look at it."""

from itertools import pairwise
from statistics import fmean

from support.reading import find

THREE_MATCH = "dice 1 1 2 2 3 3 3 4 5 6"
"""For a pool of ten: a sum of 30, and three dice lost."""


def play(gadget, script):
    for line in script.split(";"):
        gadget.send(line)


def each(gadget, key):
    """One value of every player's, in seat order."""
    return [player[key] for player in gadget.state()["players"]]


def group(gadget, index=0):
    return gadget.state()["groups"][index]


def watch_candles(gadget, seconds):
    """Each candle's duty, every 20 ms."""
    frames = []
    for _ in range(round(seconds * 50)):
        gadget.wait(0.02)
        frames.append(gadget.candles())
    return list(zip(*frames, strict=True))


def flicker(duties):
    """How far the duty moves in a frame, for its mean."""
    return fmean(abs(later - earlier) for earlier, later in pairwise(duties)) / fmean(duties)


def choose(gadget, *answers, pod=True):
    """Opens the Keeper's menu and works through it by reading the screen, as a person would."""
    gadget.tap("knob")
    answer(gadget, *answers, pod=pod)


def answer(gadget, *answers, pod=True):
    """Each is the label to pick, or how far to turn a dial."""
    for given in answers:
        if isinstance(given, int):
            gadget.turn(given)
        else:
            turn_to(gadget, given, pod=pod)
        gadget.tap("knob")


def turn_to(gadget, label, *, pod=True):
    for _ in range(40):
        if label_under_cursor(gadget.screen(pod=pod), label):
            return
        gadget.turn(1)
    raise AssertionError(f"the menu has no {label!r}")


def label_under_cursor(picture, label):
    return any(picture.getpixel((0, y)) and y > 12 for _, y in find(picture, label, margin=1))

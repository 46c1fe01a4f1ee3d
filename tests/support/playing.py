"""Short ways to play a gadget and to look at it."""

from rushlight.device.testing import Candlelight, menus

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
    return [candle.duties for candle in gadget.watch_candles(seconds)]


def flicker(duties):
    return Candlelight(duties).flicker


def choose(gadget, *answers, pod=True):
    gadget.tap("knob")
    answer(gadget, *answers, pod=pod)


def answer(gadget, *answers, pod=True):
    """Goes on with a menu that is already open."""
    menus.answer(gadget, answers, pod=pod)


def turn_to(gadget, label, *, pod=True):
    menus.turn_to(gadget, label, pod=pod)

"""A four-hour evening on the virtual clock, through the pins."""

import time
from random import Random

from benchmarks.figures import Figure
from rushlight.device.testing import Gadget

HOURS = 4


def play_an_evening(gadget, times=1):
    """Fifty pool rolls, thirty Insanity or Success rolls and fifty Ticks, by four players, `times` over."""
    chance = Random(0)
    for seat in range(1, 5):
        gadget.hold(f"seat{seat}")
    for _ in range(times):
        turns = ["key1", "key2"] * 20 + ["key3"] * 10 + ["green"] * 10 + ["key4"] * 20 + ["tick"] * 50
        for turn in chance.sample(turns, len(turns)):
            player = chance.choice(gadget.state()["players"])
            gadget.tap(turn)
            if turn != "tick":
                gadget.tap(f"seat{player['seat']}")
            gadget.wait(HOURS * 3600 / len(turns))
            _keep_it_playable(gadget)


def _keep_it_playable(gadget):
    state = gadget.state()
    for player in state["players"]:
        for _ in player["owes"]:
            gadget.tap(f"seat{player['seat']}")
        for pool in ("nerve", "stamina", "luck"):
            if player[pool] < 3:
                gadget.send(f"set {player['name']} {pool} 10")
        if player["insanity"] > 3:
            gadget.send(f"set {player['name']} insanity 1")
    if state["groups"][0]["countdown"] == 0:
        gadget.hold("danger")
        gadget.tap("danger")


def figures():
    start = time.perf_counter()
    with Gadget(seed=1) as gadget:
        play_an_evening(gadget)
        ours = time.perf_counter() - start
        for _ in range(60 * 50):
            gadget.wait(0.02)
            gadget.candles()
    every_frame = (time.perf_counter() - start - ours) * 60 * HOURS
    baseline = f"{every_frame:.0f} s with every frame computed, from one minute of them"
    return [Figure("A four-hour evening on the virtual clock", f"{ours:.2f} s", baseline, "2 s", ours < 2)]

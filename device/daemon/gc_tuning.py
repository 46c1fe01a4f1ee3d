"""Tunes Python for a process that is the gadget and nothing else."""

import gc
import sys

_THREAD_TURN_SECONDS = 0.0003
"""Python's own 5 ms would let a redraw of the pod or the page make a flame or a result that late."""


def begin_loading() -> None:
    """Loading makes little garbage, and looking for it takes a tenth of the start."""
    gc.disable()


def begin_playing() -> None:
    # What is loaded stays for good, so no pause in play is spent on going through it.
    gc.freeze()
    gc.enable()
    sys.setswitchinterval(_THREAD_TURN_SECONDS)

"""The exact odds of a task, cold, beside icepool's.

Each figure is the CPU time of one call in a new process, after its imports; the best of a few is kept.
"""

import math
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from multiprocessing import get_context

import icepool

from benchmarks.figures import Figure, ms
from rushlight.rules import Settings
from rushlight.rules.odds.pools import task_chance

_CASES = [(10, 50, 10), (20, 500, 5)]
_RUNS = 5


def figures():
    for dice, difficulty, times in _CASES:
        (ours, chance), (theirs, expected) = (_cold(way, dice, difficulty) for way in (_ours, _icepools))
        assert math.isclose(chance, expected, rel_tol=1e-12), (chance, expected)
        yield Figure(
            f"Exact odds of a task, cold: {dice} dice and {difficulty}",
            f"{ms(ours)}: {theirs / ours:.0f} times faster",
            ms(theirs),
            f"{times} times faster",
            theirs / ours >= times,
        )


def _ours(dice, difficulty):
    return task_chance(dice, difficulty, Settings())


def _icepools(dice, difficulty):
    finished, failed = (difficulty, 0), (0, 0)

    def outcome(progress, left):
        return finished if progress >= difficulty else (progress, left) if left else failed

    @cache
    def roll(progress, left):
        if not left:
            return progress, left
        return _transitions(left).map(lambda total, after: outcome(progress + total, after), star=True)

    # No task lasts longer: any roll that leaves dice in the pool adds at least 2.
    end = icepool.Die([(0, dice)]).map(roll, star=True, repeat=difficulty // 2 + 1)
    return float(end.probability(finished))


class _SumAndLargestSet(icepool.MultisetEvaluator):
    def next_state(self, state, order, face, count):
        total, largest = state or (0, 0)
        return total + face * count, max(largest, count if count > 1 else 0)


_SUM_AND_LARGEST_SET = _SumAndLargestSet()


@cache
def _transitions(dice):
    """The sum and the dice left."""
    if dice == 1:
        return icepool.d6.map(lambda face: (face, int(face > 1)))
    return _SUM_AND_LARGEST_SET(icepool.d6.pool(dice)).map(
        lambda total, lost: (total, 2 if dice - lost == 1 else dice - lost), star=True
    )


def _cold(way, dice, difficulty):
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as processes:
        return min(processes.submit(_timed, way, dice, difficulty).result() for _ in range(_RUNS))


def _timed(way, dice, difficulty):
    start = time.process_time()
    chance = way(dice, difficulty)
    return time.process_time() - start, chance

"""Where the dice get their faces."""

from collections import deque
from collections.abc import Callable
from random import Random, SystemRandom

from rushlight.rules.state.dice import Dice


class Die:
    """A fair die, into which a test can load its next faces."""

    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self.loaded: deque[int] = deque()
        self.before_each_roll: Callable[[], object] = lambda: None

    def __call__(self) -> int:
        self.before_each_roll()
        # randint throws away the bit patterns that don't map evenly, so there is no modulo bias.
        return self.loaded.popleft() if self.loaded else self._chance.randint(1, 6)


class DiceCup:
    """Draws on the operating system's generator; or, given a seed, on an unrelated stream for each die."""

    def __init__(self, seed: int | None = None) -> None:
        self.public, self.secret, dread = (
            Die(SystemRandom() if seed is None else Random(f"{stream} {seed}"))
            for stream in ("public", "secret", "dread")
        )
        self.dice = Dice(public=self.public, secret=self.secret, dread=dread)

    @property
    def loaded(self) -> int:
        return len(self.public.loaded) + len(self.secret.loaded)

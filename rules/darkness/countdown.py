"""The Keeper's secret pool."""

from rushlight.rules.core import Event, Ruling
from rushlight.rules.darkness.dread import next_dread, wobble
from rushlight.rules.darkness.erosion import eroded
from rushlight.rules.darkness.party import whose
from rushlight.rules.dice import Faces, roll, spell
from rushlight.rules.frozen import frozen
from rushlight.rules.table import Countdown, Table


@frozen
class CountdownRolled(Event, stored_as="countdown-rolled"):
    group: int
    faces: Faces
    left: int
    bias: int
    dread: int

    def _apply(self, table: Table) -> Table:
        rolls = table.groups[self.group].countdown.rolls + 1
        return table.with_countdown(self.group, Countdown(self.left, rolls, self.bias, self.dread))

    def _tell(self, table: Table) -> str:
        if not self.faces:
            return f"The Countdown waits at 0{whose(table, self.group)}"
        return f"The Countdown rolls {spell(self.faces)}, and stands at {self.left}{whose(table, self.group)}"


@frozen
class CountdownRefilled(Event, stored_as="countdown-refilled"):
    group: int
    dice: int

    def _apply(self, table: Table) -> Table:
        return table.with_countdown(self.group, Countdown(self.dice))

    def _tell(self, table: Table) -> str:
        return f"The Countdown is back at {self.dice}"


def roll_countdown(ruling: Ruling, group: int) -> CountdownRolled:
    settings, countdown = ruling.table.settings, ruling.table.groups[group].countdown
    faces = roll(ruling.dice.secret, countdown.dice)
    left = len(faces) - len(eroded(faces, settings.erosion))
    bias = countdown.bias if countdown.rolls else wobble(ruling.dice.dread)
    dread = next_dread(
        countdown.dread,
        dice=left,
        size=settings.countdown_dice,
        rolls=countdown.rolls + 1,
        noise=bias + wobble(ruling.dice.dread),
    )
    rolled = CountdownRolled(group, faces, left, bias, dread)
    ruling.record(rolled)
    return rolled

"""The Keeper overrules a value by hand. Nobody owes a roll for it."""

from dataclasses import replace

from rushlight.rules.core import Command, Event, PublicEvent, Ruling
from rushlight.rules.darkness.party import ForGroups
from rushlight.rules.frozen import frozen
from rushlight.rules.player import INCURABLE, Pool
from rushlight.rules.refusal import require_between
from rushlight.rules.table import Table


@frozen
class PoolCorrected(PublicEvent, stored_as="pool-corrected"):
    seat: int
    pool: Pool
    dice: int

    def _apply(self, table: Table) -> Table:
        return table.with_player(table.player(self.seat).with_pool(self.pool, self.dice))

    def _tell(self, table: Table) -> str:
        return f"{table.player(self.seat).name} has {self.pool.title()} {self.dice}"


@frozen
class CorrectPool(Command):
    seat: int
    pool: Pool
    dice: int

    def _decide(self, ruling: Ruling) -> None:
        require_between(self.pool.title(), self.dice, 0, ruling.table.settings.pool_dice)
        ruling.record(PoolCorrected(self.seat, self.pool, self.dice))


@frozen
class InsanityCorrected(PublicEvent, stored_as="insanity-corrected"):
    seat: int
    insanity: int
    may_suppress: bool = False
    """On an earlier evening, it was high enough for that."""

    def _apply(self, table: Table) -> Table:
        player = table.player(self.seat).with_insanity(self.insanity)
        return table.with_player(replace(player, may_suppress=player.may_suppress or self.may_suppress))

    def _tell(self, table: Table) -> str:
        return f"{table.player(self.seat).name} has {table.settings.track} {self.insanity}"


@frozen
class CorrectInsanity(Command):
    seat: int
    insanity: int

    def _decide(self, ruling: Ruling) -> None:
        require_between(ruling.table.settings.track, self.insanity, 1, INCURABLE)
        ruling.record(InsanityCorrected(self.seat, self.insanity))


@frozen
class CountdownCorrected(Event, stored_as="countdown-corrected"):
    group: int
    dice: int

    def _apply(self, table: Table) -> Table:
        countdown = replace(table.groups[self.group].countdown, dice=self.dice)
        return table.with_countdown(self.group, countdown)

    def _tell(self, table: Table) -> str:
        return f"The Countdown is {self.dice}"


@frozen
class CorrectCountdown(ForGroups):
    """Dread stays as it is until the next roll, so the candles don't betray the correction."""

    dice: int

    def _decide(self, ruling: Ruling) -> None:
        require_between("The Countdown", self.dice, 0, ruling.table.settings.countdown_dice)
        for group in self._groups(ruling.table):
            ruling.record(CountdownCorrected(group, self.dice))

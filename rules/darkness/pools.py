"""Rolling Nerve, Stamina and Luck, and the panic that spreads when Nerve runs out."""

from dataclasses import KW_ONLY, dataclass

from rushlight.rules.core import Move, PublicEvent, Ruling
from rushlight.rules.darkness.erosion import eroded
from rushlight.rules.debts import RollOwed, owe_if_risk_triggers
from rushlight.rules.dice import Faces, roll, spell
from rushlight.rules.guards import free_to_roll, require_game, require_insanity_die
from rushlight.rules.player import Debt, Player, Pool
from rushlight.rules.refusal import Refusal
from rushlight.rules.settings import Game
from rushlight.rules.table import Table


@dataclass(frozen=True)
class PoolRolled(PublicEvent, stored_as="pool-rolled"):
    seat: int
    pool: Pool
    faces: Faces
    risk: int | None
    lost: Faces
    panic: bool = False

    @property
    def total(self) -> int:
        return sum(self.faces) + (self.risk or 0)

    @property
    def before(self) -> int:
        return len(self.faces)

    @property
    def after(self) -> int:
        return len(self.faces) - len(self.lost)

    def _apply(self, table: Table) -> Table:
        player = table.player(self.seat)
        if self.panic:
            player = player.having_paid(Debt.PANIC)
        return table.with_player(player.with_pool(self.pool, self.after))

    def _tell(self, table: Table) -> str:
        name, dice = table.player(self.seat).name, spell(self.faces, self.risk)
        rolled = f"for panic: {dice}" if self.panic else f"{self.pool.title()}: {dice} = {self.total}"
        return f"{name} rolls {rolled}, and has {self.after} of {self.before} dice left"


@dataclass(frozen=True)
class RollPool(Move):
    """Roll a whole pool, with the Insanity die if `risk`."""

    seat: int
    pool: Pool
    _: KW_ONLY
    risk: bool = False

    def _decide(self, ruling: Ruling) -> None:
        table, pool = ruling.table, Pool(self.pool)
        require_game(table, Game.DARKNESS, "pools")
        player = free_to_roll(table, self.seat)
        if not player.dice_in(pool):
            raise Refusal(f"{player.name} has no {pool.title()} left", "rest to win a die back")
        if self.risk:
            if table.game is not Game.BOTH or not table.settings.insanity_die_in_pools:
                raise Refusal("Pools take no Insanity die at this table", "roll without it")
            require_insanity_die(player)
        _roll_pool(ruling, player, pool, risk=self.risk)


@dataclass(frozen=True)
class RollPanic(Move):
    """Pay a panic roll: Nerve erodes, and the sum counts for nothing."""

    seat: int

    def _decide(self, ruling: Ruling) -> None:
        player = ruling.table.player(self.seat)
        if Debt.PANIC not in player.owes:
            raise Refusal(f"{player.name} owes no panic roll", "roll Nerve instead")
        _roll_pool(ruling, player, Pool.NERVE, panic=True)


def _roll_pool(
    ruling: Ruling, player: Player, pool: Pool, *, risk: bool = False, panic: bool = False
) -> None:
    faces = roll(ruling.dice.public, player.dice_in(pool))
    risk_face = ruling.dice.public() if risk else None
    rolled = PoolRolled(
        player.seat, pool, faces, risk_face, eroded(faces, ruling.table.settings.erosion), panic
    )
    ruling.record(rolled)
    owe_if_risk_triggers(ruling, player.seat, risk_face, faces)
    if pool is Pool.NERVE and rolled.after == 0:
        _break_down(ruling, player)


def _break_down(ruling: Ruling, player: Player) -> None:
    table = ruling.table
    if table.game is Game.BOTH and table.settings.empty_nerve_costs_insanity and not player.incurable:
        ruling.record(RollOwed(player.seat, Debt.INSANITY))
    for seat in table.groups[table.group_index(player.seat)].seats:
        if table.player(seat).nerve:
            ruling.record(RollOwed(seat, Debt.PANIC))

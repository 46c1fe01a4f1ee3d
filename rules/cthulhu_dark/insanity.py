"""Insanity rises by Insanity rolls, and falls by suppressing knowledge."""

from dataclasses import dataclass

from rushlight.rules.core import Move, PublicEvent, Ruling
from rushlight.rules.guards import free_to_roll, require_game
from rushlight.rules.player import SUPPRESSION_OPENS_AT, Debt, Player
from rushlight.rules.refusal import Refusal
from rushlight.rules.settings import Game
from rushlight.rules.table import Table


@dataclass(frozen=True)
class InsanityRolled(PublicEvent, stored_as="insanity-rolled"):
    seat: int
    face: int
    before: int
    after: int

    def _apply(self, table: Table) -> Table:
        player = table.player(self.seat).having_paid(Debt.INSANITY)
        return table.with_player(player.with_insanity(self.after))

    def _tell(self, table: Table) -> str:
        outcome = "loses control" if self.after > self.before else "holds together"
        return f"{table.player(self.seat).name} rolls {self.face} and {outcome}: Insanity {self.after}"


@dataclass(frozen=True)
class RollInsanity(Move):
    """An Insanity roll. It pays one that is owed, whatever the game has become since."""

    seat: int

    def _decide(self, ruling: Ruling) -> None:
        player = ruling.table.player(self.seat)
        if Debt.INSANITY not in player.owes:
            _require_a_mind_to_roll(ruling.table, player)
        face = ruling.dice.public()
        after = player.insanity + 1 if face > player.insanity else player.insanity
        ruling.record(InsanityRolled(self.seat, face, player.insanity, after))


@dataclass(frozen=True)
class KnowledgeSuppressed(PublicEvent, stored_as="knowledge-suppressed"):
    seat: int
    face: int
    before: int
    after: int

    def _apply(self, table: Table) -> Table:
        return table.with_player(table.player(self.seat).with_insanity(self.after))

    def _tell(self, table: Table) -> str:
        return f"{table.player(self.seat).name} suppresses with {self.face}: Insanity {self.after}"


@dataclass(frozen=True)
class Suppress(Move):
    seat: int

    def _decide(self, ruling: Ruling) -> None:
        player = ruling.table.player(self.seat)
        _require_a_mind_to_roll(ruling.table, player)
        if not player.may_suppress:
            raise Refusal(
                f"{player.name} cannot suppress yet", f"reach Insanity {SUPPRESSION_OPENS_AT} first"
            )
        face = ruling.dice.public()
        after = player.insanity - 1 if face < player.insanity else player.insanity
        ruling.record(KnowledgeSuppressed(self.seat, face, player.insanity, after))


def _require_a_mind_to_roll(table: Table, player: Player) -> None:
    require_game(table, Game.CTHULHU_DARK, "Insanity")
    free_to_roll(table, player.seat)
    if player.incurable:
        raise Refusal(f"{player.name} is incurably mad", "play on, or take a new character")

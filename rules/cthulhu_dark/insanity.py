"""Insanity rises by Insanity rolls, and falls by suppressing knowledge."""

from dataclasses import replace

from rushlight.rules.core import Command, Move, PublicEvent, Ruling
from rushlight.rules.debts import RollOwed
from rushlight.rules.frozen import frozen
from rushlight.rules.guards import free_to_roll, in_the_game, require_game
from rushlight.rules.player import SUPPRESSION_OPENS_AT, Debt, Player
from rushlight.rules.refusal import Refusal
from rushlight.rules.settings import Game
from rushlight.rules.table import Table


@frozen
class InsanityRolled(PublicEvent, stored_as="insanity-rolled"):
    seat: int
    face: int
    before: int
    after: int

    def _apply(self, table: Table) -> Table:
        player = table.player(self.seat).having_paid(Debt.INSANITY)
        if action := table.board.action_of(self.seat):
            table = replace(table, board=table.board.with_action(replace(action, shaken=True)))
        return table.with_player(player.with_insanity(self.after))

    def _tell(self, table: Table) -> str:
        outcome = "loses control" if self.after > self.before else "holds together"
        name = table.player(self.seat).name
        return f"{name} rolls {self.face} and {outcome}: {table.settings.track} {self.after}"


@frozen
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


@frozen
class KnowledgeSuppressed(PublicEvent, stored_as="knowledge-suppressed"):
    seat: int
    face: int
    before: int
    after: int

    def _apply(self, table: Table) -> Table:
        return table.with_player(table.player(self.seat).with_insanity(self.after))

    def _tell(self, table: Table) -> str:
        name = table.player(self.seat).name
        return f"{name} suppresses with {self.face}: {table.settings.track} {self.after}"


@frozen
class Suppress(Move):
    seat: int

    def _decide(self, ruling: Ruling) -> None:
        player = ruling.table.player(self.seat)
        _require_a_mind_to_roll(ruling.table, player)
        if not player.may_suppress:
            raise Refusal(
                f"{player.name} cannot suppress yet",
                f"reach {ruling.table.settings.track} {SUPPRESSION_OPENS_AT} first",
            )
        face = ruling.dice.public()
        after = player.insanity - 1 if face < player.insanity else player.insanity
        ruling.record(KnowledgeSuppressed(self.seat, face, player.insanity, after))


@frozen
class CallInsanity(Command):
    """The Keeper calls for Insanity rolls, which these players then owe. No seats means all who can."""

    seats: tuple[int, ...] = ()

    def _decide(self, ruling: Ruling) -> None:
        table = ruling.table
        require_game(table, Game.CTHULHU_DARK, table.settings.track)
        able = [player.seat for player in table.players if not (player.incurable or player.out_of_the_game)]
        for seat in dict.fromkeys(self.seats or able):
            _require_a_mind(in_the_game(table, seat))
            ruling.record(RollOwed(seat, Debt.INSANITY))


def _require_a_mind_to_roll(table: Table, player: Player) -> None:
    require_game(table, Game.CTHULHU_DARK, table.settings.track)
    _require_a_mind(free_to_roll(table, player.seat))


def _require_a_mind(player: Player) -> None:
    if player.incurable:
        raise Refusal(f"{player.name} is incurably mad", "play on, or take a new character")

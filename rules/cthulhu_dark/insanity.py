"""Insanity rises by Insanity rolls, and falls by suppressing knowledge."""

from dataclasses import dataclass, replace

from rushlight.rules.debts import RollOwed
from rushlight.rules.engine import Command, Move, PublicEvent, Ruling
from rushlight.rules.guards import free_to_roll, in_the_game, require_game
from rushlight.rules.state.player import INCURABLE, SUPPRESSION_OPENS_AT, Debt, Player
from rushlight.rules.state.refusal import Refusal, require_between
from rushlight.rules.state.settings import Game
from rushlight.rules.state.table import Table


@dataclass(frozen=True)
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
        name = table.player(self.seat).name
        return f"{name} suppresses with {self.face}: {table.settings.track} {self.after}"


@dataclass(frozen=True)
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


@dataclass(frozen=True)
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


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class CorrectInsanity(Command):
    seat: int
    insanity: int

    def _decide(self, ruling: Ruling) -> None:
        require_between(ruling.table.settings.track, self.insanity, 1, INCURABLE)
        ruling.record(InsanityCorrected(self.seat, self.insanity))


@dataclass(frozen=True)
class PlayedOnMad(PublicEvent, stored_as="played-on-mad"):
    seat: int

    def _apply(self, table: Table) -> Table:
        return table.with_player(replace(table.player(self.seat), plays_on_mad=True))

    def _tell(self, table: Table) -> str:
        return f"{table.player(self.seat).name} plays on, mad"


@dataclass(frozen=True)
class PlayOnMad(Command):
    seat: int

    def _decide(self, ruling: Ruling) -> None:
        player = ruling.table.player(self.seat)
        if not player.in_last_scene:
            raise Refusal(
                f"This is not {player.name}'s last scene",
                f"that comes at {ruling.table.settings.track} {INCURABLE}",
            )
        ruling.record(PlayedOnMad(self.seat))

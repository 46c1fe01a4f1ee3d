"""What follows a character's last scene at Insanity 6."""

from dataclasses import replace

from rushlight.rules.core import Command, PublicEvent, Ruling
from rushlight.rules.frozen import frozen
from rushlight.rules.names import checked_name
from rushlight.rules.player import INCURABLE, new_character
from rushlight.rules.refusal import Refusal
from rushlight.rules.story.casting import cast, next_spare_name
from rushlight.rules.table import Table


@frozen
class PlayedOnMad(PublicEvent, stored_as="played-on-mad"):
    seat: int

    def _apply(self, table: Table) -> Table:
        return table.with_player(replace(table.player(self.seat), plays_on_mad=True))

    def _tell(self, table: Table) -> str:
        return f"{table.player(self.seat).name} plays on, mad"


@frozen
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


@frozen
class CharacterReplaced(PublicEvent, stored_as="character-replaced"):
    seat: int
    name: str
    pool_dice: int

    def _apply(self, table: Table) -> Table:
        table = table.with_player(new_character(self.seat, self.name, self.pool_dice))
        return replace(table, board=table.board.without(self.seat))

    def _tell(self, table: Table) -> str:
        return f"{table.player(self.seat).name} takes a new character"


@frozen
class Retire(Command):
    """The character is gone, and the player takes a new one: the scenario's next, if it has a spare."""

    seat: int
    name: str | None = None

    def _decide(self, ruling: Ruling) -> None:
        player = ruling.table.player(self.seat)
        others = (other.name for other in ruling.table.players if other is not player)
        name = (
            next_spare_name(ruling.table) or player.name
            if self.name is None
            else checked_name(self.name, others)
        )
        ruling.record(CharacterReplaced(self.seat, name, ruling.table.settings.pool_dice))
        cast(ruling, self.seat)

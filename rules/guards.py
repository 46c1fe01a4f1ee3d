"""The checks that many commands share."""

from rushlight.rules.player import Debt, Player
from rushlight.rules.refusal import Refusal
from rushlight.rules.settings import Game
from rushlight.rules.table import Table

_OWED = {Debt.INSANITY: "an Insanity roll", Debt.PANIC: "a panic roll"}


def require_a_game(table: Table) -> None:
    if table.game is None:
        raise Refusal("No game is picked", "pick one first")


def require_game(table: Table, game: Game, what: str) -> None:
    require_a_game(table)
    if not table.plays(game):
        raise Refusal(f"This game has no {what}", f"switch to {game.full_name} or both")


def free_to_roll(table: Table, seat: int) -> Player:
    """The player in `seat`, unless something has to happen before they roll."""
    player = table.player(seat)
    if player.next_debt:
        raise Refusal(f"{player.name} owes {_OWED[player.next_debt]}", "make it first, or waive it")
    if player.in_last_scene:
        raise Refusal(f"This is {player.name}'s last scene", "play it out, then choose what follows")
    return player


def require_insanity_die(player: Player) -> None:
    if player.incurable:
        raise Refusal(f"{player.name} is mad and has no Insanity die", "roll without it")

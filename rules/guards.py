"""The checks that many commands share."""

from rushlight.rules.state.injury import Injury
from rushlight.rules.state.player import Debt, Player
from rushlight.rules.state.refusal import Refusal, require_between
from rushlight.rules.state.settings import Game
from rushlight.rules.state.table import Table


def roll_called(debt: Debt, table: Table) -> str:
    return "a panic roll" if debt is Debt.PANIC else f"an {table.settings.track} roll"


def require_a_game(table: Table) -> None:
    if table.game is None:
        raise Refusal("No game is picked", "pick one first")


def require_game(table: Table, game: Game, what: str) -> None:
    require_a_game(table)
    if not table.plays(game):
        raise Refusal(f"This game has no {what}", f"switch to {game.full_name} or both")


def in_the_game(table: Table, seat: int) -> Player:
    player = table.player(seat)
    if player.out_of_the_game:
        raise Refusal(f"{player.name} is out of the game", "take a new character")
    return player


def free_to_roll(table: Table, seat: int) -> Player:
    """The player in `seat`, unless something has to happen before they roll."""
    player = in_the_game(table, seat)
    if player.next_debt:
        raise Refusal(
            f"{player.name} owes {roll_called(player.next_debt, table)}", "make it first, or waive it"
        )
    if player.in_last_scene:
        raise Refusal(f"This is {player.name}'s last scene", "play it out, then choose what follows")
    return player


def require_insanity_die(table: Table, player: Player) -> None:
    if player.incurable:
        raise Refusal(f"{player.name} is mad and has no {table.settings.track} die", "roll without it")


def injury_of(player: Player, number: int) -> Injury:
    """A player's injuries are counted from 1, in the order that they came."""
    if not player.injuries:
        raise Refusal(f"{player.name} has no injuries", "name somebody who has")
    require_between(f"The number of {player.name}'s injury", number, 1, len(player.injuries))
    return player.injuries[number - 1]

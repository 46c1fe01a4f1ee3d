"""The menu for overruling a value."""

from collections.abc import Callable, Iterator
from functools import partial

from rushlight.device.inputs.pod.menus.common_questions import which_group
from rushlight.device.inputs.pod.menus.questions import Entry, Flow, Outcome, branch, dial
from rushlight.device.outputs.screens.drawing.names import name_of
from rushlight.rules.cthulhu_dark.insanity import CorrectInsanity
from rushlight.rules.darkness.countdown import CorrectCountdown
from rushlight.rules.darkness.harm import CorrectInjury
from rushlight.rules.darkness.lights import CorrectLight
from rushlight.rules.darkness.pools import CorrectPool
from rushlight.rules.darkness.tasks import CorrectDifficulty, CorrectProgress
from rushlight.rules.engine import Command
from rushlight.rules.state.injury import WORST_SEVERITY
from rushlight.rules.state.player import INCURABLE, Player, Pool
from rushlight.rules.state.settings import HARDEST, Game
from rushlight.rules.views.keeper import KeeperView
from rushlight.rules.views.public import PublicView


def entries(view: PublicView, secrets: KeeperView | None) -> Iterator[Entry]:
    for player in view.players:
        yield name_of(player), branch(f"CORRECT {name_of(player)}", _sheet(view, player))
    if not view.plays(Game.DARKNESS):
        return
    if secrets:
        yield "The Countdown", _countdown(secrets)
    if view.task:
        yield _value("Difficulty", view.task.difficulty, 1, HARDEST, CorrectDifficulty)
    for light in view.lights:
        yield _value(light.name, light.left, 0, light.lifespan, partial(CorrectLight, light.name))


def _sheet(view: PublicView, player: Player) -> Iterator[Entry]:
    seat, settings = player.seat, view.settings
    if view.plays(Game.CTHULHU_DARK):
        yield _value(settings.track, player.insanity, 1, INCURABLE, partial(CorrectInsanity, seat))
    if not view.plays(Game.DARKNESS):
        return
    for pool in Pool:
        yield _value(
            pool.title(), player.dice_in(pool), 0, settings.pool_dice, partial(CorrectPool, seat, pool)
        )
    if view.task:
        yield _value("Progress", player.progress, 0, HARDEST, partial(CorrectProgress, seat))
    for number, injury in enumerate(player.injuries, 1):
        yield _value(
            f"Injury {number}", injury.severity, 0, WORST_SEVERITY, partial(CorrectInjury, seat, number)
        )
    yield (
        "Add an injury",
        _dial("Injury", 10, 1, WORST_SEVERITY, partial(CorrectInjury, seat, len(player.injuries) + 1)),
    )


def _value(label: str, now: int, lowest: int, highest: int, command: Callable[[int], Command]) -> Entry:
    return f"{label}: {now}", _dial(label, now, lowest, highest, command)


def _dial(
    label: str, now: int, lowest: int, highest: int, command: Callable[[int], Command]
) -> Flow[Outcome]:
    return command((yield from dial(label.upper(), lowest, highest, now)))


def _countdown(secrets: KeeperView) -> Flow[Outcome]:
    seat = yield from which_group(secrets.public, "WHOSE COUNTDOWN?", or_all=False)
    now = next(group.countdown.dice for group in secrets.groups if seat is None or seat in group.seats)
    size = secrets.public.settings.countdown_dice
    return (yield from _dial("Countdown", now, 0, size, partial(CorrectCountdown, seat=seat)))

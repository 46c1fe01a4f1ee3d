"""Dialling tasks and harm, with each player's chance in view."""

from collections.abc import Iterator
from functools import partial

from rushlight.device.inputs.pod.menus.common_questions import aim_field, by_name, by_word
from rushlight.device.inputs.pod.menus.questions import (
    Entry,
    Flow,
    Outcome,
    choose,
    choose_if_several,
    dial,
    form,
)
from rushlight.device.outputs.screens.cards.dials import HarmDial, TaskDial
from rushlight.rules.darkness.harm import Harm, MarkInjury
from rushlight.rules.darkness.tasks import SetTask
from rushlight.rules.odds.pools import harm_odds, task_chance
from rushlight.rules.state.injury import WORST_SEVERITY, Band
from rushlight.rules.state.light import Aim
from rushlight.rules.state.player import Pool
from rushlight.rules.state.scenario import Scenario
from rushlight.rules.state.settings import HARDEST, MOST_SEATS
from rushlight.rules.views.public import PublicView

_STEP = 5
_USUAL_TASK = 30
_USUAL_HARM = 15
_KINDS = {"A chase": Pool.STAMINA, "Hide-and-seek": Pool.NERVE, "Confrontation": Pool.LUCK}


def quick_task(view: PublicView) -> Flow[Outcome]:
    return SetTask((yield from _difficulty(view, list(Pool))))


def task_entries(view: PublicView, scenario: Scenario) -> Iterator[Entry]:
    yield from ((task.name, SetTask(task.difficulty, task.pool)) for task in scenario.tasks)
    for label, pool in [*_KINDS.items(), *by_word(Pool)]:
        yield label, _task(view, pool)


def harm(view: PublicView) -> Flow[Outcome]:
    def card(severity: int) -> HarmDial:
        unhurt = [
            float(harm_odds(player.luck, severity, view.settings)[Band.NONE]) for player in view.players
        ]
        return HarmDial(severity, view.players, unhurt)

    severity = yield from dial("HARM", _STEP, WORST_SEVERITY, _USUAL_HARM, _STEP, card)
    victims = [(name, (seat,)) for name, seat in by_name(view.players)]
    return Harm(severity, (yield from choose(f"HARM {severity} TO", [*victims, ("Everyone", ())])))


def injuries(view: PublicView) -> Flow[Outcome]:
    hurt = by_name(player for player in view.players if player.injuries)
    player = view.player((yield from choose_if_several("WHOSE INJURY?", hurt)))
    number = yield from choose_if_several(
        "WHICH INJURY?", [(str(injury), number) for number, injury in enumerate(player.injuries, 1)]
    )
    injury, mark = player.injuries[number - 1], partial(MarkInjury, player.seat, number)
    changes = [
        ("It is local" if injury.general else "It is general", mark(general=not injury.general)),
        ("Treatment undone" if injury.treated else "It is treated", mark(treated=not injury.treated)),
    ]
    return (yield from choose(f"INJURY OF {injury.severity}", changes))


def _task(view: PublicView, pool: Pool) -> Flow[Outcome]:
    difficulty = yield from _difficulty(view, [pool])
    crowd = partial(dial, "HOW MANY CROWD IN?", 1, MOST_SEATS, len(view.players))
    details = yield from form(
        f"TASK {difficulty}", "Begin", [("crowd", "Crowding", crowd), aim_field(Aim.SEEING, Aim.HIDING)]
    )
    return SetTask(difficulty, pool, **details)


def _difficulty(view: PublicView, pools: list[Pool]) -> Flow[int]:
    def card(difficulty: int) -> TaskDial:
        chances = {
            pool: [task_chance(player.dice_in(pool), difficulty, view.settings) for player in view.players]
            for pool in pools
        }
        return TaskDial(difficulty, view.players, chances)

    return dial("TASK", _STEP, HARDEST, _USUAL_TASK, _STEP, card)

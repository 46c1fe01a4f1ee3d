"""The menu for groups, and the questions that a split party adds to the pod's keys."""

from collections.abc import Callable, Iterator

from rushlight.device.inputs.pod.menus.common_questions import by_name, groups_by_name, which_group
from rushlight.device.inputs.pod.menus.questions import Entry, Flow, Outcome, tick_boxes
from rushlight.rules.darkness.party import Merge, Split
from rushlight.rules.darkness.ticks import Rest, SetDanger, Tick
from rushlight.rules.engine import Command
from rushlight.rules.views.public import PublicView


def entries(view: PublicView) -> Iterator[Entry]:
    if any(len(group.seats) > 1 for group in view.groups):
        yield "Split up", _split(view)
    if len(view.groups) > 2:
        yield "Some groups meet", _some_meet(view)
    if len(view.groups) > 1:
        yield "One group's Tick", for_group(view, "WHOSE TICK?", Tick)
    yield "Rest, but not all", _partial_rest(view)


def for_group(view: PublicView, title: str, command: Callable[..., Command]) -> Flow[Outcome]:
    return command(seat=(yield from which_group(view, title)))


def toggle_danger(view: PublicView) -> Flow[Outcome]:
    seat = yield from which_group(view, "WHOSE DANGER?")
    groups = view.groups if seat is None else [view.group_of(seat)]
    return SetDanger(not any(group.danger for group in groups), seat=seat)


def _split(view: PublicView) -> Flow[Outcome]:
    seats = yield from tick_boxes("WHO GOES OFF?", by_name(view.players))
    return Split(seats) if seats else None


def _some_meet(view: PublicView) -> Flow[Outcome]:
    seats = yield from tick_boxes("WHO MEETS?", groups_by_name(view))
    return Merge(seats) if seats else None


def _partial_rest(view: PublicView) -> Flow[Outcome]:
    seat = yield from which_group(view, "WHO RESTS?")
    return Rest(seat=seat, without=(yield from tick_boxes("WHO IS BUSY?", by_name(view.players))))

"""The menu for seats and characters."""

from collections.abc import Callable, Iterator, Sequence

from rushlight.device.inputs.pod.menus.common_questions import who
from rushlight.device.inputs.pod.menus.questions import Entry, Flow, Outcome, branch, choose
from rushlight.device.outputs.screens.drawing.names import name_of
from rushlight.rules.engine import Command
from rushlight.rules.players.seating import ChangeSeat, Leave, Retire, SitDown
from rushlight.rules.views.public import PublicView


def entries(view: PublicView, names: Sequence[str]) -> Iterator[Entry]:
    seats = range(1, view.settings.seats + 1)
    if free := [seat for seat in seats if not view.is_taken(seat)]:
        yield (
            "Someone joins",
            branch("WHICH SEAT?", [(f"Seat {seat}", SitDown(seat, names[seat - 1])) for seat in free]),
        )
    if view.players:
        yield "New character", _for_someone(view, Retire)
        yield "Change seats", _change_seats(view, seats)
        yield "Someone leaves", _for_someone(view, Leave)


def _for_someone(view: PublicView, command: Callable[[int], Command]) -> Flow[Outcome]:
    return command((yield from who(view)).seat)


def _change_seats(view: PublicView, seats: range) -> Flow[Outcome]:
    mover = yield from who(view)
    labels = [
        (f"{seat}: {name_of(view.player(seat)) if view.is_taken(seat) else 'empty'}", seat)
        for seat in seats
        if seat != mover.seat
    ]
    return ChangeSeat(mover.seat, (yield from choose("TO WHICH SEAT?", labels)))

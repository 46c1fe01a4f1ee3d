"""Rolls, in words."""

from collections.abc import Iterator, Sequence

from rushlight.device.tools.chronicle.house_rules import lost_from
from rushlight.device.tools.chronicle.lines import Line, Roll, RollKind, Tone
from rushlight.device.tools.chronicle.replay import Happening
from rushlight.device.tools.chronicle.wording import dice, listed
from rushlight.device.wording.descriptions import describe_verdict
from rushlight.rules.cthulhu_dark.actions import Acted, FailureDieRolled
from rushlight.rules.cthulhu_dark.insanity import InsanityRolled, KnowledgeSuppressed
from rushlight.rules.darkness.countdown import CountdownRolled
from rushlight.rules.darkness.creature_rolls import CreatureRolled
from rushlight.rules.darkness.opposed import CreatureOpposed, Opposed
from rushlight.rules.darkness.pools import PoolRolled, Purpose
from rushlight.rules.darkness.success import Outcome, Tried
from rushlight.rules.state.dice import Faces
from rushlight.rules.state.player import Pool
from rushlight.rules.state.settings import Erosion
from rushlight.rules.state.table import Table

_DEGREES = {
    1: "only just",
    2: "roughly",
    3: "well enough",
    4: "competently",
    5: "as well as anyone could",
    6: "superbly, and more",
}
_OUTCOMES = {
    Outcome.SUCCESS: "a success",
    Outcome.ADEQUATE: "just good enough",
    Outcome.SLIGHT_ERROR: "a slight error",
    Outcome.DEFINITE_ERROR: "a definite error",
    Outcome.SEVERE_ERROR: "a severe error",
}


def roll_lines(happening: Happening, erosions: Sequence[Erosion]) -> list[Line]:
    """No lines, unless dice were rolled."""
    table = happening.before
    match event := happening.event:
        case PoolRolled():
            return list(_pool(event, table.player(event.seat).name))
        case Acted():
            return [_action(event, table)]
        case FailureDieRolled(face=face):
            board = happening.after.board
            outcome = f"The {board.best} {'fails' if board.fails(board.best) else 'stands'}."
            return [Line("The failure die is rolled", roll=Roll(RollKind.FAILURE, (face,)), outcome=outcome)]
        case InsanityRolled() | KnowledgeSuppressed():
            return [_mind(event, table)]
        case Tried():
            name = table.player(event.seat).name
            verdict = (
                _against(event.against, event.outcome) if event.outcome else f": {describe_verdict(event)}"
            )
            return [
                _success(name, "makes a Success roll", RollKind.SUCCESS, event.faces, event.bonus, verdict)
            ]
        case Opposed():
            return list(_contest(event, table))
        case CreatureRolled():
            verdict = _against(event.against, event.outcome)
            return [
                _success(event.name, "makes its move", RollKind.CREATURE, event.faces, event.bonus, verdict)
            ]
        case CreatureOpposed():
            return [
                _success(event.name, "is opposed", RollKind.CREATURE, event.faces, event.bonus, " in all")
            ]
        case CountdownRolled():
            return [_countdown(event, table, erosions)]
    return []


def whose(table: Table, group: int) -> str:
    """The end of a phrase about `group`, which needs none while the party is whole."""
    return f" for {listed(names_in(table, group))}" if len(table.groups) > max(1, group) else ""


def names_in(table: Table, group: int) -> list[str]:
    return [table.player(seat).name for seat in table.groups[group].seats]


def _pool(event: PoolRolled, name: str) -> Iterator[Line]:
    pool = event.pool.title()
    deed = {Purpose.PANIC: "feels the panic", Purpose.SOAK: "trusts to Luck"}.get(event.purpose)
    total = "" if event.purpose is Purpose.PANIC else f"{event.total} in all. "
    left = f"{pool} falls to {event.after}." if event.lost else f"{pool} holds at {event.after}."
    taxed_to = event.final_faces if event.rerolls else ()
    roll = Roll(RollKind(event.pool), event.faces, event.risk, event.rerolls, taxed_to, event.lost)
    yield Line(f"{name} {deed or f'rolls {pool}'}", who=name, roll=roll, outcome=total + left)
    if not event.after:
        ending = {Pool.NERVE: "breaks", Pool.STAMINA: "is spent", Pool.LUCK: "runs out"}[event.pool]
        yield Line(f"{name}'s {pool} {ending}.", Tone.GRAVE, name)


def _action(event: Acted, table: Table) -> Line:
    name, degree = table.player(event.seat).name, event.action.degree
    risked = f", risking {table.settings.track}" if event.risk else ""
    return Line(
        f"{name} {'tries again' if event.reroll else 'acts'}{risked}",
        who=name,
        roll=Roll(RollKind.ACTION, event.faces, event.risk),
        outcome=f"A {degree}: {_DEGREES.get(degree, 'somehow')}.",
    )


def _mind(event: InsanityRolled | KnowledgeSuppressed, table: Table) -> Line:
    name, track = table.player(event.seat).name, table.settings.track
    if isinstance(event, InsanityRolled):
        kind, deed = RollKind.INSANITY, "loses control" if event.after > event.before else "holds together"
    else:
        kind, deed = (
            RollKind.SUPPRESSION,
            "forgets a little" if event.after < event.before else "cannot forget",
        )
    change = (
        "rises to" if event.after > event.before else "falls to" if event.after < event.before else "stays at"
    )
    return Line(
        f"{name} {deed}",
        who=name,
        roll=Roll(kind, (), event.face),
        outcome=f"{track} {change} {event.after}.",
    )


def _success(name: str, deed: str, kind: RollKind, faces: Faces, bonus: int, verdict: str) -> Line:
    total = f"{bonus:+} makes {sum(faces) + bonus}" if bonus else f"{sum(faces)}"
    return Line(f"{name} {deed}", who=name, roll=Roll(kind, faces), outcome=f"{total}{verdict}.")


def _against(number: int | None, outcome: Outcome) -> str:
    return f" against {number}: {_OUTCOMES[outcome]}"


def _contest(event: Opposed, table: Table) -> Iterator[Line]:
    names = [*(table.player(side.seat).name for side in event.sides), "the creature"]
    for side, name, other, lead in zip(
        event.sides, names, names[1::-1], (event.lead, -event.lead), strict=False
    ):
        verdict = ": a win" if lead > 0 else ": a loss" if lead < 0 else ": a tie"
        yield _success(name, f"strives against {other}", RollKind.SUCCESS, side.faces, side.bonus, verdict)


def _countdown(event: CountdownRolled, table: Table, erosions: Sequence[Erosion]) -> Line:
    subject = f"The Countdown{whose(table, event.group)}"
    if not event.faces:
        return Line(f"{subject} waits, empty.", Tone.QUIET)
    roll = Roll(RollKind.COUNTDOWN, event.faces, lost=lost_from(event, erosions))
    outcome = f"{dice(event.left).capitalize()} left." if event.left else "It has run out."
    return Line(subject, roll=roll, outcome=outcome)

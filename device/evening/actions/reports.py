"""Lines that change nothing, and tell the Keeper how things stand."""

from collections.abc import Iterator

from rushlight.device.evening.actions.arguments import choice
from rushlight.device.inputs.console.grammar import Line, listed
from rushlight.rules.state.player import Player, Pool
from rushlight.rules.state.table import Table


def _sheet(player: Player, table: Table) -> str:
    return "; ".join(
        [
            f"{player.name}, seat {player.seat}",
            *filter(None, [player.occupation, ", ".join(player.traits)]),
            ", ".join(f"{pool.title()} {player.dice_in(pool)}" for pool in Pool),
            f"{table.settings.track} {player.insanity}",
            *([f"progress {player.progress} of {table.task.difficulty}"] if table.task else []),
            *(f"injury {number}: {injury}" for number, injury in enumerate(player.injuries, 1)),
            *(f"faces harm of {severity}" for severity in player.faces_harm),
            *(f"owes {debt}" for debt in player.owes),
        ]
    )


def _everything(table: Table) -> Iterator[str]:
    yield f"Game: {table.game or 'not picked'}; Tick {table.ticks}"
    yield from (_sheet(player, table) for player in table.players)
    for group in table.groups:
        place = f"; {group.place.name}: {group.place.lighting}" if group.place else ""
        mood = f"{'in danger' if group.danger else 'at ease'}; Countdown {group.countdown.dice}"
        yield f"Group of {table.names(group.seats) or 'nobody'}: {mood}{place}"
    for light in table.lights:
        state = f"{'lit' if light.lit else 'out'}, {light.left} left"
        yield f"{table.player(light.holder).name}'s {light}; {state}"
    yield from (f"Stock of {stock.name}: {stock.count}" for stock in table.stocks)
    yield from map(str, table.creatures)


def _ready_made(table: Table, kind: str) -> list[str]:
    scenario = table.story.scenario
    descriptions = {
        "places": (f"{place.name}: {place.lighting}" for place in scenario.every_place),
        "lights": map(str, scenario.every_light),
        "creatures": map(str, scenario.every_creature),
    }
    return listed(descriptions[kind])


LINES = (
    Line("show", lambda table: listed(_everything(table)), [], "The whole table, in words.", sees_table=True),
    Line(
        "list",
        _ready_made,
        [choice("kind", ["places", "lights", "creatures"])],
        "The scenario's, and the ready-made.",
        "lights",
        sees_table=True,
    ),
)

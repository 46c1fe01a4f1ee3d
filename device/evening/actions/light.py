"""Lines for places, lights and stocks."""

from dataclasses import replace
from functools import partial
from typing import Any

from rushlight.device.evening.actions.arguments import choice, flag, labelled, maybe, number, text
from rushlight.device.evening.actions.common import WHO, rolling
from rushlight.device.inputs.console.grammar import Line
from rushlight.rules.darkness.lights import DropLight, GiveLight, HandOver, Refuel, SetLit
from rushlight.rules.darkness.places import Enter
from rushlight.rules.darkness.stocks import SetStock
from rushlight.rules.darkness.ticks import WindUp
from rushlight.rules.engine import Command
from rushlight.rules.state.light import Intensity, Light, Place
from rushlight.rules.state.names import find_named, named
from rushlight.rules.state.table import Table

_LIGHT = text("light", "LIGHT")


def _place(table: Table, name: str, seat: int | None = None, **lighting: Any) -> Command:
    """A name with no lighting at all is taken for one of the ready-made places."""
    places = table.story.scenario.every_place
    place = (find_named(places, name) or Place(name)) if lighting else named(places, name, "place", "")
    return Enter(replace(place, **lighting), seat=seat)


def _give(table: Table, seat: int, name: str, **details: Any) -> Command:
    plain = Light(name=name, brightness=Intensity.DIM, nature="electric", shape="glow", lifespan=10)
    lights = table.story.scenario.every_light
    light = (find_named(lights, name) or plain) if details else named(lights, name, "kind of light", "")
    return GiveLight(seat, replace(light, **details))


LINES = (
    Line(
        "place",
        _place,
        [
            text("name", "PLACE"),
            maybe(choice("intensity", Intensity)),
            labelled("quality", text("quality", "TEXT")),
            labelled("shadows", text("shadows", "TEXT")),
            labelled("for", WHO),
        ],
        "Enter a ready-made place, or describe one.",
        "Crypt faint shadows deep",
        sees_table=True,
    ),
    Line(
        "give",
        _give,
        [
            WHO,
            text("name", "LIGHT"),
            maybe(choice("brightness", Intensity)),
            labelled("nature", text("nature", "TEXT")),
            labelled("shape", text("shape", "TEXT")),
            labelled("fuel", text("fuel", "STOCK")),
            labelled("lifespan", number("lifespan", "TICKS")),
            flag("wind-up"),
        ],
        "Give a ready-made light, or describe one.",
        "Ada lantern",
        sees_table=True,
    ),
    Line("light", partial(SetLit, lit=True), [_LIGHT], "Light it.", "lantern"),
    Line("douse", partial(SetLit, lit=False), [_LIGHT], "Put it out, which saves its fuel.", "lantern"),
    Line("pass", HandOver, [_LIGHT, WHO], "Hand it over.", "lantern Ben"),
    Line("refuel", Refuel, [_LIGHT], "Fill it from the party's stock.", "lantern"),
    rolling("wind", WindUp, [_LIGHT], "Wind it up, which takes a Tick.", "dynamo"),
    Line("drop", DropLight, [_LIGHT], "It is lost or broken.", "lantern"),
    Line(
        "stock",
        SetStock,
        [text("name", "STOCK"), number("count")],
        "Set a supply of fuel or anathema.",
        "oil 2",
    ),
)

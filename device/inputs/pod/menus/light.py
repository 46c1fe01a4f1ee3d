"""The menu for places, lights and stocks."""

from collections.abc import Iterator
from dataclasses import replace

from rushlight.device.inputs.pod.menus.common_questions import by_word, which_group, who
from rushlight.device.inputs.pod.menus.questions import Entry, Flow, Outcome, branch, choose, dial
from rushlight.device.outputs.screens.drawing.names import name_of
from rushlight.rules.darkness.lights import DropLight, GiveLight, HandOver, Refuel, SetLit
from rushlight.rules.darkness.places import Enter
from rushlight.rules.darkness.stocks import LARGEST_STOCK, SetStock
from rushlight.rules.darkness.ticks import WindUp
from rushlight.rules.state.light import QUALITIES, SHADOWS, Intensity, Light, Place
from rushlight.rules.state.names import name_key
from rushlight.rules.state.ready_made import STOCKS
from rushlight.rules.state.scenario import Scenario
from rushlight.rules.views.public import PublicView


def entries(view: PublicView, scenario: Scenario) -> Iterator[Entry]:
    for light in view.lights:
        label = f"{name_of(view.player(light.holder))}'s {light.name}"
        yield label, branch(f"{light.name.upper()}: {light.left} LEFT", _uses(view, light))
    yield "Go somewhere", _go(view, scenario)
    yield "Change the light", _relight(view)
    yield "Give a light", _give(view, scenario)
    yield "Stocks", _stock(view, scenario)


def _uses(view: PublicView, light: Light) -> Iterator[Entry]:
    if light.left:
        yield "Put it out" if light.lit else "Light it", SetLit(light.name, not light.lit)
    if light.wind_up:
        yield "Wind it up", WindUp(light.name)
    if light.fuel:
        yield "Refuel it", Refuel(light.name)
    yield "Hand it over", _hand_over(view, light)
    yield "It is lost", DropLight(light.name)


def _hand_over(view: PublicView, light: Light) -> Flow[Outcome]:
    return HandOver(light.name, (yield from who(view, "TO WHOM?")).seat)


def _go(view: PublicView, scenario: Scenario) -> Flow[Outcome]:
    place = yield from choose("WHERE?", [(place.name, place) for place in scenario.every_place])
    return Enter(place, seat=(yield from which_group(view, "WHO GOES?")))


def _relight(view: PublicView) -> Flow[Outcome]:
    seat = yield from which_group(view, "WHOSE LIGHT?", or_all=False)
    place = (view.groups[0] if seat is None else view.group_of(seat)).place or Place("Here")
    intensity = yield from choose("INTENSITY", by_word(Intensity), place.intensity.rank)
    quality = yield from choose("QUALITY", by_word(dict.fromkeys([place.quality, *QUALITIES])))
    shadows = yield from choose("SHADOWS", by_word(dict.fromkeys([place.shadows, *SHADOWS])))
    return Enter(replace(place, intensity=intensity, quality=quality, shadows=shadows), seat=seat)


def _give(view: PublicView, scenario: Scenario) -> Flow[Outcome]:
    light = yield from choose(
        "WHICH LIGHT?", [(light.name.capitalize(), light) for light in scenario.every_light]
    )
    return GiveLight((yield from who(view, "TO WHOM?")).seat, light)


def _stock(view: PublicView, scenario: Scenario) -> Flow[Outcome]:
    counts = {name_key(stock.name): stock.count for stock in view.stocks}
    wanted = [*(supply.name for supply in scenario.supplies), *(light.fuel for light in view.lights)]
    names = dict.fromkeys([*counts, *filter(None, map(name_key, wanted)), *STOCKS])
    name = yield from choose(
        "WHICH STOCK?", [(f"{name.capitalize()}: {counts.get(name, 0)}", name) for name in names]
    )
    return SetStock(name, (yield from dial(name.upper(), 0, LARGEST_STOCK, counts.get(name, 1))))

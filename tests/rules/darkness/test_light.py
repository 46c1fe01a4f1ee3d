from dataclasses import replace

import pytest

from rushlight.rules import Refusal, SetDanger, Tick, Try
from rushlight.rules.darkness.lights import GiveLight, HandOver, Refuel, SetLit
from rushlight.rules.darkness.party import Split
from rushlight.rules.darkness.places import Enter
from rushlight.rules.darkness.stocks import SetStock
from rushlight.rules.darkness.tasks import SetTask
from rushlight.rules.darkness.ticks import WindUp
from rushlight.rules.state.light import Aim, Intensity, Place
from rushlight.rules.state.ready_made import LIGHTS
from support.rules_table import A, B, RulesTable

KINDS = {light.name: light for light in LIGHTS}
CELLAR = Place("Cellar", Intensity.NONE, "steady", "deep")
CHAPEL = Place("Chapel", Intensity.DIM, "Flickering", "plentiful")


@pytest.fixture
def table():
    table = RulesTable()
    table.do(SetDanger(True))
    table.do(GiveLight(A, replace(KINDS["lantern"], lifespan=3)))
    return table


def test_a_light_spends_a_tick_only_while_lit_and_in_danger_too(table):
    left = []
    for lit in (True, False, True, True):
        table.do(SetLit("lantern", lit))
        table.do(Tick())
        left.append(table.table.light("lantern").left)
    assert (left, table.table.light("lantern").lit) == ([2, 2, 1, 0], False)
    with pytest.raises(Refusal, match="refuel it first"):
        table.do(SetLit("lantern", True))


def test_it_burns_on_its_holders_ticks(table):
    table.do(HandOver("lantern", B))
    table.do(Split((B,)))
    table.do(Tick(seat=A))
    assert table.table.light("lantern").left == 3
    with pytest.raises(Refusal, match="another group"):
        table.do(HandOver("lantern", A))


def test_fuel_runs_out(table):
    table.do(SetStock("Oil", 1))
    table.do(Tick())
    table.do(Refuel("lantern"))
    assert table.table.light("lantern").left == 3
    with pytest.raises(Refusal, match="no oil"):
        table.do(Refuel("lantern"))


def test_winding_takes_a_tick(table):
    table.do(GiveLight(B, KINDS["dynamo"]))
    table.do(Tick())
    table.do(WindUp("dynamo"))
    assert [light.left for light in table.table.lights] == [1, 4]


def test_a_second_of_a_kind_gets_a_number(table):
    assert table.do(GiveLight(B, KINDS["lantern"])).light.name == "lantern 2"


@pytest.mark.parametrize(
    ("place", "light", "seeing", "hiding"),
    [
        (CELLAR, None, -4, 5),
        (CELLAR, "phone", -1, 4),
        (CELLAR, "lantern", 0, 3),
        (CHAPEL, None, -2, 2),
        (CHAPEL, "glowstick", -2, 1),
        (CHAPEL, "torch", 0, 0),
        (Place("Odd", Intensity.DAZZLING, "green", "crawling"), "match", -1, -3),
    ],
)
def test_light_helps_seeing_and_hinders_hiding(place, light, seeing, hiding):
    table = RulesTable()
    table.do(Enter(place))
    if light:
        table.do(GiveLight(A, KINDS[light]))
    assert [table.do(Try(A, aim=aim), "1 1").bonus for aim in (Aim.SEEING, Aim.HIDING, None)] == [
        seeing,
        hiding,
        0,
    ]


def test_deep_shadows_make_hide_and_seek_easier():
    table = RulesTable()
    table.do(Enter(CELLAR))
    assert table.do(SetTask(40, aim=Aim.HIDING)).difficulty == 30

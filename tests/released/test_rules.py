"""`rushlight.rules`, with the arguments and the fields that the manual gives."""

import pytest

from rushlight.rules import (
    Act,
    Command,
    Dice,
    Encounter,
    Event,
    Game,
    Join,
    PickGame,
    Pool,
    Refusal,
    Rest,
    RollInsanity,
    RollPanic,
    RollPool,
    SetDanger,
    Settings,
    Table,
    Tick,
    Try,
    apply,
    decide,
    new_table,
)


def after(table, command, public=(), secret=()):
    """The command must roll exactly these faces."""
    public, secret = list(public), list(secret)
    dice = Dice(public=lambda: public.pop(0), secret=lambda: secret.pop(0), dread=lambda: 3)
    assert isinstance(command, Command)
    for event in decide(table, command, dice):
        assert isinstance(event, Event)
        table = apply(table, event)
    assert public == secret == []
    assert isinstance(table, Table)
    return table


@pytest.fixture
def table():
    return after(new_table(Settings(pool_dice=3)), Join("Ada"))


def test_sitting_down():
    empty = new_table()
    table = after(after(empty, Join("Ada")), Join(name="Ben", seat=4))
    assert (empty.game, len(empty.players), table.game) == (None, 0, Game.BOTH)
    assert [(each.seat, each.name, each.nerve) for each in table.players] == [(1, "Ada", 10), (4, "Ben", 10)]


@pytest.mark.parametrize(
    ("game", "word"), [(Game.CTHULHU_DARK, "cthulhu-dark"), (Game.DARKNESS, "darkness"), (Game.BOTH, "both")]
)
def test_picking_a_game(game, word):
    assert after(new_table(), PickGame(game=game)).game == word


@pytest.mark.parametrize(
    ("pool", "left"), [(Pool.NERVE, (2, 3, 3)), (Pool.STAMINA, (3, 2, 3)), (Pool.LUCK, (3, 3, 2))]
)
def test_a_pool_erodes(table, pool, left):
    ada = after(table, RollPool(1, pool), [2, 2, 5]).players[0]
    assert (ada.nerve, ada.stamina, ada.luck) == left
    assert (ada.progress, len(ada.injuries)) == (0, 0)


def test_risk_costs_an_insanity_roll(table):
    for command, faces in [
        (RollPool(seat=1, pool=Pool.LUCK, risk=True), [1, 2, 3, 6]),
        (Act(seat=1, human=True, job=True, risk=True), [1, 2, 6]),
    ]:
        owing = after(table, command, faces)
        assert list(owing.players[0].owes) == ["insanity"]
        ada = after(owing, RollInsanity(seat=1), [4]).players[0]
        assert (ada.insanity, list(ada.owes)) == (2, [])


def test_an_action_and_a_try_cost_nothing(table):
    for command, faces in [
        (Act(1, human=True), [4]),
        (Try(1), [3, 4]),
        (Try(seat=1, traits=2, modifier=-1, against=9), [3, 4]),
    ]:
        ada = after(table, command, faces).players[0]
        assert (ada.insanity, ada.nerve, ada.stamina, ada.luck) == (1, 3, 3, 3)


def test_a_panic_roll_is_paid(table):
    table = after(after(table, Join("Ben")), RollPool(2, Pool.NERVE), [3, 3, 3])
    table = after(table, RollPanic(seat=1), [4, 4, 1])
    assert (table.players[0].nerve, list(table.players[0].owes)) == (2, [])


def test_the_keepers_moves(table):
    faces = [1, 1, 1, 1, 2, 2, 3, 4, 5, 6]
    table = after(table, RollPool(1, Pool.LUCK), [2, 2, 5])
    table = after(after(table, Tick(), secret=faces), Rest(), secret=faces[4:])
    assert table.players[0].luck == 3
    table = after(after(table, Encounter()), Tick())
    assert table.groups[0].danger is True
    table = after(table, SetDanger(danger=False))
    assert table.groups[0].danger is False
    after(table, Tick(), secret=faces)


@pytest.mark.parametrize("command", [Join("ada"), RollPool(2, Pool.NERVE), RollPanic(1), Act(1)])
def test_a_refusal_says_why_and_draws_no_dice(table, command):
    with pytest.raises(Refusal) as refused:
        after(table, command)
    for words in refused.value.problem, refused.value.remedy:
        assert isinstance(words, str)
        assert words

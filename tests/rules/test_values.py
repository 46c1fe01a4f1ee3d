"""Commands, events and tables behave as frozen dataclasses do."""

import inspect
import pickle
from dataclasses import FrozenInstanceError, dataclass, field, replace

import pytest

from rushlight import rules
from rushlight.rules import Join, Refusal, Settings, new_table
from rushlight.rules.frozen import frozen


@pytest.mark.parametrize("decorate", [frozen, dataclass(frozen=True)], ids=["frozen", "dataclass"])
def test_both_behave_alike(decorate):
    @decorate
    class Die:
        face: int
        marks: tuple = field(default_factory=tuple)

    @decorate
    class Loaded(Die):
        weight: int = 1

    class Named(Die):
        pass

    assert Named(1) != Die(1) == Die(face=1, marks=()) != Die(2)
    assert len({Die(1), Die(1), Loaded(1), Loaded(1, weight=2)}) == 3
    assert repr(replace(Loaded(3), weight=2)).endswith("Loaded(face=3, marks=(), weight=2)")
    assert list(inspect.signature(Loaded).parameters) == ["face", "marks", "weight"]
    with pytest.raises(FrozenInstanceError):
        Die(1).face = 6
    with pytest.raises(FrozenInstanceError):
        del Die(1).face
    with pytest.raises(TypeError, match="face"):
        Die()


def test_a_value_checks_itself_and_may_insist_on_keywords():
    with pytest.raises(Refusal, match="seats"):
        Settings(seats=9)
    with pytest.raises(TypeError):
        Settings(4)


def test_values_can_be_sent_to_another_process():
    values = [new_table(), Join("Ada")]
    assert pickle.loads(pickle.dumps(values)) == values


def test_every_public_name_is_there_and_no_other():
    assert [getattr(rules, name).__name__ for name in rules.__all__] == rules.__all__
    assert not hasattr(rules, "Ruling")

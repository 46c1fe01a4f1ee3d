"""The questions that many parts of the menu ask."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import TypeVar

from rushlight.device.inputs.pod.menus.questions import Field, Flow, Outcome, choose, choose_if_several, dial
from rushlight.device.outputs.screens.cards.menu import TextPage
from rushlight.device.outputs.screens.drawing.names import name_of
from rushlight.rules.darkness.success import NORMAL
from rushlight.rules.state.light import Aim
from rushlight.rules.state.player import Player
from rushlight.rules.views.public import PublicView

Word = TypeVar("Word", bound=str)

_LARGEST_MODIFIER = 12


def by_name(players: Iterable[Player]) -> list[tuple[str, int]]:
    return [(name_of(player), player.seat) for player in players]


def by_word(words: Iterable[Word]) -> list[tuple[str, Word]]:
    return [(word.capitalize(), word) for word in words]


def who(view: PublicView, title: str = "WHO?") -> Flow[Player]:
    return view.player((yield from choose(title, by_name(view.players))))


def which_group(view: PublicView, title: str, *, or_all: bool = True) -> Flow[int | None]:
    """A seat in it, or None for all of them. A party that is whole needs no asking."""
    if len(view.groups) == 1:
        return None
    return (yield from choose_if_several(title, [*groups_by_name(view), *[("Every group", None)] * or_all]))


def groups_by_name(view: PublicView) -> Iterator[tuple[str, int]]:
    for group in view.groups:
        yield ", ".join(name_of(view.player(seat)) for seat in group.seats), group.seats[0]


def reading(title: str, text: str, then: Outcome = None) -> Flow[Outcome]:
    """Text that the knob scrolls through, until it is pushed."""
    yield from dial(title, 0, TextPage(title, text).last_line, 0, card=partial(TextPage, title, text))
    return then


def yes_or_no(title: str) -> Flow[bool]:
    return choose(title, [("Yes", True), ("No", False)])


def number_to_meet() -> Flow[int]:
    return dial("NUMBER TO MEET", 1, 30, NORMAL)


def modifier(title: str = "MODIFIER") -> Flow[int]:
    return dial(title, -_LARGEST_MODIFIER, _LARGEST_MODIFIER, 0)


def aim_field(*aims: Aim) -> Field:
    return ("aim", "Light", partial(choose, "LIGHT COUNTS FOR", [*by_word(aims), ("Nothing", None)]))

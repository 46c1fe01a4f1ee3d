"""Finds the way through a menu with a knob."""

from collections.abc import Callable
from dataclasses import dataclass

from rushlight.device.inputs.pod.menus.questions import Choice, Dial, Flow, Outcome
from rushlight.device.outputs.screens.cards.card import Card
from rushlight.device.outputs.screens.cards.dials import DialCard
from rushlight.device.outputs.screens.cards.menu import MenuCard


@dataclass
class _Asked:
    question: Choice | Dial
    position: int


class Navigator:
    def __init__(self) -> None:
        self._trail: list[_Asked] = []
        self._begin: Callable[[], Flow[Outcome]]
        self._flow: Flow[Outcome]

    @property
    def is_open(self) -> bool:
        return bool(self._trail)

    def open(self, begin: Callable[[], Flow[Outcome]]) -> Outcome:
        """`begin` must ask the same questions each time, given the same answers."""
        self._begin, self._flow, self._trail = begin, begin(), []
        return self._answer(None)

    def close(self) -> None:
        self._trail = []

    def turn(self, detents: int) -> None:
        asked = self._trail[-1]
        if isinstance(asked.question, Dial):
            asked.position = max(0, min(asked.position + detents, len(asked.question.values) - 1))
        else:
            # The way out comes last, which is one detent to the left of the first line.
            asked.position = (asked.position + detents) % (len(asked.question.options) + 1)

    def push(self) -> Outcome:
        """What is to be done, once the last question is answered."""
        question, position = self._trail[-1].question, self._trail[-1].position
        if isinstance(question, Dial):
            return self._answer(question.values[position])
        if position < len(question.options):
            return self._answer(question.options[position][1])
        self.back()
        return None

    def back(self) -> None:
        """To the question before this one was first asked."""
        titles = [asked.question.title for asked in self._trail]
        positions = [asked.position for asked in self._trail[: titles.index(titles[-1])]]
        if not positions:
            self.close()
            return
        self.open(self._begin)
        for position in positions[:-1]:
            self._trail[-1].position = position
            self.push()
        self._trail[-1].position = positions[-1]

    def card(self) -> Card | None:
        if not self._trail:
            return None
        question, position = self._trail[-1].question, self._trail[-1].position
        if isinstance(question, Choice):
            way_out = "Close" if question.title == self._trail[0].question.title else "Back"
            return MenuCard(question.title, (*(label for label, _ in question.options), way_out), position)
        value = question.values[position]
        if question.card:
            return question.card(value)
        return DialCard(question.title, f"{value:+}" if value and question.values[0] < 0 else str(value))

    def _answer(self, answer: object) -> Outcome:
        trail, self._trail = self._trail, []
        try:
            question = self._flow.send(answer)
        except StopIteration as finished:
            outcome: Outcome = finished.value
            return outcome
        start = question.values.index(question.start) if isinstance(question, Dial) else question.start
        self._trail = [*trail, _Asked(question, start)]
        return None

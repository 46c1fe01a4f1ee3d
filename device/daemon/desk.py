"""What the Keeper's console and page work with, and the way to reach it from their own threads."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from rushlight.device.daemon.presenter import Presenter
from rushlight.device.daemon.takeover import Takeover
from rushlight.device.evening.evening import Evening, fault
from rushlight.device.evening.journal.saver import Saver
from rushlight.device.files.config.config import Config
from rushlight.device.files.scenarios.library import ScenarioLibrary
from rushlight.device.inputs.phone.pairing import Phones
from rushlight.hardware.clock import Loop
from rushlight.rules.state.refusal import Refusal
from rushlight.rules.state.scenario import Scenario
from rushlight.rules.state.table import Table
from rushlight.rules.story.loading import LoadScenario


@dataclass(frozen=True)
class Answer:
    lines: list[str]
    refusal: Refusal | None
    table: Table
    saved: bool = False
    repeated: bool = False
    """It was given before, as not saved."""


@dataclass(frozen=True, kw_only=True)
class Desk:
    """Everything here belongs to the table's loop. Only `ask` is for other threads."""

    config: Config
    state: Path | None
    loop: Loop
    evening: Evening
    saver: Saver
    presenter: Presenter
    library: ScenarioLibrary
    phones: Phones
    takeover: Takeover

    def ask(self, work: Callable[[], list[str]], reply: Callable[[Answer], object]) -> None:
        """`reply` hears once what `work` did is stored. If the disk is slow, it hears before that as well."""
        self.loop.soon(partial(self._answer, work, reply))

    def loading(self, scenario: Scenario) -> LoadScenario:
        return LoadScenario(scenario, self.config.placeholders)

    def _answer(self, work: Callable[[], list[str]], reply: Callable[[Answer], object]) -> None:
        answer = self._outcome_of(work)
        stored = given = False

        def on_stored() -> None:
            nonlocal stored
            stored = True
            if given:
                reply(replace(answer, saved=True, repeated=True))

        def give() -> None:
            nonlocal given
            given = True
            reply(replace(answer, saved=stored))

        self.saver.when_stored(on_stored)
        self.saver.then(give)

    def _outcome_of(self, work: Callable[[], list[str]]) -> Answer:
        before = self.evening.table
        try:
            return Answer(work(), None, self.evening.table)
        except Refusal as refusal:
            return Answer([], refusal, before)
        except Exception as error:
            self.loop.survive(error)
            return Answer([], fault() if self.evening.table is before else None, self.evening.table)

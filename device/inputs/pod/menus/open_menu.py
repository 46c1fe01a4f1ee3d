"""A menu is built from the table as it stood. What is chosen from it must still mean the same."""

from collections.abc import Callable

from rushlight.device.evening.change import Change
from rushlight.device.evening.evening import REDO, Evening, Order
from rushlight.device.inputs.pod.menus.navigator import Navigator
from rushlight.device.inputs.pod.menus.questions import Flow, MenuOutcome
from rushlight.device.inputs.pod.recent import Repeatable
from rushlight.rules.state.messages import Words, _
from rushlight.rules.state.refusal import Refusal

MenuBuilder = Callable[[], Callable[[], Flow[MenuOutcome]]]
"""Builds a menu from the table as it is now."""


class OpenMenu(Navigator):
    def __init__(self, evening: Evening, last_line: Callable[[Words], int]) -> None:
        super().__init__(last_line)
        self._evening = evening
        self._build: MenuBuilder
        self._built_at = evening.latest
        self._people_moved = False
        evening.watch(self._on_change)

    def build(self, build: MenuBuilder) -> MenuOutcome:
        self._build, self._built_at, self._people_moved = build, self._evening.latest, False
        return self.open(build())

    def choose(self) -> MenuOutcome:
        """As `push`, but raises `Refusal` if the table has changed beneath the choice."""
        path, outcome = self.path(), self.push()
        if outcome is None or self._evening.latest is self._built_at:
            return outcome
        now = Navigator(self._last_line).outcome_along(path, self._build())
        if self._people_moved or outcome is REDO or now is None or _order_in(now) != _order_in(outcome):
            raise Refusal(_("The table has changed"), _("nothing was done; choose again"))
        return outcome

    def _on_change(self, change: Change) -> None:
        self._people_moved |= change.upsets_the_keys


def _order_in(outcome: MenuOutcome) -> Order | None:
    """Terms and the gadget's own entries hold functions, which cannot be compared."""
    inner = outcome.outcome if isinstance(outcome, Repeatable) else outcome
    return inner if isinstance(inner, Order) else None

"""What every control needs to do its work."""

from dataclasses import dataclass

from rushlight.device.controls.holds import Holds
from rushlight.device.evening.evening import Evening
from rushlight.device.presenter import Presenter
from rushlight.device.screens.cards.notices import Refused
from rushlight.hardware.clock import Loop
from rushlight.rules.core import Command
from rushlight.rules.refusal import Refusal


@dataclass(frozen=True)
class Hands:
    evening: Evening
    presenter: Presenter
    loop: Loop
    holds: Holds

    def play(self, *commands: Command, seat: int | None = None) -> bool:
        """Play for the players. If it is refused, the table screen says why."""
        try:
            self.evening.play(*commands)
        except Refusal as refusal:
            self.refuse(refusal, seat)
            return False
        return True

    def refuse(self, refusal: Refusal, seat: int | None = None) -> None:
        self.presenter.tell_players(Refused(refusal, seat))

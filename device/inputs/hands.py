"""What every control needs to do its work."""

from dataclasses import dataclass

from rushlight.device.daemon.presenter import Presenter
from rushlight.device.evening.evening import Evening
from rushlight.device.inputs.holds import Holds
from rushlight.device.inputs.roll_modifiers import Pending
from rushlight.hardware.clock import Loop
from rushlight.rules.engine import Command
from rushlight.rules.real_dice import ByHand
from rushlight.rules.state.refusal import Refusal


@dataclass(frozen=True)
class Hands:
    evening: Evening
    presenter: Presenter
    loop: Loop
    holds: Holds
    pending: Pending

    def play(self, *commands: Command, seat: int | None = None) -> bool:
        """Play for the players. If it is refused, the table screen says why."""
        try:
            self.evening.play(*commands)
        except Refusal as refusal:
            self.refuse(refusal, seat)
            return False
        return True

    def roll(self, *commands: Command, seat: int | None = None) -> bool:
        """As `play`, but the last command takes the faces of any real dice that the Keeper has entered."""
        real_dice = self.pending.real_dice
        if real_dice is None:
            return self.play(*commands, seat=seat)
        if rolled := self.play(*commands[:-1], ByHand(commands[-1], real_dice.faces), seat=seat):
            self.pending.real_dice = None
        return rolled

    def refuse(self, refusal: Refusal, seat: int | None = None) -> None:
        self.presenter.refuse_player(refusal, seat)

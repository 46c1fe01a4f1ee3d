"""A roll that was made with real dice, entered by its faces."""

from dataclasses import dataclass, replace

from rushlight.rules.engine import Command, Event, Ruling, decide
from rushlight.rules.state.dice import Dice, Die, Faces
from rushlight.rules.state.messages import _
from rushlight.rules.state.refusal import Refusal, require_between


@dataclass(frozen=True)
class RolledByHand(Event, stored_as="rolled-by-hand"):
    """The other events of this command hold faces that the gadget did not roll."""


@dataclass(frozen=True)
class ByHand(Command):
    """`faces` stand in for every die that `command` rolls, the Countdown's included, in order."""

    command: Command
    faces: Faces

    def _decide(self, ruling: Ruling) -> None:
        for face in self.faces:
            require_between(_("A die's face cannot be {value}"), face, 1, 6)
        # A rehearsal, so that the wrong number of faces is refused before dread draws a die.
        rehearsal = _Hand(self.faces)
        decide(ruling.table, self.command, Dice(public=rehearsal, secret=rehearsal, dread=lambda: 1))
        if rehearsal.drawn != len(self.faces):
            raise Refusal(
                _("This roll takes {drawn} dice, not {count}", drawn=rehearsal.drawn, count=len(self.faces)),
                _("give a face for each"),
            )
        hand: Die = _Hand(self.faces)
        for event in decide(ruling.table, self.command, replace(ruling.dice, public=hand, secret=hand)):
            ruling.record(event)
        ruling.record(RolledByHand())


class _Hand:
    def __init__(self, faces: Faces) -> None:
        self._faces = faces
        self.drawn = 0

    def __call__(self) -> int:
        self.drawn += 1
        # Past the end, faces that keep changing: a tie that is rolled again must be able to break.
        return self._faces[self.drawn - 1] if self.drawn <= len(self._faces) else self.drawn % 5 + 1

"""The rules, played by console lines with loaded dice."""

from unittest.mock import patch

from rushlight.device.evening.dice_cup import Die
from support.inside import dice_of, last_events, table_of
from support.playing import each, group, play


class ConsoleTable:
    """Ada, Ben and Cy are seated. `table["Ada"]` is her part of `state()`."""

    def __init__(self, gadget, game):
        self._gadget = gadget
        play(gadget, f"game {game}; join Ada; join Ben; join Cy")

    def do(self, script, dice="", secret="", dread=3):
        """Plays lines that must draw exactly these faces, and returns the last event.

        A `dread` die of 3 adds no noise.
        """
        public, hidden = ([int(face) for face in faces.split()] for faces in (dice, secret))
        cup = dice_of(self._gadget)
        draws = {
            cup.public: lambda: public.pop(0),
            cup.secret: lambda: hidden.pop(0),
            cup.dread: lambda: dread,
        }
        with patch.object(Die, "__call__", lambda die: draws[die]()):
            play(self._gadget, script)
        assert (public, hidden) == ([], []), "some dice were not rolled"
        return self.events[-1] if self.events else None

    def state(self):
        return self._gadget.state()

    def __getitem__(self, name):
        (player,) = (player for player in self.state()["players"] if player["name"] == name)
        return player

    def each(self, key):
        return each(self._gadget, key)

    def group(self, index=0):
        return group(self._gadget, index)

    @property
    def inside(self):
        """The `Table` itself, for what `state()` leaves out."""
        return table_of(self._gadget)

    @property
    def events(self):
        return last_events(self._gadget)

    @property
    def total(self):
        """The sum of the last line's roll."""
        (total,) = (event.total for event in self.events if hasattr(event, "total"))
        return total

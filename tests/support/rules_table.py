"""The rules alone, with loaded dice."""

from functools import reduce

from rushlight.rules import Dice, Game, Join, PickGame, Settings, apply, decide, new_table

A, B, C = 1, 2, 3


class RulesTable:
    """Ada, Ben and Cy are seated."""

    def __init__(self, game=Game.BOTH, **settings):
        self.table = new_table(Settings(**settings))
        for command in (PickGame(game), Join("Ada"), Join("Ben"), Join("Cy")):
            self.do(command)

    def do(self, command, dice="", secret="", dread=3):
        """Plays `command`, which must draw exactly these faces. A `dread` die of 3 adds no noise."""
        public, hidden = ([int(face) for face in faces.split()] for faces in (dice, secret))
        cup = Dice(public=lambda: public.pop(0), secret=lambda: hidden.pop(0), dread=lambda: dread)
        self.events = decide(self.table, command, cup)
        assert (public, hidden) == ([], []), "some dice were not rolled"
        self.table = reduce(apply, self.events, self.table)
        return self.events[-1] if self.events else None

    def event(self, kind):
        return next(event for event in self.events if isinstance(event, kind))

    def __getitem__(self, seat):
        return self.table.player(seat)

    @property
    def countdown(self):
        return self.table.groups[0].countdown

"""Evenings played as people play: with pauses, crossed presses and a second Keeper on the console.

What happened is taken from the events, and what the table was told from the screens' pixels.
"""

import os
import re
from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from rushlight.device.evening.change import Source
from rushlight.device.evening.journal.history import EntryKind
from rushlight.device.testing import Refusal
from rushlight.rules.cthulhu_dark.actions import Acted, FailureDieRolled
from rushlight.rules.cthulhu_dark.insanity import InsanityRolled, KnowledgeSuppressed
from rushlight.rules.darkness.harm import HarmSettled, HarmThreatened
from rushlight.rules.darkness.pools import PoolRolled, Purpose
from rushlight.rules.darkness.success import Tried
from support.inside import daemon_of, table_of
from support.playing import play
from support.screens import text_on

pytestmark = pytest.mark.slow

EVENINGS = int(os.environ.get("HUMAN_EVENINGS", "6"))
MOVES = 120
GAMES = ["both", "cthulhu-dark", "darkness"]
NAMES = ["Ada", "Bo", "Cy", "Di"]
PAUSES = [0.2, 0.2, 0.2, 0.4, 0.7, 1.2, 2, 4, 5.9, 9, 13, 40, 150]
LOOK_SECONDS = 0.2
LONGEST_WATCH = 15
KEYS = ["key1", "key2", "key3", "key4", "key4", "green"]
HOLDS = [0.2, 0.2, 0.2, 0.8, 0.8, 2.2]
TYPED = [
    *("harm 12 {0}", "harm 20 everyone", "horror {0}", "waive {0}", "move {0} {1}", "retire {0}", "undo"),
    *("tick", "danger", "safe", "try {0} vs 9", "roll {0} stamina", "act {0} human risk", "set {0} nerve 2"),
]


class Evening:
    def __init__(self, gadget, seed):
        self.gadget, self.chance = gadget, Random(seed)
        self.log, self.changes, self.unshown, self.checked = [], [], [], Counter()
        play(gadget, f"game {GAMES[seed % 3]}; " + "; ".join(f"join {name}" for name in NAMES))
        daemon_of(gadget).evening.watch(self.changes.append)

    def move(self):
        moves = [self.key, self.button, self.crossed_buttons, self.typed, self.pod_harm]
        self.chance.choices(moves, [8, 10, 2, 4, 1])[0]()
        self.pause(self.chance.choice(PAUSES))

    def send(self, line):
        """Returns the changes that it made."""
        self.log.append(line)
        start = len(self.changes)
        with suppress(Refusal):
            self.gadget.send(line)
        for change in self.changes[start:]:
            self.unshown += [(change.step, words) for words in results_of(change)]
            if change.kind is EntryKind.UNDO:
                self.unshown = [each for each in self.unshown if each[0] is not change.step]
        return self.changes[start:]

    def pause(self, seconds):
        self.log.append(f"wait {seconds}")
        watched = 0
        while self.unshown and watched < min(seconds, LONGEST_WATCH):
            self.gadget.wait(LOOK_SECONDS)
            watched += LOOK_SECONDS
            seen = text_on(self.gadget)
            self.unshown = [
                each for each in self.unshown if not all(re.search(word, seen) for word in each[1])
            ]
        assert not self.unshown or watched < LONGEST_WATCH, self.story(self.unshown[0][1])
        self.gadget.wait(max(0, seconds - watched))

    def key(self):
        key = self.chance.choice(KEYS)
        self.send(f"press {key}")
        self.pause(self.chance.choice(HOLDS))
        self.send(f"release {key}")
        if self.chance.random() < 0.7:
            self.pause(self.chance.choice(PAUSES[:6]))
            self.button()

    def button(self):
        self.press_and_release([self.chance.randint(1, 4)])

    def crossed_buttons(self):
        self.press_and_release(self.chance.sample(range(1, 5), self.chance.randint(2, 4)))

    def press_and_release(self, seats):
        for seat in seats:
            screen = text_on(self.gadget)
            self.send(f"press seat{seat}")
            for change in self.send(f"wait {self.chance.choice([0.02, 0.05])}"):
                if change.source is Source.KEYS:
                    self.check_roll(change, seat, screen)
        for seat in seats:
            self.send(f"release seat{seat}")

    def check_roll(self, change, seat, screen):
        roll = next(event for event in change.events if isinstance(event, ROLLS))
        said, unsaid = words_for(roll, change)
        assert roll.seat == seat, self.story(roll)
        assert all(re.search(word, screen) for word in said), self.story(screen, said)
        assert not any(re.search(word, screen) for word in unsaid), self.story(screen, unsaid)
        self.checked[type(roll)] += 1

    def typed(self):
        line = self.chance.choice(TYPED).format(self.chance.choice(NAMES), self.chance.randint(1, 4))
        if line != "undo" or table_of(self.gadget).playing:  # Nobody is to lose their seat.
            self.send(line)

    def pod_harm(self):
        if table_of(self.gadget).game == "cthulhu-dark":
            return
        detents = self.chance.randint(0, 1)
        for line in ("turn -1", "tap knob", f"turn {detents}"):
            self.send(line)
        shown = self.gadget.read(pod=True)[1 + detents]
        self.pause(self.chance.choice(PAUSES[:9]))
        meanwhile = self.send(
            self.chance.choice([f"move {shown} 3", f"retire {shown}", f"try {shown}", "show"])
        )
        self.pause(0.3)
        for change in self.send("tap knob"):
            (threat,) = change.events
            assert isinstance(threat, HarmThreatened), self.story(threat)
            assert change.after.player(threat.seat).name == shown, self.story(shown)
            assert "character-replaced" not in [
                event.stored_as for each in meanwhile for event in each.events
            ]

    def story(self, *details):
        return "\n".join([*map(str, details), "; ".join(self.log[-40:])])


ROLLS = (PoolRolled, Tried, Acted, InsanityRolled, KnowledgeSuppressed, HarmSettled)
RISK = r"RISK|INSANITY DIE"


def words_for(roll, change):
    """What the screen must have said before a press that made this roll, and what it must not."""
    match roll:
        case PoolRolled(purpose=Purpose.PANIC):
            return ["PANIC!"], []
        case InsanityRolled():
            return ["INSANITY!" if change.before.player(roll.seat).owes else "INSANITY"], []
        case PoolRolled():
            said = ["SOAK" if roll.purpose is Purpose.SOAK else roll.pool.upper()]
            unsaid = ["TO SOAK"] * (roll.purpose is not Purpose.SOAK)
        case Tried():
            return (["TRY", f"{roll.bonus // 2} TRAIT"], []) if roll.bonus else (["TRY"], [r"\d TRAIT"])
        case HarmSettled():
            return ["TAKE", "MIN|MOD|MAJ|OUT"], []
        case Acted(reroll=True):
            return ["REROLL"], []
        case Acted():
            rivals = change.after.board.seats - {roll.seat}
            said = [["RISK", "ONE DIE", "TWO DICE"][len(roll.faces)]]
            said += ["FAILURE"] * any(isinstance(event, FailureDieRolled) for event in change.events)
            # A rival's roll may be behind a result that is being read, but the screen cannot be at rest.
            unsaid = ["PRESS YOUR BUTTON"] * bool(rivals)
        case _:
            return ["SUPPRESS"], []
    return ([*said, RISK], unsaid) if roll.risk else (said, [*unsaid, RISK])


def results_of(change):
    """For each roll, what a screen that shows it says."""
    for event in change.events:
        if isinstance(event, FailureDieRolled):
            yield [rf"(FAILURE DIE:|vs) {event.face}"]
        elif isinstance(event, ROLLS):
            title, number = title_and_number(event)
            if title:
                yield [change.after.player(event.seat).name[0], title, rf"(?<!\d){number}(?!\d)"]


def title_and_number(roll):
    match roll:
        case PoolRolled(purpose=Purpose.SOAK):
            return None, None
        case PoolRolled(purpose=Purpose.PANIC):
            return f"→{roll.after}", len(roll.lost)
        case PoolRolled():
            return f"→{roll.after}", roll.total
        case Tried():
            return "MEETS|SHORT|≥|OK|NO|VS", roll.total
        case Acted():
            return "ACTS|BEST|FAILS|SUCCEEDS", roll.action.degree
        case HarmSettled():
            return "INJURY|UNHURT|OUT OF|minor|mod|maj|ok|unhurt", roll.injury.severity if roll.injury else ""
    return "stays at|→|rolled|die", roll.after


@pytest.mark.parametrize("seed", range(EVENINGS))
def test_the_gadget_does_what_it_said_and_shows_what_it_did(make_gadget, seed):
    evening = Evening(make_gadget(seed=seed), seed)
    for _ in range(MOVES):
        evening.move()
    evening.pause(LONGEST_WATCH + 1)
    assert evening.checked.total() > 5
    assert len(evening.checked) > 1

"""Every screen, each reached by playing a script."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from rushlight.device.testing import Gadget

FOUR = "tap seat1; tap seat2; tap seat3; tap seat4"
SIX = (
    'join Zoë; join Łukasz; join O’Neill; join "Wilhelmina Montgomery-Featherstonehaugh"; '
    "join Ångström; join 山田太郎"
)
EVERYONE = "tap seat1; tap seat2; tap seat3; tap seat4; tap seat5; tap seat6"
TEN = "dice 4 4 4 4 6 6 5 2 1 1"
BREAKS = "set Ash nerve 2; dice 3 3; tap key1; tap seat1"
DARK = f"game cthulhu-dark; {FOUR}"


@dataclass(frozen=True)
class Shot:
    title: str
    script: str
    pod: bool = False
    config: str = ""
    new_table: bool = False

    def take(self):
        with TemporaryDirectory() as folder:
            config = Path(folder, "config.toml")
            config.write_text(self.config)
            with Gadget(config=config, state=folder if self.new_table else None, seed=3) as gadget:
                for line in self.script.split(";"):
                    gadget.send(line)
                return gadget.screen(pod=self.pod)


SHOTS = [
    Shot("A new table", "turn 3", new_table=True),
    Shot("Nobody seated", ""),
    Shot("Sitting down", FOUR),
    Shot("At rest, four players", f"{FOUR}; set Ash nerve 7; set Crow luck 0; set Dusk insanity 5"),
    Shot("At rest, two, in danger", "join Ada; join Benedict; set Ada stamina 4; danger; wait 9"),
    Shot("At rest, six", f"{SIX}; set Zoë nerve 4; set Łukasz luck 0"),
    Shot("At rest, Darkness", f"game darkness; {FOUR}; set Ash nerve 7; set Crow luck 0"),
    Shot("At rest, Cthulhu Dark", "game cthulhu-dark; join Ada; join Ben; join Cy; set Cy insanity 5"),
    Shot("The same, six", f"game cthulhu-dark; {SIX}; set Zoë insanity 3; set Ångström insanity 5"),
    Shot("Your sheet and the keys", f"{FOUR}; tap seat1"),
    Shot("Its second page", f"{FOUR}; tap seat1; tap seat1"),
    Shot("Its third page", f"{FOUR}; tap seat1; tap seat1; tap seat1"),
    Shot("A Cthulhu Dark sheet", f"{DARK}; tap seat1"),
    Shot("Armed", f"{FOUR}; tap key2"),
    Shot("Armed, with Green", f"{FOUR}; tap green; hold key2"),
    Shot("Armed, with Traits", f"{FOUR}; tap key4; tap key4; tap key4"),
    Shot("A pool roll", f"{FOUR}; {TEN}; tap key1; tap seat1"),
    Shot("With the Insanity die", f"{SIX}; dice 1 1 2 2 3 3 3 4 5 5 6; tap key2; tap green; tap seat4"),
    Shot("Twenty dice", f"{FOUR}; roll Ash luck risk", config="rules.pool_dice = 20"),
    Shot("A group roll", f"{FOUR}; tap key1; {FOUR}"),
    Shot("A group of six", f"{SIX}; tap key2; {EVERYONE}"),
    Shot("The next key, already", f"{FOUR}; {TEN}; tap key1; tap seat1; tap key3"),
    Shot("Nerve breaks", f"{FOUR}; {BREAKS}"),
    Shot("A summons", f"{FOUR}; {BREAKS}; wait 7"),
    Shot("A panic roll", f"{FOUR}; {BREAKS}; wait 7; {TEN}; tap seat2"),
    Shot("A Success roll", f"{FOUR}; dice 3 4; tap key4; tap key4; tap seat3"),
    Shot("Against a number", f"{FOUR}; dice 1 2; try Crow vs 7"),
    Shot("Two try", f"{FOUR}; dice 6 5 2 1; tap key4; tap seat1; tap seat2"),
    Shot("An action", f"{DARK}; dice 2 3 5; tap key2; tap green; tap seat2"),
    Shot("The board", f"{DARK}; dice 4 1 6 2 6 3 2 2; set Crow insanity 3; tap key2; {FOUR}"),
    Shot("The failure die", f"{DARK}; dice 3 1 2 5; tap key2; tap green; tap seat4; tap key3"),
    Shot("Against the board", f"{DARK}; dice 4 2 3; tap key1; tap seat1; tap seat2; tap key3"),
    Shot("Insanity rises", f"{FOUR}; set Ash insanity 4; dice 6; tap green; tap seat1"),
    Shot("Insanity holds", f"{FOUR}; dice 1; tap green; tap seat1"),
    Shot("Everyone sees it", f"{FOUR}; dice 1 5 3 1; tap green; {FOUR}"),
    Shot("Suppressing", f"{FOUR}; set Ash insanity 5; dice 2; suppress Ash"),
    Shot("The last scene", f"{FOUR}; set Crow insanity 6"),
    Shot("And after it", f"{FOUR}; set Crow insanity 6; hold seat3"),
    Shot("A refusal", f"{FOUR}; set Ash stamina 0; tap key2; tap seat1"),
    Shot("Joining late", f"{FOUR}; tap tick; tap seat5"),
    Shot("Rest", f"{FOUR}; hold tick"),
    Shot("An encounter", f"{FOUR}; hold danger"),
    Shot("Pod: a new table", "", pod=True, new_table=True),
    Shot("Pod: the Countdown", f"{FOUR}; secret-{TEN}; tap tick", pod=True),
    Shot("Pod: at zero", f"{FOUR}; set countdown 2; secret-dice 5 5; tap tick", pod=True),
    Shot("Pod: danger", f"{FOUR}; hold danger", pod=True),
    Shot("Pod: the menu", f"{FOUR}; {BREAKS}; tap knob; turn 1", pod=True),
    Shot("Pod: undo", f"{FOUR}; {TEN}; roll Ash nerve; hold knob", pod=True),
]

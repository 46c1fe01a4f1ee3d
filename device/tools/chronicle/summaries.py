"""The words round the story, which the page and Markdown share."""

from collections.abc import Iterator
from dataclasses import dataclass

from rushlight.device.tools.chronicle.cast import CastMember, Fate
from rushlight.device.tools.chronicle.chronicle import Chronicle
from rushlight.device.tools.chronicle.editions import Edition
from rushlight.device.tools.chronicle.fairness import Tally
from rushlight.device.tools.chronicle.narration import injury_in_words
from rushlight.device.tools.chronicle.wording import counted, listed, long_date
from rushlight.rules.state.settings import Game

DAMAGED = "Part of this evening's journal is damaged. This is what can be read."

_GAMES = {Game.CTHULHU_DARK: "Cthulhu Dark", Game.DARKNESS: "In the Darkness Find Them"}
_FATES = {
    Fate.STANDING: "Still standing",
    Fate.MAD: "Lost to madness",
    Fate.OUT: "Out of the game",
    Fate.RETIRED: "Gone from the story",
    Fate.LEFT: "Left the table",
}


@dataclass(frozen=True)
class Summaries:
    chronicle: Chronicle

    @property
    def title(self) -> str:
        return self.chronicle.scenario or f"Evening {self.chronicle.number}"

    @property
    def byline(self) -> str:
        chronicle = self.chronicle
        games = " and ".join(name for game, name in _GAMES.items() if game in chronicle.games)
        return " · ".join(filter(None, [games, long_date(chronicle.day) if chronicle.day else ""]))

    @property
    def edition(self) -> str:
        keeper = self.chronicle.edition is Edition.KEEPER
        return "The Keeper's edition, with every secret" if keeper else "The players' edition"

    @property
    def warning(self) -> str:
        return DAMAGED if self.chronicle.damaged else ""

    @property
    def opening(self) -> str:
        if not any(moment.playing for moment in self.chronicle.moments):
            return "Play has not begun."
        return " ".join(self._sentences())

    def _sentences(self) -> Iterator[str]:
        cast, moments = self.chronicle.cast, self.chronicle.moments
        stood = [each for chapter in self.chronicle.chapters for each in chapter.passages if not each.undone]
        rolls = sum(bool(line.roll and line.who and not line.secret) for each in stood for line in each.lines)
        yield f"{counted(len(cast), 'soul').capitalize()} went into the dark."
        span = f" over {counted(moments[-1].ticks, 'Tick')}" if moments[-1].ticks else ""
        encounters = sum(moment.encounter for moment in moments)
        met = f", and met {counted(encounters, 'encounter')}" if encounters else ""
        yield f"They made {counted(rolls, 'roll')}{span}{met}."
        standing = [each for each in cast if each.fate is Fate.STANDING]
        for them, ending in (
            ([each for each in cast if each.fate is Fate.MAD], "went mad"),
            ([each for each in cast if each.fate is Fate.OUT], "did not get up again"),
            ([each for each in standing if each.sheet.injuries], "came back hurt"),
        ):
            if them:
                yield f"{listed(each.sheet.name for each in them)} {ending}."
        if len(standing) == len(cast) and not any(each.sheet.injuries for each in cast):
            yield "Nobody was lost."

    @staticmethod
    def calling(character: CastMember) -> str:
        return " · ".join(filter(None, [character.sheet.occupation, ", ".join(character.sheet.traits)]))

    @staticmethod
    def fate(character: CastMember) -> str:
        injuries = [
            f"{injury_in_words(each)}{' (treated)' * each.treated}" for each in character.sheet.injuries
        ]
        return f"{_FATES[character.fate]}{f', with {listed(injuries)}' if injuries else ''}."

    @property
    def about_the_countdown(self) -> str:
        """Nothing, if there was none."""
        chronicle = self.chronicle
        if Game.DARKNESS not in chronicle.games:
            return ""
        shown = "All the while, the Keeper's dice were running down."
        if chronicle.edition is Edition.KEEPER:
            return shown if chronicle.countdown.readings else "It was never rolled."
        if chronicle.countdown.readings:
            return f"{shown} What has ended in an encounter can now be told. The rest is left out."
        return "It is left out until an encounter ends it."

    @staticmethod
    def method(tally: Tally) -> str:
        if tally.chance is None:
            return ""
        return (
            f"{tally.total:,} dice, so about {tally.expected:,.0f} of each face. "
            f"Chi-squared is {tally.chi_squared:.1f}, with five degrees of freedom."
        )

    about_the_dice = (
        "Every die in this chronicle is counted, even those of rolls that were taken back. "
        "The journal cannot tell dice that a script loaded from the gadget's own."
    )

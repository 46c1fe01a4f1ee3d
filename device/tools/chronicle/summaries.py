"""The words round the story, which the page and Markdown share."""

from collections.abc import Iterator, Sequence

from rushlight.device.tools.chronicle.cast import CastMember, Fate
from rushlight.device.tools.chronicle.chronicle import Chronicle
from rushlight.device.tools.chronicle.editions import Edition
from rushlight.device.tools.chronicle.fairness import Tally
from rushlight.device.tools.chronicle.wording import all_of, counted, injury_in_words, long_date, stopped
from rushlight.device.wording.language import say
from rushlight.rules.state.messages import Message, Words, _, listed, ngettext
from rushlight.rules.state.settings import Game

DAMAGED = _("Part of this evening's journal is damaged. This is what can be read.")
ABOUT_THE_DICE = _("Every die in this chronicle is counted, even those of rolls that were taken back.")

_GAMES = {Game.CTHULHU_DARK: _("Cthulhu Dark"), Game.DARKNESS: _("In the Darkness Find Them")}
_EDITIONS = {
    Edition.KEEPER: _("The Keeper's edition, with every secret"),
    Edition.PLAYERS: _("The players' edition"),
}
_FATES = {
    Fate.STANDING: _("Still standing"),
    Fate.MAD: _("Lost to madness"),
    Fate.OUT: _("Out of the game"),
    Fate.RETIRED: _("Gone from the story"),
    Fate.LEFT: _("Left the table"),
}
_DEEDS = {
    (False, False): _("They made {rolls}."),
    (True, False): _("They made {rolls} over {ticks}."),
    (False, True): _("They made {rolls}, and met {encounters}."),
    (True, True): _("They made {rolls} over {ticks}, and met {encounters}."),
}


def title(chronicle: Chronicle) -> Words:
    return chronicle.scenario or _("Evening {number}", number=chronicle.number)


def byline(chronicle: Chronicle) -> str:
    games = all_of(name for game, name in _GAMES.items() if game in chronicle.games)
    return dotted(games, long_date(chronicle.day) if chronicle.day else "")


def edition(chronicle: Chronicle) -> Message:
    return _EDITIONS[chronicle.edition]


def opening(chronicle: Chronicle) -> Message:
    begun = any(moment.playing for moment in chronicle.moments)
    return listed([*_deeds(chronicle), *_endings(chronicle.cast)], " ") if begun else _("Play has not begun.")


def _deeds(chronicle: Chronicle) -> Iterator[Message]:
    stood = [each for chapter in chronicle.chapters for each in chapter.passages if not each.undone]
    rolls = sum(bool(line.roll and line.who and not line.secret) for each in stood for line in each.lines)
    souls, ticks = len(chronicle.cast), chronicle.moments[-1].ticks
    encounters = sum(moment.encounter for moment in chronicle.moments)
    went = ngettext("{number} soul went into the dark.", "{number} souls went into the dark.", souls)
    yield counted(went).capitalize()
    yield _DEEDS[ticks > 0, encounters > 0].given(
        rolls=counted(ngettext("{number} roll", "{number} rolls", rolls)),
        ticks=counted(ngettext("{number} Tick", "{number} Ticks", ticks)),
        encounters=counted(ngettext("{number} encounter", "{number} encounters", encounters)),
    )


def _endings(cast: Sequence[CastMember]) -> Iterator[Message]:
    mad, out = ([each for each in cast if each.fate is fate] for fate in (Fate.MAD, Fate.OUT))
    hurt = [each for each in cast if each.fate is Fate.STANDING and each.sheet.injuries]
    for them, ending in (
        (mad, ngettext("{names} went mad.", "{names} went mad.", len(mad))),
        (out, ngettext("{names} did not get up again.", "{names} did not get up again.", len(out))),
        (hurt, ngettext("{names} came back hurt.", "{names} came back hurt.", len(hurt))),
    ):
        if them:
            yield ending.given(names=all_of(each.sheet.name for each in them))
    if not hurt and all(each.fate is Fate.STANDING for each in cast):
        yield _("Nobody was lost.")


def calling(character: CastMember) -> str:
    return dotted(character.sheet.occupation, ", ".join(character.sheet.traits))


def fate(character: CastMember) -> Message:
    injuries = [
        _("{injury} (treated)", injury=injury_in_words(each)) if each.treated else injury_in_words(each)
        for each in character.sheet.injuries
    ]
    ending = _FATES[character.fate]
    return (
        _("{fate}, with {injuries}.", fate=ending, injuries=all_of(injuries)) if injuries else stopped(ending)
    )


def about_the_countdown(chronicle: Chronicle) -> Words:
    """Nothing, if there was none."""
    if Game.DARKNESS not in chronicle.games:
        return ""
    keeper, shown = (
        chronicle.edition is Edition.KEEPER,
        _("All the while, the Keeper's dice were running down."),
    )
    if not chronicle.countdown.readings:
        return _("It was never rolled.") if keeper else _("It is left out until an encounter ends it.")
    partly = _("What has ended in an encounter can now be told. The rest is left out.")
    return shown if keeper else listed([shown, partly], " ")


def method(tally: Tally) -> Message:
    said = []
    if tally.chance is not None:
        said.append(
            _("{total:,} dice, so about {each:,.0f} of each face.", total=tally.total, each=tally.expected)
        )
        said.append(_("Chi-squared is {value:.1f}, with five degrees of freedom.", value=tally.chi_squared))
    if tally.loaded:
        said.append(_("A script loaded the rolls that hold {count} of them.", count=tally.loaded))
    return listed(said, " ")


def dotted(*items: Words) -> str:
    return " · ".join(filter(None, map(say, items)))

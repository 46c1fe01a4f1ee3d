"""A step, in words. An event that is not named here is told as the console tells it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from rushlight.device.tools.chronicle.editions import Edition
from rushlight.device.tools.chronicle.house_rules import possible_erosions
from rushlight.device.tools.chronicle.lines import Line, Passage, Tone
from rushlight.device.tools.chronicle.replay import Beat, Happening
from rushlight.device.tools.chronicle.roll_lines import names_in, roll_lines, whose
from rushlight.device.tools.chronicle.wording import agreeing, listed, stopped
from rushlight.device.wording.descriptions import BANDS, describe_lighting, describe_revealed, light_news
from rushlight.device.wording.sentences import sentence
from rushlight.rules.characters import OccupationSet, TraitsSet
from rushlight.rules.cthulhu_dark.actions import Acted, BoardCleared, FailureDieRolled
from rushlight.rules.cthulhu_dark.insanity import InsanityCorrected, PlayedOnMad
from rushlight.rules.darkness.antagonists import CreatureChanged, Revealed
from rushlight.rules.darkness.countdown import CountdownCorrected, CountdownRefilled, CountdownRolled
from rushlight.rules.darkness.harm import HarmSettled, HarmThreatened, InjuryChanged
from rushlight.rules.darkness.lights import LightBurned, LightChanged
from rushlight.rules.darkness.party import GroupsMerged, PartySplit
from rushlight.rules.darkness.places import PlaceEntered
from rushlight.rules.darkness.pools import PoolCorrected
from rushlight.rules.darkness.tasks import ProgressSet, TaskSet
from rushlight.rules.darkness.ticks import DangerChanged, EncounterSprung, NoiseMade, Recovered, TimePassed
from rushlight.rules.debts import RollOwed
from rushlight.rules.engine import PlayStarted, PublicEvent
from rushlight.rules.game import GamePicked
from rushlight.rules.players.seating import CharacterReplaced, Joined
from rushlight.rules.provenance import DiceLoaded, HouseRulesNoted
from rushlight.rules.real_dice import RolledByHand
from rushlight.rules.state.injury import Band, Injury
from rushlight.rules.state.player import Debt
from rushlight.rules.state.settings import Erosion
from rushlight.rules.state.table import Table
from rushlight.rules.story.casting import CharacterCast
from rushlight.rules.story.clues import ClueSought
from rushlight.rules.story.hints import HintRead
from rushlight.rules.views.keeper import keeper_view

_GAP = Line("Part of the journal cannot be read here, and what follows may not add up.", Tone.GAP)
_ARRIVALS = ("takes a seat", "draws up a chair", "comes in from the cold", "finds a place")
# Said elsewhere, or not worth saying.
_UNSAID = (
    BoardCleared,
    DiceLoaded,
    HouseRulesNoted,
    NoiseMade,
    CharacterCast,
    CountdownRefilled,
    OccupationSet,
    PlayStarted,
    RolledByHand,
    TraitsSet,
)
# Said once for all whom it concerns.
_SHARED = (HarmThreatened, Recovered, RollOwed)


def passages(beats: Sequence[Beat], edition: Edition) -> list[Passage]:
    """One for each beat. It may have no lines."""
    erosions = possible_erosions(each for beat in beats for each in beat.happenings)
    told: list[Passage] = []
    ticks = 0
    for previous, beat in pairwise([Beat(), *beats]):
        if beat.lost:
            told.append(Passage(() if previous.lost else (_GAP,), ticks))
            continue
        ticks = beat.happenings[-1].after.ticks
        lines = tuple(_carried(beat) if beat.carried else _joined_up(_lines(beat, edition, erosions)))
        by_hand = beat.by_hand and any(line.roll for line in lines)
        paused = isinstance(beat.happenings[0].event, BoardCleared)
        told.append(Passage(lines, ticks, beat.undone, by_hand, paused))
    return told


def _carried(beat: Beat) -> Iterator[Line]:
    if names := [player.name for player in beat.happenings[-1].after.players]:
        yield Line(f"{agreeing(names, 'comes', 'come')} back from the last evening.")


def _lines(beat: Beat, edition: Edition, erosions: Sequence[Erosion]) -> Iterator[Line]:
    # A noise has no event of its own: it is a step that begins with the Countdown's roll.
    if isinstance(beat.happenings[0].event, NoiseMade | CountdownRolled):
        yield Line("Somebody makes a noise.", secret=True)
    for happening in beat.happenings:
        event = happening.event
        if isinstance(event, _SHARED):
            alike = [each for each in beat.happenings if _alike(each, happening)]
            lines = [_shared(event, alike)] if happening is alike[0] else []
        elif isinstance(event, Joined):
            lines = [_arrival(event, beat.happenings[-1].after)]
        else:
            lines = [] if isinstance(event, _UNSAID) else roll_lines(happening, erosions) or _news(happening)
        yield from (replace(line, secret=not isinstance(event, PublicEvent)) for line in lines)
        yield from _fates(happening)
        if edition is Edition.KEEPER:
            yield from _findings(happening)


def _joined_up(lines: Iterable[Line]) -> list[Line]:
    """Book-keeping that follows from somebody's roll is said in the same breath."""
    joined: list[Line] = []
    for line in lines:
        last = joined[-1] if joined else Line("")
        if last.roll and line.tone is Tone.QUIET and line.who and line.who == last.who:
            joined[-1] = replace(last, outcome=f"{last.outcome} {line.text}")
        else:
            joined.append(line)
    return joined


def _arrival(joined: Joined, table: Table) -> Line:
    occupation = table.player(joined.seat).occupation
    calling = f", {occupation}," if occupation else ""
    arrives = "joins them" if table.playing else _ARRIVALS[(joined.seat - 1) % len(_ARRIVALS)]
    return Line(f"{joined.name}{calling} {arrives}.", who=joined.name)


def _alike(one: Happening, other: Happening) -> bool:
    if isinstance(one.event, RollOwed) and isinstance(other.event, RollOwed):
        return one.event.debt is other.event.debt
    return type(one.event) is type(other.event)


def _shared(event: HarmThreatened | Recovered | RollOwed, alike: Sequence[Happening]) -> Line:
    names = [each.before.player(each.event.seat).name for each in alike if isinstance(each.event, _SHARED)]
    match event:
        case HarmThreatened(severity=severity):
            return Line(f"{agreeing(names, 'faces', 'face')} harm of {severity}.")
        case RollOwed(debt=Debt.PANIC):
            return Line(f"The panic spreads to {listed(names)}.")
        case RollOwed():
            return Line(
                f"{agreeing(names, 'owes', 'owe')} an {alike[0].before.settings.track} roll.", Tone.QUIET
            )
    return Line(f"{agreeing(names, 'wins', 'win')} back a die in each worn pool.", Tone.QUIET)


def _news(happening: Happening) -> list[Line]:
    for teller in (_of_injuries, _of_people, _of_the_party, _of_things, _of_the_keeper):
        if (lines := teller(happening)) is not None:
            return lines
    return [Line(_plainly(happening), Tone.QUIET)]


def _plainly(happening: Happening) -> str:
    return stopped(str(sentence(happening.event, happening.before)))


def _of_injuries(happening: Happening) -> list[Line] | None:
    table = happening.before
    match happening.event:
        case HarmSettled(seat=seat, injury=injury):
            name = table.player(seat).name
            if injury is None:
                return [Line(f"{name} comes through unhurt.", who=name)]
            return [Line(f"{name} takes {injury_in_words(injury)}.", Tone.GRAVE, name)]
        case InjuryChanged(seat=seat, number=number, injury=injury):
            name, injuries = table.player(seat).name, table.player(seat).injuries
            if injury and number > len(injuries):
                return [Line(f"{name} is left with {injury_in_words(injury)}.", Tone.GRAVE, name)]
            if injury and injury.treated and not injuries[number - 1].treated:
                return [Line(f"{name}'s injury of {injury.severity} is treated.", who=name)]
    return None


def _of_people(happening: Happening) -> list[Line] | None:
    table = happening.before
    match happening.event:
        case PlayedOnMad(seat=seat):
            return [Line(_plainly(happening), Tone.GRAVE, table.player(seat).name)]
        case CharacterReplaced(seat=seat, name=name):
            old = table.player(seat).name
            heir = f"A new {name}" if name == old else name
            return [Line(f"{old}'s story ends. {heir} takes the empty chair.", Tone.GRAVE, old)]
        case ProgressSet(seat=seat, progress=progress) if table.task:
            name, needed = table.player(seat).name, table.task.difficulty
            if progress >= needed:
                return [Line(f"{name} is through, with {progress} of {needed}.", who=name)]
            return [Line(f"{name} is at {progress} of {needed}.", Tone.QUIET, name)]
    return None


def _of_the_party(happening: Happening) -> list[Line] | None:
    table, after = happening.before, happening.after
    match happening.event:
        case TimePassed(groups=groups, rest=rest):
            some = whose(table, groups[0]) if len(groups) == 1 else ""
            return [Line(f"Tick {after.ticks}{some}{', at rest' * rest}", Tone.TICK)]
        case EncounterSprung(group=group):
            found = listed(names_in(table, group)) if len(table.groups) > 1 else "them"
            return [Line(f"Something finds {found}.", Tone.GRAVE)]
        case DangerChanged(group=group, danger=danger):
            return [Line(f"{'There is danger' if danger else 'The danger passes'}{whose(table, group)}.")]
        case PlaceEntered(group=group, place=place):
            return [Line(f"{place.name}{whose(table, group)}: {describe_lighting(place)}.")]
        case PartySplit():
            return [Line(f"{agreeing(names_in(after, -1), 'goes on alone', 'go their own way')}.")]
        case GroupsMerged(groups=groups) if len(groups) > 1:
            return [Line(f"{listed(names_in(after, groups[0]))} are together again.")]
        case TaskSet(difficulty=difficulty, pool=pool, fresh=True):
            return [Line(f"They face a {f'{pool.title()} ' if pool else ''}task of {difficulty}.")]
        case TaskSet(difficulty=difficulty):
            changed = table.task is None or table.task.difficulty != difficulty
            return [Line(f"The task is now one of {difficulty}.", Tone.QUIET)] * changed
    return None


def _of_things(happening: Happening) -> list[Line] | None:
    match happening.event:
        case GamePicked(game=game):
            return [Line(f"They change to {game.word}.", Tone.QUIET)] * happening.before.playing
        case LightBurned(left=left):
            return [] if left else [Line(_plainly(happening), Tone.GRAVE)]
        case LightChanged(light=light):
            holder = happening.before.player(light.holder).name
            return [Line(f"{light_news(happening.event, holder)}.", Tone.QUIET)]
        case Revealed(piece=piece):
            return [Line(stopped(f"They learn its {piece}: {describe_revealed(happening.event)}"))]
        case CreatureChanged():
            return [Line(_plainly(happening))]
    return None


def _of_the_keeper(happening: Happening) -> list[Line] | None:
    match happening.event:
        case HintRead(text=text):
            return [Line(text, Tone.QUOTE)]
        case ClueSought(name=name):
            return [Line(stopped(f"They search: {name}"))]
        case CountdownCorrected(group=group, dice=dice):
            whom = whose(happening.before, group)
            return [Line(f"The Keeper sets the Countdown{whom} to {dice}.", Tone.QUIET)]
        case PoolCorrected() | InsanityCorrected():
            return [Line(f"By the Keeper's word, {_plainly(happening)}", Tone.QUIET)]
    return None


def _fates(happening: Happening) -> Iterator[Line]:
    """The ends that a character can meet, by whichever road."""
    before = {(player.seat, player.name): player for player in happening.before.players}
    for player in happening.after.players:
        was = before.get((player.seat, player.name), player)
        if player.in_last_scene and not was.incurable:
            yield Line(f"{player.name}'s mind is gone, and there is one scene left.", Tone.GRAVE, player.name)
        if player.out_of_the_game and not was.out_of_the_game:
            yield Line(f"{player.name} is out of the game.", Tone.GRAVE, player.name)


def _findings(happening: Happening) -> Iterator[Line]:
    if isinstance(happening.event, Acted | FailureDieRolled) and happening.after.story.clue:
        known = keeper_view(happening.before).findings
        for finding in keeper_view(happening.after).findings:
            if finding not in known:
                yield Line(finding.text, Tone.QUOTE, secret=True)


def injury_in_words(injury: Injury) -> str:
    band = "terrible" if injury.band is Band.OUT else BANDS[injury.band]
    return f"a {band} injury of {injury.severity}"

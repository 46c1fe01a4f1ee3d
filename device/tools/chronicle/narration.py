"""A step, in words. An event that is not named here is told as the console tells it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from rushlight.device.tools.chronicle.editions import Edition
from rushlight.device.tools.chronicle.lines import Line, Passage, Tone
from rushlight.device.tools.chronicle.lost_dice import possible_erosions
from rushlight.device.tools.chronicle.replay import Beat, Happening
from rushlight.device.tools.chronicle.roll_lines import roll_lines
from rushlight.device.tools.chronicle.wording import all_of, injury_in_words, names_in, stopped, whose
from rushlight.device.wording.descriptions import (
    describe_lighting,
    describe_revealed,
    hint_words,
    light_news,
)
from rushlight.device.wording.sentences import filled_in, sentence
from rushlight.rules.characters import OccupationSet, TraitsSet
from rushlight.rules.cthulhu_dark.actions import Acted, FailureDieRolled
from rushlight.rules.cthulhu_dark.boards import BoardCleared
from rushlight.rules.cthulhu_dark.insanity import InsanityCorrected, PlayedOnMad
from rushlight.rules.darkness.antagonists import CreatureChanged, Revealed
from rushlight.rules.darkness.countdown import CountdownCorrected, CountdownRefilled
from rushlight.rules.darkness.harm import HarmSettled, HarmThreatened, InjuryChanged
from rushlight.rules.darkness.lights import LightBurned, LightChanged
from rushlight.rules.darkness.party import GroupsMerged, PartySplit
from rushlight.rules.darkness.places import PlaceEntered
from rushlight.rules.darkness.pools import PoolCorrected
from rushlight.rules.darkness.tasks import ProgressSet, TaskSet
from rushlight.rules.darkness.ticks import DangerChanged, EncounterSprung, Recovered, TimePassed
from rushlight.rules.debts import RollOwed
from rushlight.rules.engine import PlayStarted, PublicEvent
from rushlight.rules.game import GamePicked
from rushlight.rules.players.seating import CharacterReplaced, Joined
from rushlight.rules.state.messages import Message, Words, _, listed, ngettext
from rushlight.rules.state.player import Debt
from rushlight.rules.state.settings import Erosion
from rushlight.rules.state.table import Table
from rushlight.rules.story.casting import CharacterCast
from rushlight.rules.story.clues import ClueSought
from rushlight.rules.story.hints import HintRead
from rushlight.rules.views.keeper import keeper_view

_GAP = Line(_("Part of the journal cannot be read here, and what follows may not add up."), Tone.GAP)
_ARRIVALS = (
    _("{who} takes a seat."),
    _("{who} draws up a chair."),
    _("{who} comes in from the cold."),
    _("{who} finds a place."),
)

# Said elsewhere, or not worth saying.
_UNSAID = (BoardCleared, CharacterCast, CountdownRefilled, OccupationSet, PlayStarted, TraitsSet)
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
        rolled = any(line.roll for line in lines)
        paused = isinstance(beat.happenings[0].event, BoardCleared)
        told.append(
            Passage(lines, ticks, beat.undone, beat.by_hand and rolled, beat.loaded and rolled, paused)
        )
    return told


def _carried(beat: Beat) -> Iterator[Line]:
    if names := [player.name for player in beat.happenings[-1].after.players]:
        back = ngettext(
            "{names} comes back from the last evening.",
            "{names} come back from the last evening.",
            len(names),
        )
        yield Line(back.given(names=all_of(names)))


def _lines(beat: Beat, edition: Edition, erosions: Sequence[Erosion]) -> Iterator[Line]:
    if beat.noise:
        yield Line(_("Somebody makes a noise."), secret=True)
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
            joined[-1] = replace(last, outcome=listed([last.outcome, line.text], " "))
        else:
            joined.append(line)
    return joined


def _arrival(joined: Joined, table: Table) -> Line:
    occupation = table.player(joined.seat).occupation
    who = _("{name}, {occupation},", name=joined.name, occupation=occupation) if occupation else joined.name
    arrives = _("{who} joins them.") if table.playing else _ARRIVALS[(joined.seat - 1) % len(_ARRIVALS)]
    return Line(arrives.given(who=who), who=joined.name)


def _alike(one: Happening, other: Happening) -> bool:
    if isinstance(one.event, RollOwed) and isinstance(other.event, RollOwed):
        return one.event.debt is other.event.debt
    return type(one.event) is type(other.event)


def _shared(event: HarmThreatened | Recovered | RollOwed, alike: Sequence[Happening]) -> Line:
    names = [each.before.player(each.event.seat).name for each in alike if isinstance(each.event, _SHARED)]
    count, tone = len(names), Tone.QUIET
    match event:
        case HarmThreatened():
            said = ngettext("{names} faces harm of {severity}.", "{names} face harm of {severity}.", count)
            tone = Tone.PLAIN
        case RollOwed(debt=Debt.PANIC):
            said, tone = _("The panic spreads to {names}."), Tone.PLAIN
        case RollOwed():
            said = ngettext("{names} owes an {track} roll.", "{names} owe an {track} roll.", count)
        case Recovered():
            said = ngettext(
                "{names} wins back a die in each worn pool.",
                "{names} win back a die in each worn pool.",
                count,
            )
    return Line(said.given(names=all_of(names), track=alike[0].before.settings.track, **vars(event)), tone)


def _news(happening: Happening) -> list[Line]:
    """As in `sentence`, a line may name any field of its event, and the `{player}` in the event's seat."""
    tellers = (_of_injuries, _of_people, _of_the_party, _of_things, _of_the_keeper)
    line = next(
        filter(None, (teller(happening) for teller in tellers)), Line(_plainly(happening), Tone.QUIET)
    )
    if isinstance(line.text, Message):
        line = replace(line, text=filled_in(line.text, happening.event, happening.before))
    return [line] if line.text else []


def _plainly(happening: Happening) -> Message:
    return stopped(sentence(happening.event, happening.before))


def _of_injuries(happening: Happening) -> Line | None:
    event = happening.event
    if not isinstance(event, HarmSettled | InjuryChanged):
        return None
    player, injury = happening.before.player(event.seat), event.injury
    if not injury:
        return (
            Line(_("{player} comes through unhurt."), who=player.name)
            if isinstance(event, HarmSettled)
            else None
        )
    if isinstance(event, HarmSettled):
        return Line(_("{player} takes {injury}.", injury=injury_in_words(injury)), Tone.GRAVE, player.name)
    if event.number > len(player.injuries):
        return Line(
            _("{player} is left with {injury}.", injury=injury_in_words(injury)), Tone.GRAVE, player.name
        )
    if injury.treated and not player.injuries[event.number - 1].treated:
        return Line(_("{player}'s injury of {severity} is treated.", **vars(injury)), who=player.name)
    return None


def _of_people(happening: Happening) -> Line | None:
    table = happening.before
    match happening.event:
        case PlayedOnMad(seat=seat):
            return Line(_plainly(happening), Tone.GRAVE, table.player(seat).name)
        case CharacterReplaced(seat=seat, name=name) if name == table.player(seat).name:
            return Line(_("{player}'s story ends. A new {name} takes the empty chair."), Tone.GRAVE, name)
        case CharacterReplaced(seat=seat):
            said = _("{player}'s story ends. {name} takes the empty chair.")
            return Line(said, Tone.GRAVE, table.player(seat).name)
        case ProgressSet(seat=seat, progress=progress) if table.task:
            name, goal = table.player(seat).name, table.task.difficulty
            if progress >= goal:
                return Line(_("{player} is through, with {progress} of {goal}.", goal=goal), who=name)
            return Line(_plainly(happening), Tone.QUIET, name)
    return None


def _of_the_party(happening: Happening) -> Line | None:
    table, after = happening.before, happening.after
    match happening.event:
        case TimePassed(groups=groups, rest=rest):
            tick: Words = _("Tick {tick}", tick=after.ticks)
            tick = whose(tick, table, groups[0]) if len(groups) == 1 else tick
            return Line(_("{tick}, at rest", tick=tick) if rest else tick, Tone.TICK)
        case EncounterSprung(group=group):
            some = _("Something finds {names}.", names=all_of(names_in(table, group)))
            return Line(some if table.groups[1:] else _("Something finds them."), Tone.GRAVE)
        case DangerChanged(group=group, danger=danger):
            return Line(
                stopped(whose(_("There is danger") if danger else _("The danger passes"), table, group))
            )
        case PlaceEntered(group=group, place=place):
            return Line(stopped(listed([whose(place.name, table, group), describe_lighting(place)], ": ")))
        case PartySplit(seats=seats):
            said = ngettext("{names} goes on alone.", "{names} go their own way.", len(seats))
            return Line(said.given(names=all_of(names_in(after, -1))))
        case GroupsMerged(groups=groups) if len(groups) > 1:
            return Line(_("{names} are together again.", names=all_of(names_in(after, groups[0]))))
        case TaskSet(pool=pool, fresh=True):
            return Line(
                _("They face a {pool} task of {difficulty}.")
                if pool
                else _("They face a task of {difficulty}.")
            )
        case TaskSet(difficulty=difficulty):
            changed = table.task is None or table.task.difficulty != difficulty
            return Line(_("The task is now one of {difficulty}.") if changed else "", Tone.QUIET)
    return None


def _of_things(happening: Happening) -> Line | None:
    match event := happening.event:
        case GamePicked():
            return Line(_("They change to {game}.") if happening.before.playing else "", Tone.QUIET)
        case LightBurned(left=left):
            return Line("" if left else _plainly(happening), Tone.GRAVE)
        case LightChanged(light=light):
            return Line(stopped(light_news(event, happening.before.player(light.holder).name)), Tone.QUIET)
        case Revealed(piece=piece):
            return Line(
                stopped(_("They learn its {piece}: {text}", piece=piece, text=describe_revealed(event)))
            )
        case CreatureChanged():
            return Line(_plainly(happening))
    return None


def _of_the_keeper(happening: Happening) -> Line | None:
    match happening.event:
        case HintRead(text=text):
            return Line(hint_words(text), Tone.QUOTE)
        case ClueSought(name=name):
            return Line(stopped(_("They search: {name}", name=name)))
        case CountdownCorrected(group=group):
            countdown = whose(_("the Countdown"), happening.before, group)
            return Line(_("The Keeper sets {countdown} to {dice}.", countdown=countdown), Tone.QUIET)
        case PoolCorrected() | InsanityCorrected():
            return Line(_("By the Keeper's word, {news}", news=_plainly(happening)), Tone.QUIET)
    return None


def _fates(happening: Happening) -> Iterator[Line]:
    """The ends that a character can meet, by whichever road."""
    before = {(player.seat, player.name): player for player in happening.before.players}
    for player in happening.after.players:
        was = before.get((player.seat, player.name), player)
        if player.in_last_scene and not was.incurable:
            gone = _("{name}'s mind is gone, and there is one scene left.", name=player.name)
            yield Line(gone, Tone.GRAVE, player.name)
        if player.out_of_the_game and not was.out_of_the_game:
            yield Line(_("{name} is out of the game.", name=player.name), Tone.GRAVE, player.name)


def _findings(happening: Happening) -> Iterator[Line]:
    if isinstance(happening.event, Acted | FailureDieRolled) and happening.after.story.clue:
        known = keeper_view(happening.before).findings
        for finding in keeper_view(happening.after).findings:
            if finding not in known:
                yield Line(finding.text, Tone.QUOTE, secret=True)

"""What the roll keys mean, alone and together."""

from dataclasses import replace
from enum import Enum

from rushlight.device.controls.terms import Terms
from rushlight.device.parts import ROLL_KEYS
from rushlight.device.screens.cards.prompts import ArmedCard
from rushlight.rules.core import Command
from rushlight.rules.cthulhu_dark.actions import Act, Reroll
from rushlight.rules.cthulhu_dark.insanity import RollInsanity, Suppress
from rushlight.rules.darkness.harm import Soak, TakeHarm
from rushlight.rules.darkness.pools import RollPool
from rushlight.rules.darkness.success import MOST_TRAITS, Try
from rushlight.rules.frozen import frozen
from rushlight.rules.player import Player, Pool
from rushlight.rules.public_view import PublicView
from rushlight.rules.settings import Game

HOLD_SECONDS = 0.6
LONG_HOLD_SECONDS = 2.0


class Roll(Enum):
    """The value is its name on the screen."""

    NERVE = "NERVE"
    STAMINA = "STAMINA"
    LUCK = "LUCK"
    TRY = "TRY"
    ONE_DIE = "ONE DIE"
    TWO_DICE = "TWO DICE"
    FAILURE_DIE = "FAILURE DIE"
    REROLL = "REROLL"
    INSANITY = "INSANITY"
    RISK_ALONE = "RISK"
    SUPPRESS = "SUPPRESS"


DARKNESS_KEYS = dict(zip(ROLL_KEYS, (Roll.NERVE, Roll.STAMINA, Roll.LUCK, Roll.TRY), strict=True))
CTHULHU_DARK_KEYS = dict(
    zip(ROLL_KEYS, (Roll.ONE_DIE, Roll.TWO_DICE, Roll.FAILURE_DIE, Roll.REROLL), strict=True)
)

_POOLS = {Roll.NERVE: Pool.NERVE, Roll.STAMINA: Pool.STAMINA, Roll.LUCK: Pool.LUCK}
_TAKES_RISK = {*_POOLS, Roll.ONE_DIE, Roll.TWO_DICE}
_GREEN_ALONE = {Roll.INSANITY, Roll.RISK_ALONE, Roll.SUPPRESS}
_ANSWERS_TO_HARM = {Roll.LUCK: "TO SOAK HARM", Roll.TRY: "TO TAKE HARM"}
_HINTS = {
    Roll.TRY: "tap again for a Trait",
    Roll.REROLL: "adds the {} die",
    Roll.INSANITY: "or add its die to a key",
    Roll.RISK_ALONE: "keep holding: suppress",
}


@frozen
class Armed:
    roll: Roll
    risk: bool = False
    traits: int = 0
    terms: Terms | None = None
    at: float = 0
    harmed: frozenset[int] = frozenset()
    """Who faced harm when it was armed. Harm that came later cannot be what the key was meant for."""

    def answers_harm(self, player: Player) -> bool:
        return bool(player.faces_harm) and player.seat in self.harmed and self.roll in _ANSWERS_TO_HARM

    def command(self, player: Player) -> Command:
        if self.answers_harm(player):
            return Soak(player.seat, risk=self.risk) if self.roll is Roll.LUCK else TakeHarm(player.seat)
        everyday = self._everyday(player.seat)
        return self.terms.adapt(everyday) if self.terms else everyday

    def _everyday(self, seat: int) -> Command:
        match self.roll:
            case Roll.NERVE | Roll.STAMINA | Roll.LUCK:
                return RollPool(seat, _POOLS[self.roll], risk=self.risk)
            case Roll.TRY:
                return Try(seat, traits=self.traits)
            case Roll.ONE_DIE | Roll.TWO_DICE:
                return Act(seat, human=True, job=self.roll is Roll.TWO_DICE, risk=self.risk)
            case Roll.RISK_ALONE:
                return Act(seat, risk=True)
            case Roll.REROLL:
                return Reroll(seat)
            case Roll.SUPPRESS:
                return Suppress(seat)
            case Roll.INSANITY:
                return RollInsanity(seat)
            case Roll.FAILURE_DIE:
                raise ValueError("the failure die rolls at once, and is never armed")

    def card(self, view: PublicView) -> ArmedCard:
        track = view.settings.track
        details, hint = [], _HINTS.get(self.roll, "").format(track)
        if self.roll in _ANSWERS_TO_HARM and self.harmed:
            details.append(_ANSWERS_TO_HARM[self.roll])
        elif self.terms:
            details.append(self.terms.label)
        if self.roll is Roll.RISK_ALONE:
            details.append(f"{track.upper()} DIE ONLY")
        elif self.roll is Roll.TRY and self.traits:
            details.append(f"{self.traits} TRAIT{'S' * (self.traits > 1)}")
        elif self.roll in _TAKES_RISK and self.risk:
            details.append("RISK" if details else f"+ {track.upper()} DIE")
        elif self.roll in _TAKES_RISK and view.plays(Game.CTHULHU_DARK):
            hint = f"Green adds {track} die"
        return ArmedCard(
            track.upper() if self.roll is Roll.INSANITY else self.roll.value, ", ".join(details), hint
        )


def after_key(unrolled: Armed | None, key: str, game: Game) -> Armed:
    """`unrolled` is what was armed, if nobody has rolled it yet."""
    roll = (CTHULHU_DARK_KEYS if game is Game.CTHULHU_DARK else DARKNESS_KEYS)[key]
    if unrolled and unrolled.roll is roll is Roll.TRY:
        return replace(unrolled, traits=min(unrolled.traits + 1, MOST_TRAITS))
    return Armed(roll, risk=unrolled is not None and unrolled.roll in _GREEN_ALONE)


def after_green(unrolled: Armed | None) -> Armed:
    # A reroll has the Insanity die anyway, but a player who adds it must not lose the reroll.
    if unrolled and unrolled.roll in {*_TAKES_RISK, Roll.REROLL} and not unrolled.risk:
        return replace(unrolled, risk=True)
    return Armed(Roll.INSANITY)

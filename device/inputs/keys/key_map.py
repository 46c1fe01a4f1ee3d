"""What the roll keys mean, alone and together."""

from dataclasses import dataclass, replace
from enum import Enum

from rushlight.device.inputs.roll_modifiers import RollModifiers
from rushlight.device.outputs.screens.cards.prompts import ArmedCard
from rushlight.device.switch_names import ROLL_KEYS
from rushlight.rules.cthulhu_dark.actions import Act, Reroll
from rushlight.rules.cthulhu_dark.insanity import RollInsanity, Suppress
from rushlight.rules.darkness.harm import Soak, TakeHarm
from rushlight.rules.darkness.pools import RollPool
from rushlight.rules.darkness.success import MOST_TRAITS, Try
from rushlight.rules.engine import Command
from rushlight.rules.state.player import Player, Pool
from rushlight.rules.state.settings import Game
from rushlight.rules.views.public import PublicView

HOLD_SECONDS = 0.6
LONG_HOLD_SECONDS = 2.0


class KeyRoll(Enum):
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


DARKNESS_KEYS = dict(zip(ROLL_KEYS, (KeyRoll.NERVE, KeyRoll.STAMINA, KeyRoll.LUCK, KeyRoll.TRY), strict=True))
CTHULHU_DARK_KEYS = dict(
    zip(ROLL_KEYS, (KeyRoll.ONE_DIE, KeyRoll.TWO_DICE, KeyRoll.FAILURE_DIE, KeyRoll.REROLL), strict=True)
)

_POOLS = {KeyRoll.NERVE: Pool.NERVE, KeyRoll.STAMINA: Pool.STAMINA, KeyRoll.LUCK: Pool.LUCK}
_TAKES_RISK = {*_POOLS, KeyRoll.ONE_DIE, KeyRoll.TWO_DICE}
_GREEN_ALONE = {KeyRoll.INSANITY, KeyRoll.RISK_ALONE, KeyRoll.SUPPRESS}
_ANSWERS_TO_HARM = {KeyRoll.LUCK: "TO SOAK HARM", KeyRoll.TRY: "TO TAKE HARM"}
_HINTS = {
    KeyRoll.TRY: "tap again for a Trait",
    KeyRoll.REROLL: "adds the {} die",
    KeyRoll.INSANITY: "or add its die to a key",
    KeyRoll.RISK_ALONE: "keep holding: suppress",
}


@dataclass(frozen=True)
class Armed:
    roll: KeyRoll
    risk: bool = False
    traits: int = 0
    terms: RollModifiers | None = None
    at: float = 0
    harmed: frozenset[int] = frozenset()
    """Who faced harm when it was armed. Harm that came later cannot be what the key was meant for."""

    def answers_harm(self, player: Player) -> bool:
        return bool(player.faces_harm) and player.seat in self.harmed and self.roll in _ANSWERS_TO_HARM

    def command(self, player: Player) -> Command:
        if self.answers_harm(player):
            return Soak(player.seat, risk=self.risk) if self.roll is KeyRoll.LUCK else TakeHarm(player.seat)
        everyday = self._everyday(player.seat)
        return self.terms.adapt(everyday) if self.terms else everyday

    def _everyday(self, seat: int) -> Command:
        match self.roll:
            case KeyRoll.NERVE | KeyRoll.STAMINA | KeyRoll.LUCK:
                return RollPool(seat, _POOLS[self.roll], risk=self.risk)
            case KeyRoll.TRY:
                return Try(seat, traits=self.traits)
            case KeyRoll.ONE_DIE | KeyRoll.TWO_DICE:
                return Act(seat, human=True, job=self.roll is KeyRoll.TWO_DICE, risk=self.risk)
            case KeyRoll.RISK_ALONE:
                return Act(seat, risk=True)
            case KeyRoll.REROLL:
                return Reroll(seat)
            case KeyRoll.SUPPRESS:
                return Suppress(seat)
            case KeyRoll.INSANITY:
                return RollInsanity(seat)
            case KeyRoll.FAILURE_DIE:
                raise ValueError("the failure die rolls at once, and is never armed")

    def card(self, view: PublicView) -> ArmedCard:
        track = view.settings.track
        details, hint = [], _HINTS.get(self.roll, "").format(track)
        if self.roll in _ANSWERS_TO_HARM and self.harmed:
            details.append(_ANSWERS_TO_HARM[self.roll])
        elif self.terms:
            details.append(self.terms.label)
        if self.roll is KeyRoll.RISK_ALONE:
            details.append(f"{track.upper()} DIE ONLY")
        elif self.roll is KeyRoll.TRY and self.traits:
            details.append(f"{self.traits} TRAIT{'S' * (self.traits > 1)}")
        elif self.roll in _TAKES_RISK and self.risk:
            details.append("RISK" if details else f"+ {track.upper()} DIE")
        elif self.roll in _TAKES_RISK and view.plays(Game.CTHULHU_DARK):
            hint = f"Green adds {track} die"
        return ArmedCard(
            track.upper() if self.roll is KeyRoll.INSANITY else self.roll.value, ", ".join(details), hint
        )


def after_key(unrolled: Armed | None, key: str, game: Game) -> Armed:
    """`unrolled` is what was armed, if nobody has rolled it yet."""
    roll = (CTHULHU_DARK_KEYS if game is Game.CTHULHU_DARK else DARKNESS_KEYS)[key]
    if unrolled and unrolled.roll is roll is KeyRoll.TRY:
        return replace(unrolled, traits=min(unrolled.traits + 1, MOST_TRAITS))
    return Armed(roll, risk=unrolled is not None and unrolled.roll in _GREEN_ALONE)


def after_green(unrolled: Armed | None) -> Armed:
    # A reroll has the Insanity die anyway, but a player who adds it must not lose the reroll.
    if unrolled and unrolled.roll in {*_TAKES_RISK, KeyRoll.REROLL} and not unrolled.risk:
        return replace(unrolled, risk=True)
    return Armed(KeyRoll.INSANITY)

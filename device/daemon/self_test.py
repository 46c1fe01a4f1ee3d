"""Shows a test card, lights each candle in turn, and names each switch as it is pressed.

It owns no hardware and knows no table, so the same test runs by itself and from the pod's menu.
"""

from collections.abc import Callable, Collection, Sequence
from enum import Enum, auto
from functools import partial

from rushlight.device.daemon.self_test_advice import checklist_of, knob_advice, screen_advice, verdict_of
from rushlight.device.outputs.screens.cards.card import Card
from rushlight.device.outputs.screens.cards.self_test import CandleCard, ScreenCard, SwitchesCard, VerdictCard
from rushlight.device.switch_names import KNOB_LEFT, KNOB_RIGHT, label_of
from rushlight.hardware.clock import Callback, Loop, Timer
from rushlight.hardware.wiring import Wiring

CARD_SECONDS = 15.0
CANDLE_SECONDS = 2.0
HOLD_SECONDS = 2.0
QUIET_SECONDS = 60.0
VERDICT_SECONDS = 5.0
_LAST_NAME_SECONDS = 1.0


class Phase(Enum):
    SCREENS = auto()
    CANDLES = auto()
    SWITCHES = auto()
    OVER = auto()


class SelfTest:
    """Everything happens on `loop`. `done` is called once, with the candles out and no timer left."""

    def __init__(
        self,
        wiring: Wiring,
        loop: Loop,
        *,
        show: Callable[[str, Card], None],
        light: Callable[[Sequence[float]], None],
        say: Callable[[str], None],
        done: Callable[[], None],
    ) -> None:
        self._wiring = wiring
        self._loop = loop
        self._show, self._light, self._say, self._done = show, light, say, done
        self._untested = [*wiring.switches, *([KNOB_LEFT, KNOB_RIGHT] if wiring.knob else [])]
        self._stuck: list[str] = []
        self._holds: dict[str, Timer] = {}
        self._named: set[str] = set()
        self._latest: str | None = None
        self._next: Timer | None = None
        self.step = Phase.SCREENS

    @property
    def saw_everything(self) -> bool:
        return not (self._untested or self._stuck)

    def start(self, closed: Collection[str] = ()) -> None:
        """`closed` are the switches that are down already: unless they come up, they are stuck."""
        self._stuck = [switch for switch in self._wiring.switches if switch in closed]
        self._light_only(None)
        for panel in self._wiring.panels:
            self._show(panel.name, ScreenCard(panel))
        for line in screen_advice(self._wiring.panels):
            self._say(line)
        self._say(f"Tap any switch to go on. To stop at any time, hold one for {HOLD_SECONDS:.0f} seconds.")
        self._after(CARD_SECONDS, self._try_candle)

    def stop(self) -> None:
        self._end("Stopped")

    def on_switch(self, switch: str, pressed: bool) -> None:
        if self.step is Phase.OVER:
            return
        if pressed:
            self._press(switch)
        else:
            self._release(switch)

    def on_turn(self, detents: int) -> None:
        if self.step is Phase.SWITCHES:
            direction = KNOB_RIGHT if detents > 0 else KNOB_LEFT
            if direction != self._latest:
                self._name(direction)
            self._tick_off(direction)

    def _press(self, switch: str) -> None:
        self._holds[switch] = self._loop.later(HOLD_SECONDS, partial(self._held, switch))
        if self.step is Phase.SWITCHES:
            self._named.add(switch)
            self._name(switch)
            self._show_switches()
            self._after(QUIET_SECONDS, partial(self._end, "A quiet minute"))

    def _release(self, switch: str) -> None:
        if hold := self._holds.pop(switch, None):
            hold.cancel()
        if switch in self._stuck:
            self._stuck.remove(switch)
        if self.step is Phase.SWITCHES:
            # A switch works once it has been named, and has come up again.
            self._tick_off(switch if switch in self._named else None)
        elif self.step is Phase.SCREENS and hold:
            self._try_candle()

    def _held(self, switch: str) -> None:
        self._say(f"{self._described(switch)} was held. If nobody was holding it, it sticks.")
        self._end(f"{label_of(switch)} was held")

    def _try_candle(self, index: int = 0) -> None:
        pins = self._wiring.candles
        if index == len(pins):
            self._try_switches()
            return
        self.step = Phase.CANDLES
        self._light_only(index)
        self._show_everywhere(CandleCard(index, pins))
        self._say(f"Candle {index + 1} (GPIO {pins[index]}) should be the only one lit.")
        self._after(CANDLE_SECONDS, partial(self._try_candle, index + 1))

    def _try_switches(self) -> None:
        self.step = Phase.SWITCHES
        self._light_only(None)
        for switch in self._stuck:
            self._say(f"{self._described(switch)} is stuck closed.")
        self._say("Press each switch, and check its name." + knob_advice(self._wiring))
        self._tick_off(None)

    def _name(self, part: str) -> None:
        self._latest = part
        rest = [label_of(other) for other in self._waiting() if other != part]
        # The whole list after every press would bury the names.
        still = ", ".join(rest) if len(rest) <= 4 else f"{rest[0]} and {len(rest) - 1} more"
        self._say(f"{self._described(part)}." + (f" Still to try: {still}." if rest else ""))

    def _tick_off(self, part: str | None) -> None:
        if part in self._untested:
            self._untested.remove(part)
        self._show_switches()
        if self._waiting() or self._holds:
            self._after(QUIET_SECONDS, partial(self._end, "A quiet minute"))
        else:
            self._after(_LAST_NAME_SECONDS, partial(self._end, "Finished"))

    def _end(self, reason: str) -> None:
        if self.step is Phase.OVER:
            return
        self.step = Phase.OVER
        for hold in self._holds.values():
            hold.cancel()
        self._light_only(None)
        stuck, untested = (tuple(map(label_of, parts)) for parts in (self._stuck, self._waiting()))
        self._show_everywhere(VerdictCard(reason, stuck, untested))
        for line in verdict_of(
            reason, map(self._described, self._stuck), map(self._described, self._waiting())
        ):
            self._say(line)
        self._after(VERDICT_SECONDS, self._done)

    def _waiting(self) -> list[str]:
        return [part for part in self._untested if part not in self._stuck]

    def _pins_of(self, part: str) -> str:
        pins = [self._wiring.switches[part]] if part in self._wiring.switches else self._wiring.knob or ()
        return "GPIO " + ", ".join(map(str, pins))

    def _described(self, part: str) -> str:
        return f"{label_of(part)} ({self._pins_of(part)})"

    def _show_switches(self) -> None:
        latest = (label_of(self._latest), self._pins_of(self._latest)) if self._latest else None
        stuck = tuple(map(label_of, self._stuck))
        self._show_everywhere(SwitchesCard(latest, checklist_of(self._wiring, self._untested), stuck))

    def _show_everywhere(self, card: Card) -> None:
        for panel in self._wiring.panels:
            self._show(panel.name, card)

    def _light_only(self, lit: int | None) -> None:
        self._light([float(index == lit) for index in range(len(self._wiring.candles))])

    def _after(self, seconds: float, action: Callback) -> None:
        """Only one thing is ever next."""
        if self._next:
            self._next.cancel()
        self._next = self._loop.later(seconds, action)

"""Keeps each candle burning as its view says, and moves it gently when the view changes."""

from collections.abc import Collection, Sequence
from functools import partial

from rushlight.device.evening.feeds import PublicChange, PublicNews, SteadyFlames
from rushlight.device.outputs.candles.flame import STEADY_EMBER, ember, flame, steady_flame
from rushlight.device.outputs.candles.limiter import FlashLimiter
from rushlight.hardware.clock import Loop
from rushlight.hardware.lights.candles import Candles
from rushlight.rules.darkness.ticks import EncounterSprung
from rushlight.rules.views.candles import Burn, CandleView

FRAME_SECONDS = 0.02
GAMMA = 2.2
_STRENGTHS = {Burn.DIMMED: 0.3, Burn.OUT: 0.0}
# Slow, so that no change of dread stands out as the work of one Tick.
_DREAD_SECONDS = 3.0
_FADE_SECONDS = 0.8
_RELIGHT_GAP = 0.5
_BLOW_SECONDS = 0.2
_DARK_SECONDS = 1.8
# More than the limiter remembers, so that it is in step whenever somebody looks.
_CATCH_UP_FRAMES = 60


class _Course:
    """A value that moves in straight lines through points in time."""

    def __init__(self, value: float) -> None:
        self._points = [(0.0, value)]

    def at(self, time: float) -> float:
        until, end = self._points[-1]
        if time >= until:
            return end
        since, start = self._points[0]
        for until, end in self._points:
            if time < until:
                return start + (end - start) * max(0, time - since) / ((until - since) or 1)
            since, start = until, end
        return start

    def follow(self, now: float, *legs: tuple[float, float]) -> None:
        """Each leg is a number of seconds from now, and the value by then."""
        self._points = [(now, self.at(now)), *((now + seconds, value) for seconds, value in legs)]

    def head_for(self, value: float, now: float, seconds: float, delay: float = 0) -> None:
        if value != self._points[-1][1]:
            self.follow(now, (delay, self.at(now)), (delay + seconds, value))


class _Candle:
    def __init__(self, number: int, view: CandleView) -> None:
        self._number = number
        self._dread = _Course(view.dread)
        self._alight = _Course(view.burn is not Burn.EMBERS)
        self._strength = _Course(_STRENGTHS.get(view.burn, 1))
        self._unblown = _Course(1)

    def follow(self, view: CandleView, now: float) -> None:
        self._dread.head_for(view.dread, now, _DREAD_SECONDS)
        self._strength.head_for(_STRENGTHS.get(view.burn, 1), now, _FADE_SECONDS)
        if view.burn is Burn.EMBERS:
            self._alight.head_for(0, now, _FADE_SECONDS)
        else:
            self._alight.head_for(1, now, _FADE_SECONDS, delay=self._number * _RELIGHT_GAP)

    def blow_out(self, now: float) -> None:
        self._unblown.follow(now, (_BLOW_SECONDS, 0), (_DARK_SECONDS, 0), (_DARK_SECONDS + _FADE_SECONDS, 1))

    def duty(self, time: float, steady: bool) -> float:
        dread, alight = self._dread.at(time), self._alight.at(time)
        look = steady_flame(dread) if steady else flame(self._number, time, dread)
        if alight < 1:
            glow = STEADY_EMBER if steady else ember(self._number, time)
            look = glow + (look - glow) * alight
        look *= self._strength.at(time) * self._unblown.at(time)
        duty: float = max(0.0, look) ** GAMMA
        return duty


class Flames:
    """Burns on a loop of its own, so that nothing else can make a flame stutter."""

    def __init__(self, leds: Candles, loop: Loop, views: Sequence[CandleView], *, steady: bool) -> None:
        self._steady = steady
        self.held_at: Sequence[float] | None = None
        """Duties to show in place of the flames."""
        self._limiters = [FlashLimiter() for _ in views]
        self._views = views
        self._leds = leds
        self._loop = loop
        self._candles = [_Candle(number, view) for number, view in enumerate(views)]
        loop.every(FRAME_SECONDS, self._frame, catch_up=_CATCH_UP_FRAMES)

    def hear(self, news: PublicNews) -> None:
        if isinstance(news, SteadyFlames):
            self._steady = news.steady
        elif isinstance(news, PublicChange):
            views = news.candles[: len(self._candles)]
            sprung = {event.group for event in news.events if isinstance(event, EncounterSprung)}
            if sprung or views != self._views:
                self._views = views
                self._loop.soon(partial(self._follow, views, sprung))

    def close(self) -> None:
        self._loop.close()

    def _follow(self, views: Sequence[CandleView], sprung: Collection[int]) -> None:
        now = self._loop.now()
        for candle, view in zip(self._candles, views, strict=True):
            candle.follow(view, now)
            if view.group in sprung:
                candle.blow_out(now)

    def _frame(self, time: float) -> None:
        duties = self.held_at or [candle.duty(time, self._steady) for candle in self._candles]
        self._leds.light([each.limit(time, duty) for each, duty in zip(self._limiters, duties, strict=True)])

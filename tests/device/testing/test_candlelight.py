import pytest

from rushlight.device.testing import Candlelight, Refusal


def square_wave(low, high, samples_in_a_half, length=200):
    return [(low, high)[at // samples_in_a_half % 2] for at in range(length)]


@pytest.mark.parametrize(
    ("duties", "mean", "flicker", "flashes"),
    [
        ([0.5] * 10, 0.5, 0, 0),
        ([0.0] * 10, 0, 0, 0),
        (square_wave(0.25, 0.75, 1), 0.5, 1, 25),
        (square_wave(0, 1, 5), 0.5, 2 * 39 / 199, 5),
        (square_wave(0.46, 0.54, 1), 0.5, 0.16, 0),
        ([at / 100 for at in range(101)], 0.5, 0.02, 0.5),
    ],
)
def test_the_measures_of_known_lights(duties, mean, flicker, flashes):
    light = Candlelight(duties)
    assert (light.mean, light.flicker, light.flashes) == pytest.approx((mean, flicker, flashes))


def test_flashes_are_those_of_the_worst_second_even_the_last():
    assert Candlelight([0] * 500 + [1, 0] * 4).flashes == 4


def test_watching_samples_each_pin_every_20_ms(make_gadget):
    watched, sampled = make_gadget(), make_gadget()
    samples = []
    for _ in range(50):
        sampled.wait(0.02)
        samples.append(sampled.candles())
    assert [candle.duties for candle in watched.watch_candles(1)] == list(zip(*samples, strict=True))


def test_a_failed_assertion_would_print_the_measures_and_not_the_samples():
    assert (
        repr(Candlelight(square_wave(0.25, 0.75, 1))) == "<Candlelight mean=0.500 flicker=1.0000 flashes=25>"
    )


@pytest.mark.parametrize("seconds", [0, 0.02, 3601])
def test_a_watch_has_limits(gadget, seconds):
    with pytest.raises(Refusal, match=r"use 0\.04 to 3600"):
        gadget.watch_candles(seconds)

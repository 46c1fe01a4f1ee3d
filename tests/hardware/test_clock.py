import threading

from rushlight.hardware.clock import RealClock
from rushlight.hardware.sim.virtual_clock import VirtualClock


def test_a_real_loop_finishes_what_is_due_in_order_and_drops_the_rest():
    loop, ran = RealClock().loop("test"), []
    loop.later(3600, lambda: ran.append("late"))
    for number in range(3):
        loop.soon(lambda number=number: ran.append(number))
    loop.close()
    assert ran == [0, 1, 2]


def test_a_real_loop_outlives_an_exception_and_does_not_quote_it(caplog):
    loop, ran, secret = RealClock().loop("test"), [], "the Countdown is " + str(3)
    loop.soon(lambda: int(secret))
    loop.soon(lambda: ran.append(True))
    loop.close()
    assert ran == [True]
    assert "ValueError" in caplog.text
    assert secret not in caplog.text


def test_a_blocked_loop_holds_up_no_other():
    clock, unblock, frames = RealClock(), threading.Event(), threading.Semaphore(0)
    disk, flames = clock.loop("disk"), clock.loop("flames")
    disk.soon(unblock.wait)
    flames.every(0.001, lambda now: frames.release())
    assert all(frames.acquire(timeout=30) for _ in range(5))
    unblock.set()
    disk.close()
    flames.close()


def test_the_virtual_clock_skips_the_frames_that_nobody_observes():
    clock, frames = VirtualClock(), []
    clock.every(0.5, frames.append, catch_up=2)
    clock.advance(4 * 3600)
    assert frames == []
    clock.observe()
    clock.observe()
    assert frames == [14399.5, 14400]


def test_many_short_waits_add_up_exactly():
    clock = VirtualClock()
    for _ in range(5000):
        clock.advance(0.02)
    assert clock.now() == 100

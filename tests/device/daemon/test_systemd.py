"""`rushlight run` as systemd sees it: through a real notify socket, its exit status and `systemctl`."""

import os
import signal
import socket
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from rushlight.device.daemon.systemd import in_service
from rushlight.hardware.sim.virtual_clock import VirtualClock
from support.screens import says, text_in
from support.stand_in_pi import StandInPi

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not hasattr(socket, "AF_UNIX"), reason="systemd's socket needs Unix"),
]


class Systemd:
    def __init__(self, listener, address):
        self._listener = listener
        self._heard = []
        self.environment = {"NOTIFY_SOCKET": address, "WATCHDOG_USEC": "300000"}

    def heard(self):
        with suppress(BlockingIOError):
            while True:
                self._heard.append(self._listener.recv(4096).decode())
        return self._heard


@pytest.fixture
def systemd(request):
    # pytest's own folders can be too deep for a socket's name.
    with TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        path, abstract = str(Path(folder, "notify")), getattr(request, "param", None) == "abstract"
        listener.bind("\0" + path if abstract else path)
        listener.setblocking(False)
        yield Systemd(listener, "@" + path if abstract else path)


@pytest.mark.parametrize("systemd", ["path", "abstract"], indirect=True)
def test_ready_then_fed_then_stopping(tmp_path, systemd):
    with StandInPi(tmp_path) as pi:
        pi.start("run", "--state", pi.state, environment=systemd.environment)
        pi.wait_until(systemd.heard)
        assert systemd.heard()[0] == "READY=1"
        assert pi.lines[pi.wiring.switches["knob"]].flags, "it was ready before it listened"
        pi.wait_until(lambda: systemd.heard().count("WATCHDOG=1") >= 3)
        pi.process.send_signal(signal.SIGTERM)
        pi.wait_until(lambda: "STOPPING=1" in systemd.heard())
        assert pi.exit_status() == 0


def test_the_watchdog_starves_when_presses_cannot_be_handled(systemd, monkeypatch):
    for name, value in systemd.environment.items():
        monkeypatch.setenv(name, value)
    table, pins_heard = VirtualClock(), [True]

    def meals_in_a_timeout():
        before = len(systemd.heard())
        for _ in range(3):
            table.advance(0.1)
            table.observe()
        return len(systemd.heard()) - before

    with in_service(table, lambda: pins_heard[0]):
        assert meals_in_a_timeout() == 3
        pins_heard[0] = False
        assert meals_in_a_timeout() == 0
        pins_heard[0] = True
        table.forget()
        assert meals_in_a_timeout() == 0


def test_the_watchdog_starves_when_lgpios_thread_has_died(tmp_path, systemd):
    # A callback that raises is what kills it.
    (tmp_path / "sitecustomize.py").write_text(
        "import gpiozero\ngpiozero.DigitalInputDevice._pin_changed = lambda *_: 1 / 0\n"
    )
    with StandInPi(tmp_path) as pi:
        pi.run(environment=systemd.environment | {"PYTHONPATH": str(tmp_path)})
        pi.wait_until(lambda: "WATCHDOG=1" in systemd.heard())
        pi.tap("seat1")
        pi.wait_until(lambda: "ZeroDivisionError" in pi.output())
        candle = pi.lines[pi.wiring.candles[0]]

        def meals_during(pulses):
            before, until = len(systemd.heard()), candle.pulses + pulses
            pi.wait_until(lambda: candle.pulses > until)
            return len(systemd.heard()) - before

        pi.wait_until(lambda: meals_during(pulses=200) == 0)


def test_the_watchdog_of_another_process_is_not_fed(systemd, monkeypatch):
    for name, value in (systemd.environment | {"WATCHDOG_PID": str(os.getpid() + 1)}).items():
        monkeypatch.setenv(name, value)
    table = VirtualClock()
    with in_service(table, lambda: True):
        table.advance(1)
        table.observe()
    assert systemd.heard() == ["READY=1", "STOPPING=1"]


@pytest.mark.parametrize("controller", ["ssd1309", "sh1106"])
def test_a_bad_config_stays_on_the_screen_and_is_not_retried(tmp_path, systemd, controller):
    config = tmp_path / "config.toml"
    config.write_text(f'[screen]\ncontroller = "{controller}"\n')
    with StandInPi(tmp_path, wired_as=config) as pi:
        config.write_text(config.read_text() + "[table]\nseats = = 4\n")
        pi.start("run", "--config", config, "--state", pi.state, environment=systemd.environment)
        unit = (Path(__file__).parents[3] / "systemd" / "rushlight.service").read_text()
        assert f"\nRestartPreventExitStatus={pi.exit_status()}\n" in unit
        assert says(pi.screen(), "CANNOT START", "config.toml, line 4:")
        [status] = systemd.heard()
        assert status.startswith(f"STATUS={config}, line 4")


@pytest.mark.parametrize("by_name", [False, True])
def test_a_mistake_in_a_scenario_is_not_quoted_to_the_players(tmp_path, by_name):
    with StandInPi(tmp_path) as pi:
        scenario = Path(pi.state, "scenarios", "my plot.toml")
        scenario.parent.mkdir(parents=True)
        scenario.write_text("Vicar did it\n")
        pi.start("run", "--state", pi.state, "--scenario", scenario.stem if by_name else scenario)
        assert pi.exit_status() == 78
        assert "Vicar" in pi.output()
        assert "Vicar" not in text_in(pi.screen())
        assert says(pi.screen(), "CANNOT START", "my plot.toml, line 1")


def test_shut_down_asks_systemd_and_plays_on_if_it_is_refused(tmp_path):
    def knob(*detents):
        for turn in detents:
            pi.turn(turn)
            pi.tap("knob")

    with StandInPi(tmp_path) as pi:
        with (pi.folder / "bin/systemctl").open("a") as systemctl:
            systemctl.write("echo Access denied >&2; exit 1\n")
        pi.run()
        pi.tap("key3")
        knob(0)
        pi.wait_until(lambda: says(pi.screen(1), "MENU"))
        knob(-3, 1)
        pi.wait_until(lambda: says(pi.screen(), "ALL SAVED"))
        assert pi.wait_until(pi.systemctl_calls) == ["--no-ask-password poweroff"]
        pi.wait_until(lambda: says(pi.screen(), "STILL ON") and "Access denied" in pi.output())
        pi.tap("seat1")
        pi.wait_until(lambda: pi.events("joined"))

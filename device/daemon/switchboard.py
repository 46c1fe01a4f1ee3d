"""Sends each switch to the controls that own it."""

from functools import partial

from rushlight.device.daemon.takeover import Takeover
from rushlight.device.inputs.holds import Holds
from rushlight.device.inputs.keys.controls import PlayerControls
from rushlight.device.inputs.pod.controls import PodControls
from rushlight.device.switch_names import DANGER, GREEN, KNOB, ROLL_KEYS, TICK, seat_switch
from rushlight.hardware.clock import Callback
from rushlight.rules.state.settings import MOST_SEATS


class Switchboard:
    def __init__(self, players: PlayerControls, pod: PodControls, holds: Holds, takeover: Takeover) -> None:
        self._pod, self._holds, self._takeover = pod, holds, takeover
        self._presses: dict[str, Callback] = {
            **{seat_switch(seat): partial(players.press_seat, seat) for seat in range(1, MOST_SEATS + 1)},
            **{key: partial(players.press_key, key) for key in (*ROLL_KEYS, GREEN)},
            **{switch: partial(pod.press, switch) for switch in (TICK, DANGER, KNOB)},
        }

    def on_switch(self, switch: str, pressed: bool) -> None:
        if listener := self._takeover.listener:
            self._holds.cancel(switch)
            listener.on_switch(switch, pressed)
        elif pressed:
            self._presses[switch]()
        else:
            self._holds.release(switch)

    def on_turn(self, detents: int) -> None:
        listener = self._takeover.listener
        (listener.on_turn if listener else self._pod.turn)(detents)

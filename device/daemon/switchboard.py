"""Sends each switch to the controls that own it."""

from functools import partial

from rushlight.device.daemon.desk import Desk
from rushlight.device.inputs.hands import Hands
from rushlight.device.inputs.keys.controls import PlayerControls
from rushlight.device.inputs.pod.controls import KeeperControls
from rushlight.device.inputs.pod.menus.main import KeeperMenu
from rushlight.device.switch_names import DANGER, GREEN, KNOB, ROLL_KEYS, TICK, seat_switch
from rushlight.hardware.clock import Callback


class Switchboard:
    def __init__(self, hands: Hands, menu: KeeperMenu, desk: Desk) -> None:
        names = desk.config.names
        self._takeover = desk.takeover
        players, keeper = PlayerControls(hands, names), KeeperControls(hands, menu, desk.phones)
        self._holds = hands.holds
        self._presses: dict[str, Callback] = {
            **{seat_switch(seat): partial(players.press_seat, seat) for seat in range(1, len(names) + 1)},
            **{key: partial(players.press_key, key) for key in (*ROLL_KEYS, GREEN)},
            **{switch: partial(keeper.press, switch) for switch in (TICK, DANGER, KNOB)},
        }
        self._turn = keeper.turn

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
        (listener.on_turn if listener else self._turn)(detents)

"""Sends each switch to the controls that own it."""

from collections.abc import Sequence
from functools import partial

from rushlight.device.controls.hands import Hands
from rushlight.device.controls.keeper import KeeperControls
from rushlight.device.controls.menus.top import KeeperMenu
from rushlight.device.controls.players import PlayerControls
from rushlight.device.parts import DANGER, GREEN, KNOB, ROLL_KEYS, TICK, seat_switch
from rushlight.device.phone.pairing import Phones
from rushlight.hardware.clock import Action


class Switchboard:
    def __init__(self, hands: Hands, names: Sequence[str], menu: KeeperMenu, phones: Phones) -> None:
        players, keeper = PlayerControls(hands, names), KeeperControls(hands, menu, phones)
        self._holds = hands.holds
        self._presses: dict[str, Action] = {
            **{seat_switch(seat): partial(players.press_seat, seat) for seat in range(1, len(names) + 1)},
            **{key: partial(players.press_key, key) for key in (*ROLL_KEYS, GREEN)},
            **{switch: partial(keeper.press, switch) for switch in (TICK, DANGER, KNOB)},
        }
        self.on_turn = keeper.turn

    def on_switch(self, switch: str, pressed: bool) -> None:
        if pressed:
            self._presses[switch]()
        else:
            self._holds.release(switch)

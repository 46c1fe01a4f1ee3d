"""The lines that work the evening and the gadget, rather than the rules."""

import json
from functools import partial

from rushlight.device.daemon.desk import Desk
from rushlight.device.evening.actions.arguments import choice, optional, text
from rushlight.device.evening.state_json import state_of
from rushlight.device.inputs.console.grammar import Line, Reply, listed
from rushlight.rules.players.carry_over import Carry
from rushlight.rules.state.refusal import Refusal


def desk_lines(desk: Desk) -> list[Line]:
    evening, phones = desk.evening, desk.phones
    return [
        Line("undo", lambda: listed(evening.undo().news()), about="Take back a command."),
        Line("redo", lambda: listed(evening.redo().news()), about="Take back an undo."),
        Line("state", lambda: [json.dumps(state_of(evening.table))], about="The table, as a line of JSON."),
        Line(
            "scenario",
            partial(_scenario, desk),
            [optional(text("name", "SCENARIO"))],
            "Load a scenario, or list them.",
            "low-water",
        ),
        Line(
            "evening",
            lambda carry: listed(evening.start_anew(carry).news()),
            [choice("carry", Carry)],
            "Begin a new evening, for good. The last is kept.",
            "rested",
        ),
        Line("page on", partial(_offer_page, desk), about="Turn the Keeper's page on, and pair a phone."),
        Line("page allow", partial(_allow_phone, desk), about="Finish pairing, on a build with no knob."),
        Line("page off", phones.turn_off, about="Turn it off, and unpair every phone."),
    ]


def _scenario(desk: Desk, name: str | None = None) -> Reply:
    return listed(desk.library.names()) if name is None else desk.loading(desk.library.take(name))


def _offer_page(desk: Desk) -> list[str]:
    offer = desk.phones.offer(on_screen=desk.config.has_pod_screen)
    return listed([f"On the phone, open {offer.address} and enter {offer.code}"])


def _allow_phone(desk: Desk) -> None:
    if desk.config.wiring.knob:
        raise Refusal("Only the knob lets a phone in", "push it when the phone asks")
    desk.phones.allow()

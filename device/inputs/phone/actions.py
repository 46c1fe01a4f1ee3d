"""Actions for turning the Keeper's page on and off, and the one that only the page has."""

from rushlight.device.evening.actions.action import Action
from rushlight.device.evening.actions.arguments import Count, Text
from rushlight.device.evening.actions.common import WHO
from rushlight.device.files.config.config import Config
from rushlight.device.inputs.phone.pairing import Phones
from rushlight.rules.characters import EditSheet
from rushlight.rules.state.refusal import Refusal

EDIT_SHEET = Action(
    "sheet",
    EditSheet,
    [WHO, Text("name", optional=True), Text("occupation", optional=True), Text("traits", count=Count.ANY)],
)
"""A console line could not tell these apart, and has a command for each."""


def page_actions(phones: Phones, config: Config) -> list[Action]:
    def offer() -> list[str]:
        code = phones.offer(on_screen=config.has_pod_screen)
        return [f"On the phone, open {code.address} and enter {code.code}"]

    def allow() -> None:
        if config.wiring.knob:
            raise Refusal("Only the knob lets a phone in", "push it when the phone asks")
        phones.allow()

    return [
        Action("page on", offer, about="Turn the Keeper's page on, and pair a phone."),
        Action("page allow", allow, about="Finish pairing, on a build with no knob."),
        Action("page off", phones.turn_off, about="Turn it off, and unpair every phone."),
    ]

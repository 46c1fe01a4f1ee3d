"""What every kind of switch looks like to the controls: a name, pressed or let go."""

from typing import Protocol


class SwitchListener(Protocol):
    def on_switch(self, switch: str, pressed: bool) -> None: ...

    def on_turn(self, detents: int) -> None: ...


class SwitchBank(Protocol):
    """The switches of one kind. It debounces them, and reports each change on its listener's loop."""

    def pressed(self) -> list[str]:
        """Those that are down now, perhaps since before anybody listened."""

    def close(self) -> None: ...

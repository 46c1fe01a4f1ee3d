"""What systemd says of a unit."""

from dataclasses import dataclass

from rushlight.hardware.host import Host

_PROPERTIES = "LoadState,ActiveState,SubState,UnitFileState,ExecStart,User,SupplementaryGroups"


@dataclass(frozen=True)
class Unit:
    load_state: str
    active_state: str
    sub_state: str
    enabled: bool
    command: str
    user: str
    groups: tuple[str, ...]

    @property
    def installed(self) -> bool:
        return self.load_state == "loaded"

    @property
    def running(self) -> bool:
        """Or about to, or not yet done: in any case its pins are not to be had."""
        return self.active_state not in ("inactive", "failed")

    @property
    def restarting(self) -> bool:
        """Between one try and the next, when it has no process."""
        return self.sub_state.startswith("auto-restart")


def ask_about(host: Host, unit: str) -> Unit:
    """Where there is no systemd to ask, no unit is installed."""
    try:
        output = host.run("systemctl", "show", unit, f"--property={_PROPERTIES}").output
    except FileNotFoundError:
        output = ""
    said = {name: value for name, _, value in (line.partition("=") for line in output.splitlines())}
    return Unit(
        load_state=said.get("LoadState", "not-found"),
        active_state=said.get("ActiveState", "inactive"),
        sub_state=said.get("SubState", ""),
        enabled=said.get("UnitFileState") == "enabled",
        command=said.get("ExecStart", ""),
        user=said.get("User") or "root",
        groups=tuple(said.get("SupplementaryGroups", "").split()),
    )

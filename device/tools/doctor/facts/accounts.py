"""Works out what a user may open, so that root can ask on behalf of the service."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntFlag

from rushlight.hardware.host import Host, Node


class Access(IntFlag):
    READ = 4
    WRITE = 2
    ENTER = 1


@dataclass(frozen=True)
class Account:
    name: str
    uid: int
    gids: frozenset[int]

    def may(self, access: Access, node: Node) -> bool:
        allowed = node.mode >> (6 if node.uid == self.uid else 3 if node.gid in self.gids else 0)
        return self.uid == 0 or allowed & access == access


class Accounts:
    def __init__(self, host: Host) -> None:
        self._users = {row[0]: (int(row[2]), int(row[3])) for row in _rows(host, "/etc/passwd")}
        self._groups = {row[0]: (int(row[2]), row[3].split(",")) for row in _rows(host, "/etc/group")}
        uid, gids = host.identity()
        name = next((name for name, ids in self._users.items() if ids[0] == uid), str(uid))
        self.caller = Account(name, uid, gids)

    def at_login(self, name: str, extra_groups: Collection[str] = ()) -> Account | None:
        """The user as they would start now, which is not as they are if their groups have just changed."""
        if name not in self._users:
            return None
        uid, own_gid = self._users[name]
        gids = [
            gid for group, (gid, members) in self._groups.items() if name in members or group in extra_groups
        ]
        return Account(name, uid, frozenset([own_gid, *gids]))

    def has_group(self, name: str) -> bool:
        return name in self._groups

    def group_name(self, gid: int) -> str:
        return next((name for name, group in self._groups.items() if group[0] == gid), str(gid))


def _rows(host: Host, path: str) -> list[list[str]]:
    rows = [line.split(":") for line in host.read(path).decode(errors="replace").splitlines()]
    return [row for row in rows if len(row) >= 4 and row[2].isdecimal()]

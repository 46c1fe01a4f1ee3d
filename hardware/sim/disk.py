"""A disk that can be made to fail, beneath the real SQLite."""

import sqlite3
from collections.abc import Iterable
from typing import Any

FULL = (sqlite3.SQLITE_FULL, "database or disk is full")
READ_ONLY = (sqlite3.SQLITE_READONLY, "attempt to write a readonly database")


class SimulatedDisk:
    def __init__(self) -> None:
        self.fault: tuple[int, str] | None = None
        """SQLite's code and its words for what every write meets."""

    def connect(self, *arguments: Any, **options: Any) -> sqlite3.Connection:
        connection = sqlite3.connect(*arguments, factory=_Connection, **options)
        connection.disk = self
        return connection


class _Connection(sqlite3.Connection):
    disk: SimulatedDisk

    def executemany(self, sql: str, rows: Iterable[Any], /) -> sqlite3.Cursor:
        # Afterwards, so that there is a transaction for the caller to roll back, as there would really be.
        cursor = super().executemany(sql, rows)
        if self.disk.fault:
            error = sqlite3.OperationalError(self.disk.fault[1])
            error.sqlite_errorcode = self.disk.fault[0]
            raise error
        return cursor

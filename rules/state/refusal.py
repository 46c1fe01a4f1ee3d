"""The answer to a command that cannot be carried out."""

from collections.abc import Iterator
from contextlib import contextmanager


class Refusal(Exception):
    """Says what is wrong and what to do instead. Nothing has changed and no die was drawn."""

    def __init__(self, problem: str, remedy: str) -> None:
        super().__init__(problem, remedy)
        self.problem = problem
        self.remedy = remedy
        self.secret = False
        """Whether it tells of something that only the Keeper may know."""

    def __str__(self) -> str:
        return f"{self.problem}: {self.remedy}"


def require_between(what: str, value: int, lowest: int, highest: int) -> None:
    if not lowest <= value <= highest:
        raise Refusal(f"{what} cannot be {value}", f"use {lowest} to {highest}")


@contextmanager
def secretly() -> Iterator[None]:
    """Marks any refusal from inside as secret."""
    try:
        yield
    except Refusal as refusal:
        refusal.secret = True
        raise

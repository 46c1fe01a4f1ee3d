"""The answer to a command that cannot be carried out."""

from collections.abc import Iterator
from contextlib import contextmanager

from rushlight.rules.state.messages import Message, Words, _


class Refusal(Exception):
    """Says what is wrong and what to do instead. Nothing has changed and no die was drawn."""

    def __init__(self, problem: Words, remedy: Words) -> None:
        self.problem, self.remedy = str(problem), str(remedy)
        super().__init__(self.problem, self.remedy)
        self.messages = (problem, remedy)
        """The same two, for showing in the table's language."""
        self.secret = False
        """Whether it tells of something that only the Keeper may know."""

    def __str__(self) -> str:
        return f"{self.problem}: {self.remedy}"


def require_between(problem: Message, value: int, lowest: int, highest: int) -> None:
    if not lowest <= value <= highest:
        raise Refusal(
            problem.given(value=value), _("use {lowest} to {highest}", lowest=lowest, highest=highest)
        )


@contextmanager
def secretly() -> Iterator[None]:
    """Marks any refusal from inside as secret."""
    try:
        yield
    except Refusal as refusal:
        refusal.secret = True
        raise

"""`@frozen` makes what `@dataclass(frozen=True)` does, at a thirtieth of the cost on import.

A dataclass compiles six methods of its own as it is defined. For the two hundred commands, events and cards,
that was half of the gadget's start-up. Here five are shared, and `__init__` is compiled when first wanted.
"""

from collections.abc import Callable
from copy import copy
from dataclasses import FrozenInstanceError, dataclass, field, fields, make_dataclass
from operator import attrgetter
from typing import Any, NoReturn, TypeVar, dataclass_transform, overload

Kind = TypeVar("Kind")


@overload
def frozen(kind: type[Kind], /) -> type[Kind]: ...
@overload
def frozen(*, kw_only: bool) -> Callable[[type[Kind]], type[Kind]]: ...
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(kind: Any = None, /, *, kw_only: bool = False) -> Any:
    if kind is None:
        return lambda kind: _freeze(kind, kw_only)
    return _freeze(kind, kw_only)


def _freeze(kind: Any, kw_only: bool) -> Any:
    # Without a docstring, dataclass would work one out.
    kind.__doc__ = kind.__doc__ or kind.__name__
    dataclass(kind, init=False, repr=False, eq=False, kw_only=kw_only)
    contents = attrgetter("__class__", *(each.name for each in fields(kind)))
    kind.__eq__ = lambda self, other: (
        contents(self) == contents(other) if type(other) is type(self) else NotImplemented
    )
    kind.__hash__ = lambda self: hash(contents(self))
    kind.__repr__ = vars(kind).get("__repr__", _spelt_out)
    kind.__setattr__ = kind.__delattr__ = _refuse
    kind.__init__ = _InitWhenWanted(kind)
    return kind


class _InitWhenWanted:
    """Gives way to the `__init__` of a real frozen dataclass that has the same fields."""

    def __init__(self, kind: Any) -> None:
        self._kind = kind

    def __get__(self, instance: object, owner: type) -> Any:
        kind = self._kind
        checks = {"__post_init__": kind.__post_init__} if hasattr(kind, "__post_init__") else {}
        copies = [(each.name, each.type, copy(each)) for each in fields(kind)]
        twin = make_dataclass(
            kind.__name__,
            copies,
            namespace={"__doc__": kind.__doc__, **checks},
            frozen=True,
            eq=False,
            repr=False,
        )
        kind.__init__ = init = vars(twin)["__init__"]
        return init.__get__(instance, owner)


def _spelt_out(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self))
    return f"{type(self).__qualname__}({', '.join(shown)})"


def _refuse(self: object, name: str, *new: object) -> NoReturn:
    raise FrozenInstanceError(f"cannot change the field {name!r}")

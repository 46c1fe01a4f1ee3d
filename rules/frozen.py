"""`@frozen` makes what `@dataclass(frozen=True)` does, at a thirtieth of the cost on import.

A dataclass compiles six methods of its own as it is defined. For the two hundred commands, events and cards,
that was half of the gadget's start-up. Here five are shared, and `__init__` is compiled when first wanted.
"""

from collections.abc import Callable
from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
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
    kind.__repr__ = _spelt_out
    kind.__setattr__ = kind.__delattr__ = _refuse
    kind.__init__ = _InitWhenWanted(kind)
    return kind


class _InitWhenWanted:
    def __init__(self, kind: Any) -> None:
        self._kind = kind

    def __get__(self, instance: object, owner: type) -> Any:
        self._kind.__init__ = init = _compiled_init(self._kind)
        return init.__get__(instance, owner)


def _compiled_init(kind: Any) -> Any:
    """From source, as a dataclass does it, so that Python itself checks the arguments."""
    scope: dict[str, Any] = {"_assign": object.__setattr__, "_ANEW": MISSING}
    positional, keyword, body = ["self"], ["*"], []
    for each in fields(kind):
        parameter = content = name = each.name
        if each.default is not MISSING:
            scope[f"_default_{name}"], parameter = each.default, f"{name}=_default_{name}"
        elif each.default_factory is not MISSING:
            scope[f"_make_{name}"], parameter = each.default_factory, f"{name}=_ANEW"
            content = f"_make_{name}() if {name} is _ANEW else {name}"
        (keyword if each.kw_only else positional).append(parameter)
        body.append(f"_assign(self, {name!r}, {content})")
    body.append("self.__post_init__()" if hasattr(kind, "__post_init__") else "pass")
    exec(
        f"def __init__({', '.join(positional + (keyword if keyword[1:] else []))}): {'; '.join(body)}", scope
    )
    init = scope["__init__"]
    init.__qualname__ = f"{kind.__qualname__}.__init__"
    init.__annotations__ = {each.name: each.type for each in fields(kind)}
    return init


def _spelt_out(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self))
    return f"{type(self).__qualname__}({', '.join(shown)})"


def _refuse(self: object, name: str, *new: object) -> NoReturn:
    raise FrozenInstanceError(f"cannot change the field {name!r}")

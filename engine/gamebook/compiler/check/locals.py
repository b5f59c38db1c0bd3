"""A routine's locals, and the blocks in which each can be seen."""

from __future__ import annotations

from dataclasses import dataclass

from ...runtime.program.instruction_set import GetLocal, NamedKind, NamedPage, NamedThing, NamedWord
from . import values
from .results import Results
from .types import Type
from .values import Value


@dataclass(slots=True, eq=False)
class Local:
    slot: int
    type: Type
    results: Results
    is_read: bool = False
    wanted_as: list[Type] | None = None  # for a parameter: the types that its uses need


class Locals:
    def __init__(self) -> None:
        self.names: list[str] = []  # of each slot; "" for one that the author did not name
        self.scopes: list[dict[str, Local]] = [{}]

    def new_slot(self, name: str = "") -> int:
        self.names.append(name)
        return len(self.names) - 1

    def find(self, name: str) -> Local | None:
        for scope in reversed(self.scopes):
            if name in scope:
                return scope[name]
        return None

    def visible(self) -> list[str]:
        return [name for scope in self.scopes for name in scope]

    def add(self, name: str, type: Type, results: Results) -> Local:
        local = self.scopes[-1][name] = Local(self.new_slot(name), type, results)
        return local

    def open_scope(self) -> None:
        self.scopes.append({})

    def close_scope(self) -> None:
        self.scopes.pop()

    def keep(self, value: Value) -> Value:
        """Have a value worked out at once, unless no later effect could change it."""
        return value if _is_steady(value) else values.Kept(self.new_slot(), value)


def _is_steady(value: Value) -> bool:
    match value:
        case None | int() | str() | GetLocal() | NamedWord() | NamedPage() | NamedThing() | NamedKind():
            return True
        case values.Labelled() | values.Hidden() | values.WithTotal() | values.OnLine():
            return _is_steady(value.value)
        case values.Combined() | values.PickOne():
            return False
    return isinstance(value, values.Step)  # the other effects leave their result in a slot

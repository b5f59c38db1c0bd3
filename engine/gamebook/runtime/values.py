"""The values of the language.

Numbers, truth, text, lists and `nothing` are Python's int, bool, str, tuple and None. The classes here
are compared by identity. No value ever changes, so states share them freely: a copy is only a handle,
and its fields live in the state.
"""

from __future__ import annotations

from typing import Any, NamedTuple, TypeAlias

from ..errors import Fault
from . import limits

Value: TypeAlias = Any  # checked as the book runs
Data: TypeAlias = Any  # plain data: what JSON can hold

# Makes a NamedTuple from all of its fields in a third of the time of a call. For what every answer makes.
record = tuple.__new__


class Word:
    __slots__ = ("family", "index", "label", "name", "siblings")

    def __init__(self, name: str, label: str, family: str, index: int) -> None:
        self.name = name
        self.label = label
        self.family = family
        self.index = index
        self.siblings: tuple[Word, ...] = ()


class Page:
    __slots__ = ("name", "title")

    def __init__(self, name: str, title: str | None) -> None:
        self.name = name
        self.title = title


class Kind:
    __slots__ = ("each_player", "group", "lineage", "name", "things")

    def __init__(self, name: str, label: str | None, parent: Kind | None, each_player: bool) -> None:
        self.name = name
        self.lineage: tuple[str, ...] = (*(parent.lineage if parent else ()), name)
        self.group: str | None = label or (parent.group if parent else None)
        self.each_player: bool = each_player or bool(parent and parent.each_player)
        self.things: tuple[Thing, ...] = ()


class Field(NamedTuple):
    """A constant, or the routine that works the field out."""

    constant: Data = None
    routine: str | None = None
    live: bool = False  # worked out at every reading, even for a copy
    rolled: bool = False  # has a value only in a copy


class Thing:
    __slots__ = ("actions", "constants", "fields", "handlers", "kind", "name", "order", "spelling", "thing")

    def __init__(self, name: str, spelling: str, kind: Kind, order: int) -> None:
        self.name = name
        self.spelling = spelling
        self.kind = kind
        self.order = order
        self.thing = self  # so that a thing and its copies answer alike
        self.fields: dict[str, Field] = {}
        self.constants: dict[str, Value] = {}
        self.handlers: dict[str, list[str]] = {}
        self.actions: list[str] = []


class Copy:
    __slots__ = ("number", "thing")

    def __init__(self, thing: Thing, number: int) -> None:
        self.thing = thing
        self.number = number


class Seat:
    """A player, as a value."""

    __slots__ = ("index",)

    def __init__(self, index: int) -> None:
        self.index = index


SEATS = tuple(Seat(index) for index in range(limits.PLAYERS))
THINGS = (Thing, Copy)
ITEM = "Item"  # the built-in kind. Names are folded, so this leaves "item" free for a book's own use

_TYPE_NAMES: dict[type, str] = {
    int: "number",
    bool: "truth",
    str: "text",
    tuple: "list",
    type(None): "nothing",
    Word: "word",
    Page: "page",
    Kind: "kind",
    Thing: "thing",
    Copy: "thing",
    Seat: "player",
}
_PHRASES = {"truth": "true or false", "text": "text", "nothing": "nothing", "any": "a value"}


def type_name(value: Value) -> str:
    return _TYPE_NAMES[type(value)]


def type_phrase(name: str) -> str:
    return _PHRASES.get(name) or f"a {name}"


def describe(value: Value) -> str:
    """Name a value in a message to the author."""
    if type(value) in (int, Word, Page, Kind, *THINGS):
        return f"the {type_name(value)} {plain(value)}"
    return str(value).lower() if type(value) is bool else type_phrase(type_name(value))


def need(value: Value, name: str, purpose: str) -> Value:
    """Return the value if it has the named type."""
    if _TYPE_NAMES[type(value)] != name:
        raise Fault(f"{purpose} needs {type_phrase(name)}, but got {describe(value)}")
    return value


def keep_type(name: str, old: Value, new: Value) -> None:
    """Refuse an assignment that would change a variable's type."""
    if old is None or new is None:
        return
    if type_name(old) != type_name(new):
        raise Fault(f'"{name}" holds {type_phrase(type_name(old))}, so it cannot take {describe(new)}')
    if type(old) is Word and old.family != new.family:
        raise Fault(f'"{name}" holds a word of "{old.family}", so it cannot take {describe(new)}')


def same(a: Value, b: Value) -> bool:
    """The language's `==`. Python alone would take true for 1."""
    if type(a) is tuple and type(b) is tuple:
        return len(a) == len(b) and all(map(same, a, b))
    return type(a) is type(b) and bool(a == b)


def matches(value: Value, pattern: Value) -> bool:
    """The language's `is`: a thing matches its copies, and a kind all of its things."""
    if type(value) in THINGS:
        if type(pattern) is Kind:
            return pattern.name in value.thing.kind.lineage
        return value is pattern or value.thing is pattern
    return same(value, pattern)


def pack_order(thing: Thing | Copy) -> tuple[int, int]:
    return thing.thing.order, thing.number if isinstance(thing, Copy) else 0


def plain(value: Value) -> Data:
    """Return the value as `play --json` gives it: named things by name, a player by number."""
    if type(value) is tuple:
        return [plain(element) for element in value]
    if type(value) in THINGS:
        return value.thing.name
    if type(value) in (Word, Page, Kind):
        return value.name
    return value.index + 1 if type(value) is Seat else value


def written(data: Data) -> str:
    """Return a plain value as it is written in a book."""
    if type(data) is list:
        return f"[{', '.join(map(written, data))}]"
    return "nothing" if data is None else str(data).lower() if type(data) is bool else str(data)


def token(value: Value) -> str:
    """Tell one element of a `for` choice from the others, by name."""
    if type(value) is tuple:
        return "[" + ", ".join(map(token, value)) + "]"
    return f"{value.thing.name}#{value.number}" if type(value) is Copy else str(plain(value))

"""What the checker knows of a value without running the book."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from ...runtime.values import type_phrase
from .values import Value


class Type(NamedTuple):
    name: str
    of: str | None = None  # a word's list, or a thing's kind
    element: Type | None = None

    def __str__(self) -> str:
        if self.name == "word" and self.of:
            return f'a word of "{self.of}"'
        return "a thing or a player" if self.name == "owner" else type_phrase(self.name)

    @property
    def inner(self) -> Type:
        return self.element or ANY


Typed: TypeAlias = tuple[Value, Type]

ANY, NOTHING = Type("any"), Type("nothing")
NUMBER, TRUTH, TEXT = Type("number"), Type("truth"), Type("text")
PAGE, PLAYER, THING, LIST, WORD = Type("page"), Type("player"), Type("thing"), Type("list"), Type("word")
OWNER = Type("owner")  # wanted of whatever stands before a dot
UNKNOWN: Typed = (None, ANY)  # stands in for an expression whose mistake is reported


def list_of(element: Type) -> Type:
    deep = element.inner.inner.element is not None  # so that types stay small whatever a book does
    return LIST if element.name in ("any", "nothing") or deep else Type("list", element=element)


def fits(wanted: Type, got: Type) -> bool:
    if "any" in (wanted.name, got.name) or "nothing" in (wanted.name, got.name):
        return True
    if "owner" in (wanted.name, got.name):
        return {wanted.name, got.name} <= {"owner", "thing", "player"}
    if wanted.name != got.name:
        return False
    if wanted.name == "word":
        return wanted.of == got.of or None in (wanted.of, got.of)
    return wanted.name != "list" or fits(wanted.inner, got.inner)


def join(a: Type, b: Type) -> Type:
    """The type of a value that may be either."""
    if a == b or b == NOTHING:
        return a
    if a == NOTHING:
        return b
    if a.name != b.name:
        return ANY
    return list_of(join(a.inner, b.inner)) if a.name == "list" else Type(a.name)


def widen(first: Type) -> Type:
    """The type of a variable, from that of its first value: later things may be of other kinds."""
    if first.name == "list":
        return list_of(widen(first.inner))
    return ANY if first == NOTHING else THING if first.name == "thing" else first

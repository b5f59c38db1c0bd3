"""Which numbered sections a `page(n)` can turn to, and the sums that give its number."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ..runtime.program import instruction_set as op
from ..runtime.program.program import Program


class Linear(NamedTuple):
    """So many `times` a number that the player types, `plus` a fixed one."""

    times: int
    plus: int


def number_of(page: str) -> int | None:
    return int(page) if page.isdecimal() else None


def sections(program: Program, page: op.NumberedPage) -> list[str]:
    allowed = program.titles if page.among is None else page.among
    return [name for name in allowed if name.isdecimal() and name in program.titles]


def linear(expression: op.Expression, known: Mapping[int, Linear], here: int | None) -> Linear | None:
    """Work out a sum from the `known` locals and the number of the page `here`, if it needs no more."""
    match expression:
        case int() if type(expression) is int:
            return Linear(0, expression)
        case op.GetLocal(slot):
            return known.get(slot)
        case op.BuiltIn("number", [op.BuiltIn("here")]) if here is not None:
            return Linear(0, here)
        case op.BuiltIn("number", [op.NamedPage(name)]) if name.isdecimal():
            return Linear(0, int(name))
        case op.Binary(operator, left, right) if operator in ("+", "-", "*"):
            a, b = linear(left, known, here), linear(right, known, here)
            if a is None or b is None or (operator == "*" and a.times and b.times):
                return None
            if operator == "*":
                return Linear(a.times * b.plus + b.times * a.plus, a.plus * b.plus)
            sign = 1 if operator == "+" else -1
            return Linear(a.times + sign * b.times, a.plus + sign * b.plus)
    return None

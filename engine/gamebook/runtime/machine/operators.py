"""The operators of the language, on values."""

from __future__ import annotations

import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeAlias

from ...errors import Fault
from .. import limits
from ..values import THINGS, Kind, Seat, Value, Word, describe, matches, need, same
from .wording import bounded

if TYPE_CHECKING:
    from .machine import Machine

Operator: TypeAlias = "Callable[[Machine, Value, Value], Value]"
ORDERINGS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}

# A short way for two numbers. Whatever can go wrong with them is left to OPERATORS to report.
ON_NUMBERS: dict[str, Callable[[int, int], int]] = {
    **ORDERINGS,
    "==": operator.eq,
    "!=": operator.ne,
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
    "+": operator.add,
    "+=": operator.add,
    "-": operator.sub,
    "-=": operator.sub,
}


def number(value: int) -> int:
    if not -limits.NUMBER <= value <= limits.NUMBER:
        raise Fault(f"this number is beyond {limits.NUMBER:,}")
    return value


class Measure:
    """Counts what a list holds, with the lists inside it, and refuses too much."""

    __slots__ = ("characters", "elements")

    def __init__(self) -> None:
        self.elements = self.characters = 0

    def add(self, values: tuple[Value, ...], depth: int = 1) -> None:
        if depth > limits.LIST_DEPTH:
            raise Fault(f"this list is nested more than {limits.LIST_DEPTH} deep")
        self.elements += len(values)
        if self.elements > limits.LIST:
            raise Fault(f"this list has more than {limits.LIST:,} elements")
        for value in values:
            if type(value) is str:
                self.characters += len(value)
            elif type(value) is tuple:
                self.add(value, depth + 1)
        if self.characters > limits.LIST_TEXT:
            raise Fault(f"the texts in this list come to more than {limits.LIST_TEXT:,} characters")


def size(values: tuple[Value, ...]) -> int:
    """Count a list's elements, with those of the lists inside it, and refuse too many."""
    measure = Measure()
    measure.add(values)
    return measure.elements


def sized(m: Machine, values: tuple[Value, ...]) -> tuple[Value, ...]:
    """Return a list that is about to be built or searched, having charged for the work."""
    m.spend(size(values) // 3)
    return values


def _numbers(symbol: str, a: Value, b: Value) -> None:
    need(a, "number", f'"{symbol}"')
    need(b, "number", f'"{symbol}"')


def add(m: Machine, a: Value, b: Value) -> Value:
    if type(a) is type(b):
        if type(a) is int:
            total = a + b
            return total if -limits.NUMBER <= total <= limits.NUMBER else number(total)
        if type(a) is tuple:
            return sized(m, a + b)
        if type(a) is str:
            m.spend((len(a) + len(b)) // 20)
            return bounded(a + b)
    raise Fault(f"cannot add {describe(b)} to {describe(a)}")


def subtract(m: Machine, a: Value, b: Value) -> Value:
    if type(a) is tuple and type(b) is tuple:
        left = list(a)
        for unwanted in b:
            at = position(m, tuple(left), unwanted)
            if at:
                del left[at - 1]
        return tuple(left)
    if type(a) is not int or type(b) is not int:
        _numbers("-", a, b)
    return number(a - b)


def multiply(m: Machine, a: Value, b: Value) -> Value:
    _numbers("*", a, b)
    return number(a * b)


def divisor(symbol: str, a: Value, b: Value) -> int:
    if type(a) is not int or type(b) is not int:
        _numbers(symbol, a, b)
    if not b:
        raise Fault("division by zero")
    return int(b)


def rank(a: Value, b: Value) -> tuple[int, int]:
    """Return two values as numbers that are in the same order."""
    if type(a) is int and type(b) is int:
        return a, b
    if type(a) is Word and type(b) is Word and a.family == b.family:
        return a.index, b.index
    raise Fault(f"cannot put {describe(a)} and {describe(b)} in order")


def position(m: Machine, values: Value, wanted: Value) -> int:
    """Return where a value first stands in a list, from 1, or 0."""
    m.spend(size(need(values, "list", "looking for an element")))
    for at, value in enumerate(values, 1):
        if same(value, wanted):
            return at
    return 0


def span(m: Machine, low: Value, high: Value) -> Value:
    first, last = rank(low, high)
    if type(low) is Word:
        return sized(m, low.siblings[first : last + 1])
    return sized(m, tuple(range(first, min(last, first + limits.LIST) + 1)))


def index(m: Machine, values: Value, at: Value) -> Value:
    need(values, "list", "an index")
    if not 1 <= need(at, "number", "an index") <= len(values):
        held = f"runs from 1 to {len(values)}" if values else "is empty"
        raise Fault(f"there is no element {at}: the list {held}")
    return values[at - 1]


def count_in(m: Machine, holder: Value, pattern: Value) -> int:
    """Count what matches in a player's pack, or in a list."""
    if type(holder) is not Seat:
        m.spend(size(need(holder, "list", "counting")))
        return sum(matches(value, pattern) for value in holder)
    if pattern is not None and type(pattern) not in (Kind, *THINGS):
        need(pattern, "thing", "looking in the pack")
    pack = m.state.players[holder.index].pack
    m.spend(len(pack))
    if type(pattern) is Kind:
        return sum(n for held, n in pack.items() if pattern.name in held.thing.kind.lineage)
    return sum([n for held, n in pack.items() if held is pattern or held.thing is pattern])


def _equal(m: Machine, a: Value, b: Value) -> bool:
    return same(sized(m, a) if type(a) is tuple else a, b)


def _as_operand(a: Value, b: Value) -> Value:
    """`+=` and `-=` take one element as well as a list of them."""
    return (b,) if type(a) is tuple and type(b) is not tuple else b


OPERATORS: dict[str, Operator] = {
    "+": add,
    "-": subtract,
    "*": multiply,
    "/": lambda m, a, b: operator.floordiv(a, divisor("/", a, b)),
    "%": lambda m, a, b: operator.mod(a, divisor("%", a, b)),
    "+=": lambda m, a, b: add(m, a, _as_operand(a, b)),
    "-=": lambda m, a, b: subtract(m, a, _as_operand(a, b)),
    "==": _equal,
    "!=": lambda m, a, b: not _equal(m, a, b),
    "is": lambda m, a, b: _equal(m, a, b) if type(a) is tuple else matches(a, b),
    "in": lambda m, a, b: position(m, b, a) > 0,
    "has": lambda m, a, b: count_in(m, a, b) > 0,
    "..": span,
    "index": index,
}

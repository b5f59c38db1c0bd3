"""Which numbers an expression can come to. This is what lets rows be proved complete."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from functools import reduce
from math import inf
from typing import NamedTuple

from ..runtime import limits
from ..runtime.dice import Dice
from ..runtime.odds.distribution import TooManyOutcomes, totals
from .old_syntax import Expr

_MOST_LISTED = 2_000
_MOST_PAIRS = 20_000


class Results(NamedTuple):
    low: float  # a whole number, or infinite
    high: float
    exactly: frozenset[int] | None = None  # None: every number from low to high

    def listed(self) -> Iterable[int] | None:
        if self.exactly is not None:
            return self.exactly
        return range(int(self.low), int(self.high) + 1) if self.high - self.low <= _MOST_LISTED else None

    @property
    def size(self) -> float:
        return self.high - self.low + 1 if self.exactly is None else len(self.exactly)


UNBOUNDED = Results(-inf, inf)
COUNT = Results(0, inf)


def between(low: float, high: float) -> Results:
    low = -inf if abs(low) > limits.NUMBER else low
    high = inf if abs(high) > limits.NUMBER else high
    return Results(low, max(low, high))


def among(numbers: Iterable[int]) -> Results:
    found = frozenset(numbers)
    span = between(min(found), max(found))
    return (
        span if len(found) > _MOST_LISTED or span.size in (len(found), inf) else span._replace(exactly=found)
    )


def either(a: Results, b: Results) -> Results:
    left, right = a.listed(), b.listed()
    if left is not None and right is not None:
        return among([*left, *right])
    return between(min(a.low, b.low), max(a.high, b.high))


def _times(a: float, b: float) -> float:
    return a * b if a and b else 0


_MONOTONE: dict[str, Callable[[float, float], float]] = {"*": _times, "min": min, "max": max}
_EXACT: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "%": operator.mod,
    "min": min,
    "max": max,
    "divide_up": lambda a, b: -(-a // b),
}


def combine(name: str, a: Results, b: Results) -> Results:
    divides = name in ("/", "%", "divide_up")
    left, right = a.listed(), b.listed()
    if left is not None and right is not None and a.size * b.size <= _MOST_PAIRS:
        found = [_EXACT[name](x, y) for x in left for y in right if y or not divides]
        return among(found) if found else UNBOUNDED
    if name == "+":
        return between(a.low + b.low, a.high + b.high)
    if name == "-":
        return between(a.low - b.high, a.high - b.low)
    if not divides:
        corners = [_MONOTONE[name](x, y) for x in (a.low, a.high) for y in (b.low, b.high)]
        return between(min(corners), max(corners))
    if b.low > 0 and name == "%":
        return between(0, b.high - 1)
    if b.low == b.high > 0:
        return between(*(end if abs(end) == inf else _EXACT[name](int(end), int(b.low)) for end in a[:2]))
    return COUNT if a.low >= 0 and b.low >= 0 else UNBOUNDED


def _of_dice(node: Expr, number: Results, sides: Results) -> Results:
    keep, explode, tens = node.value
    if number.size == sides.size == 1 and (explode or tens) and number.low * sides.low <= 100:
        dice = Dice(int(number.low), int(sides.low), keep, int(sides.low) if explode < 0 else explode, tens)
        try:
            if not dice.problem():
                return among(totals(dice))
        except TooManyOutcomes:
            pass
    fewest, most = (min(max(end, 0), abs(keep) or inf) for end in (number.low, number.high))
    top = 66 if tens else max(sides.high, 1) * (limits.EXPLOSIONS + 1 if explode else 1)
    return between(fewest * (11 if tens else 1), _times(most, top))


def results(node: Expr, named: Callable[[str], Results]) -> Results:
    """`named` gives the results of a variable, or of a call of a rule."""
    form, value = node.form, node.value
    if form == "constant":
        return between(value, value) if type(value) is int else UNBOUNDED
    if form == "name":
        return named(value)
    if form == "call" and value.value in ("count", "visits", "position"):
        return COUNT
    if form == "call" and value.value in ("pick", "initial") and len(node.parts) == 1:
        among_these = node.parts[0]
        if among_these.form == "binary" and among_these.value == "..":
            return between(
                results(among_these.parts[0], named).low, results(among_these.parts[1], named).high
            )
        choices = (
            among_these.parts if among_these.form == "list" else [among_these] * (value.value == "initial")
        )
        return reduce(either, [results(choice, named) for choice in choices] or [UNBOUNDED])
    parts = [results(part, named) for part in node.parts]
    if form in ("label", "secret", "+"):
        return parts[0]
    if form == "-":
        return combine("-", between(0, 0), parts[0])
    if form == "dice":
        return _of_dice(node, *parts)
    if form == "if":
        return either(parts[1], parts[2])
    if form == "binary" and value in _EXACT:
        return combine(value, *parts)
    return _of_call(value.value, parts, named) if form == "call" else UNBOUNDED


def _of_call(name: str, parts: list[Results], named: Callable[[str], Results]) -> Results:
    if name in _EXACT and len(parts) > 1:
        return reduce(lambda a, b: combine(name, a, b), parts)
    if name == "clamp" and len(parts) == 3:
        return combine("max", parts[1], combine("min", parts[0], parts[2]))
    if name == "abs" and parts:
        listed = parts[0].listed()
        return COUNT if listed is None else among(map(abs, listed))
    return named(f"{name}()")

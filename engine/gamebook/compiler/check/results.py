"""Which numbers an expression can come to. This is what lets rows be proved complete."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import reduce
from math import inf
from typing import NamedTuple

from ...runtime import limits
from ...runtime.dice import Dice
from ...runtime.odds.distribution import TooManyOutcomes, totals
from ..syntax import tree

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


def dice_of(node: tree.Dice, number: int, sides: int) -> Dice:
    """Return the dice that a roll throws, given how many there are and their sides."""
    keep = -node.keep if node.keep_lowest else node.keep
    lowest_exploding = (node.explodes_from or sides) if node.explodes else 0
    return Dice(number, sides, keep, lowest_exploding, node.tens)


def _of_dice(node: tree.Dice, number: Results, sides: Results) -> Results:
    if number.size == sides.size == 1 and (node.explodes or node.tens) and number.low * sides.low <= 100:
        dice = dice_of(node, int(number.low), int(sides.low))
        with suppress(TooManyOutcomes):
            if not dice.problem():
                return among(totals(dice))
    fewest, most = (min(max(end, 0), node.keep or inf) for end in (number.low, number.high))
    if node.tens:
        return between(fewest * 11, _times(most, 66))
    top = max(sides.high, 1) * (limits.EXPLOSIONS + 1 if node.explodes else 1)
    return between(fewest, _times(most, top))


def results(node: tree.Expression, named: Callable[[str], Results]) -> Results:
    """`named` gives the results of a variable, or of a call of a rule, whose name then ends in "()"."""
    match node:
        case tree.Constant(value=value) if type(value) is int:
            return between(value, value)
        case tree.Name():
            return named(node.name)
        case tree.Labelled(value=inner) | tree.Unary(operator="secret" | "+", operand=inner):
            return results(inner, named)
        case tree.Unary(operator="-"):
            return combine("-", between(0, 0), results(node.operand, named))
        case tree.Dice():
            return _of_dice(node, results(node.number, named), results(node.sides, named))
        case tree.Conditional():
            return either(results(node.then, named), results(node.otherwise, named))
        case tree.Binary() if node.operator in _EXACT:
            return combine(node.operator, results(node.left, named), results(node.right, named))
        case tree.Call():
            return _of_call(node, named)
    return UNBOUNDED


def _of_call(node: tree.Call, named: Callable[[str], Results]) -> Results:
    name = node.function.name
    match name, node.arguments:
        case "count" | "visits" | "position", _:
            return COUNT
        case "pick", [tree.Binary(operator="..") as span]:
            return between(results(span.left, named).low, results(span.right, named).high)
        case "pick", [tree.ListOf(items=items)] if items:
            return reduce(either, [results(item, named) for item in items])
        case "initial", [variable]:
            return results(variable, named)
    arguments = [results(argument, named) for argument in node.arguments]
    if name in _EXACT and len(arguments) > 1:
        return reduce(lambda a, b: combine(name, a, b), arguments)
    if name == "clamp" and len(arguments) == 3:
        return combine("max", arguments[1], combine("min", arguments[0], arguments[2]))
    if name == "abs" and arguments:
        listed = arguments[0].listed()
        return COUNT if listed is None else among(map(abs, listed))
    return named(f"{name}()")

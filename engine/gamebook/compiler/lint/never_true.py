"""Finding the conditions that no value of a stat can meet, once every change to it is known."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from math import inf
from typing import NamedTuple

from ...diagnostics import lint_messages as messages
from ...diagnostics.diagnostic import Diagnostic
from ...diagnostics.message import Message
from ..check.results import UNBOUNDED, results
from ..check.symbols import Symbol, Symbols
from ..check.types import NUMBER
from ..syntax import tree
from .conditions import COMPARE, constant
from .notes import Change, Comparison, Notes, Value, Ways
from .scope import Scope


class Possible(NamedTuple):
    """The values that a stat may ever have. It may err only by including too many."""

    low: float = -inf
    high: float = inf
    values: frozenset[Value] | None = None  # None if they cannot be listed


def never_true(symbols: Symbols, notes: Mapping[str, Notes]) -> Iterator[Diagnostic]:
    changes: dict[str, list[Change]] = {}
    for each in notes.values():
        for change in each.changes:
            changes.setdefault(change[0], []).append(change)

    @cache
    def possible(name: str) -> Possible:
        return _possible(symbols, symbols.names[name], changes.get(name, []))

    def obstacle(way: Sequence[Comparison]) -> Message | None:
        for name in dict.fromkeys(name for name, _, _ in way):
            tests = [test for test in way if test[0] == name]
            if not _can_pass(possible(name), tests):
                return _explain(possible(name), tests, name in changes or symbols.names[name].derived)
        return None

    @cache
    def verdict(ways: Ways) -> Message | None:
        obstacles = [obstacle(way) for way in ways]
        return obstacles[0] if all(obstacles) else None

    for file, each in notes.items():
        for ways, spot in each.conditions:
            if message := verdict(ways):
                yield message.at(file, *spot)


def _possible(symbols: Symbols, symbol: Symbol, changes: Sequence[Change]) -> Possible:
    node, limits = symbol.declaration, symbol.results
    assert isinstance(node, tree.Variable)
    sorts = {sort for _, sort, _ in changes}
    ends = (node.bounds.low, node.bounds.high) if node.bounds else ()
    range_moves = any(end and not isinstance(end, tree.Constant) for end in ends)  # and takes the stat along
    if node.derived or "any" in sorts or range_moves:
        return Possible(limits.low, limits.high)

    def within_range(number: float) -> float:
        return min(max(number, limits.low), limits.high)

    known, first = constant(Scope(symbols, symbol.origin.report, Notes(), set()), node.value)
    given = [value for _, sort, value in changes if sort == "set"] + ([first] if known else [])
    values = None
    if known and sorts <= {"set"}:
        values = frozenset(int(within_range(each)) if type(each) is int else each for each in given)
    if symbol.type != NUMBER:
        return Possible(values=values)
    start = results(node.value, lambda _: UNBOUNDED)
    numbers = [start.low, start.high, *(each for each in given if isinstance(each, int))]
    low = -inf if "lower" in sorts else min(numbers)
    high = inf if "raise" in sorts else max(numbers)
    return Possible(within_range(low), within_range(high), values)


def _can_pass(possible: Possible, tests: Sequence[Comparison]) -> bool:
    """Can one value pass all these tests?"""
    if possible.values is not None:
        return any(all(_passes(value, test) for test in tests) for value in possible.values)
    named = [value for _, _, value in tests]
    numbers = [value for value in named if type(value) is int]
    if len(numbers) < len(named):
        another = ""  # stands for any value that no test names
        return any(all(_passes(value, test) for test in tests) for value in [*named, another])
    # If any number passes, then so does one next to a number that is named, or at an end of the range.
    nearby = (min(max(each + step, possible.low), possible.high) for each in numbers for step in (-1, 0, 1))
    return any(all(_passes(int(value), test) for test in tests) for value in nearby)


def _passes(value: Value, test: Comparison) -> bool:
    _, sign, other = test
    if sign in ("==", "!="):
        return (value == other) == (sign == "==")
    return COMPARE[sign](value, other) if isinstance(value, int) and isinstance(other, int) else True


def _explain(possible: Possible, tests: Sequence[Comparison], ever_changes: bool) -> Message:
    failing = next((test for test in tests if not _can_pass(possible, [test])), None)
    if failing is None:
        return messages.contradiction(tests[0][0])
    name, sign, value = failing
    if type(value) is int and sign in (">", ">=", "==") and value + (sign == ">") > possible.high:
        return messages.never_above(name, int(possible.high))
    if type(value) is int and sign in ("<", "<=", "==") and value - (sign == "<") < possible.low:
        return messages.never_below(name, int(possible.low))
    if isinstance(value, bool):
        example = "true" if value == (sign == "==") else "false"
    else:
        example = "…" if sign != "==" else "nothing" if value is None else str(value)
    return messages.never_set_to(name, example) if ever_changes else messages.never_changed(name, example)

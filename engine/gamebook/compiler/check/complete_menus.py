"""Proving that some choice of a menu is always open, as with `[if x]` beside `[if not x]`.

Each condition is read as `and`, `or` and `not` over plain tests. Then every way that those tests could come
out is tried. Tests that differ are taken to be independent, so the proof may fail, but is never wrong.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeAlias

from ...runtime.program import instruction_set as op
from ...runtime.program.forms import encode
from .resolved import Choice

_MOST_TESTS = 8  # each doubles the work

# Whether a condition holds, given a number that has a bit set for each plain test that does.
_Formula: TypeAlias = Callable[[int], bool]


def one_is_always_open(choices: Sequence[Choice]) -> bool:
    lasting = [choice for choice in choices if not choice.once and choice.element_slot is None]
    if any(choice.shown is True and choice.needs is True for choice in lasting):
        return True
    tests: dict[str, int] = {}
    formulas = []
    for choice in lasting:
        with_these = dict(tests)
        formula = _formula(op.And(choice.shown, choice.needs), with_these)
        if len(with_these) <= _MOST_TESTS:
            tests = with_these
            formulas.append(formula)
    return all(any(holds(outcome) for holds in formulas) for outcome in range(2 ** len(tests)))


def _formula(condition: op.Expression, tests: dict[str, int]) -> _Formula:
    """Add each new plain test to `tests`, with the position of its bit."""
    match condition := _in_standard_form(condition):
        case bool(constant):
            return lambda _: constant
        case op.Not(operand):
            inner = _formula(operand, tests)
            return lambda outcome: not inner(outcome)
        case op.And(left, right) | op.Or(left, right):
            sides = _formula(left, tests), _formula(right, tests)
            joined = all if isinstance(condition, op.And) else any
            return lambda outcome: joined(side(outcome) for side in sides)
    bit = tests.setdefault(encode(condition), len(tests))
    return lambda outcome: bool(outcome >> bit & 1)


def _in_standard_form(test: op.Expression) -> op.Expression:
    """Write a comparison with `<` or `==` alone, so that a test and its opposite are seen to be so."""
    match test:
        case op.Binary("!=", left, right):
            return op.Not(op.Binary("==", left, right))
        case op.Binary("==", left, right):
            return op.Binary("==", *sorted([left, right], key=encode))
        case op.Binary("<", left, right):
            return _less(left, right)
        case op.Binary(">", left, right):
            return _less(right, left)
        case op.Binary(">=", left, right):
            return op.Not(_less(left, right))
        case op.Binary("<=", left, right):
            return op.Not(_less(right, left))
    return test


def _less(left: op.Expression, right: op.Expression) -> op.Expression:
    """Numbers are whole, so `4 < gold` is `not gold < 5`."""
    if type(left) is int and type(right) is not int:
        return op.Not(op.Binary("<", right, left + 1))
    return op.Binary("<", left, right)

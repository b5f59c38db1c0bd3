"""Noting what each condition asks of the stats, and what each command does to them."""

from __future__ import annotations

import operator
from collections.abc import Callable, Sequence

from ...diagnostics import lint_messages as messages
from ..syntax import tree
from .notes import Value, Ways
from .scope import Scope

COMPARE: dict[str, Callable[[float, float], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_NEGATED = {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"}
_MIRRORED = {"==": "==", "!=": "!=", "<": ">", "<=": ">=", ">": "<", ">=": "<="}
_MOST_WAYS = 16
_MAY_HOLD: Ways = ((),)


def note_condition(scope: Scope, line: tree.Line, tests: Sequence[tree.Expression]) -> None:
    """Note tests that must all hold together."""
    ways = _ways(scope, line, tests[0], True)
    for test in tests[1:]:
        ways = _both(ways, _ways(scope, line, test, True))
    if all(ways):
        scope.notes.conditions.append((ways, line.place(tests[0].start, tests[-1].end)))


def note_assignment(scope: Scope, command: tree.Assign | tree.Ask) -> None:
    target, changes = command.target, scope.notes.changes
    if isinstance(target, tree.Member):  # the owner may be a player
        name = target.field.name
    elif isinstance(target, tree.Name):
        name = target.name
    else:
        return
    if (name, "any", None) in changes:
        return
    known, value = constant(scope, command.value) if isinstance(command, tree.Assign) else (False, None)
    if isinstance(command, tree.Ask) or not known:
        changes.add((name, "any", None))
    elif command.operator == "=":
        changes.add((name, "set", value))
    elif isinstance(value, int):
        changes.add((name, "raise" if (value > 0) == (command.operator == "+=") else "lower", None))
    else:
        changes.add((name, "any", None))


def constant(scope: Scope, node: tree.Expression) -> tuple[bool, Value]:
    """Return whether this is a number, a truth, a word or `nothing`, and if so which."""
    if isinstance(node, tree.Constant):
        return not isinstance(node.value, str), node.value
    if isinstance(node, tree.Name):
        return scope.is_word(node.name), node.name
    if isinstance(node, tree.Member) and isinstance(node.owner, tree.Name):
        family = node.owner.name
        return family in scope.symbols.families and family not in scope.locals, node.field.name
    return False, None


def _ways(scope: Scope, line: tree.Line, node: tree.Expression, wanted: bool) -> Ways:
    """Return the ways in which a test can come out as wanted. What is not understood may always."""
    if isinstance(node, tree.Binary):
        sign = "==" if node.operator == "is" else node.operator
        if sign in COMPARE:
            return _comparison(scope, line, node, sign if wanted else _NEGATED[sign], wanted)
        if sign in ("and", "or"):
            left, right = _ways(scope, line, node.left, wanted), _ways(scope, line, node.right, wanted)
            return _both(left, right) if (sign == "and") == wanted else left + right
    elif isinstance(node, tree.Name) and scope.is_variable(node.name):
        return (((node.name, "==" if wanted else "!=", True),),)
    elif isinstance(node, tree.Unary) and node.operator == "not":
        return _ways(scope, line, node.operand, not wanted)
    elif isinstance(node, tree.Labelled):
        return _ways(scope, line, node.value, wanted)
    return _MAY_HOLD


def _both(left: Ways, right: Ways) -> Ways:
    if len(left) * len(right) > _MOST_WAYS:
        return _MAY_HOLD
    return tuple(first + second for first in left for second in right)


def _comparison(scope: Scope, line: tree.Line, node: tree.Binary, sign: str, as_written: bool) -> Ways:
    subject, (known, value) = node.left, constant(scope, node.right)
    if not known:
        subject, sign, (known, value) = node.right, _MIRRORED[sign], constant(scope, node.left)
    if not known:
        return _MAY_HOLD
    if isinstance(subject, tree.Name):
        return (((subject.name, sign, value),),) if scope.is_variable(subject.name) else _MAY_HOLD
    if as_written and isinstance(value, int) and (span := _span_of_roll(subject)):
        least, most = span
        compare = COMPARE[sign]
        if not (least <= value <= most if sign == "==" else compare(least, value) or compare(most, value)):
            scope.report.add(messages.beyond_dice(least, most), line, node)
    return _MAY_HOLD


def _span_of_roll(node: tree.Expression) -> tuple[int, int] | None:
    """Return the least and the most of plain dice with a modifier, without listing what lies between."""
    modifier = 0
    if isinstance(node, tree.Binary) and node.operator in ("+", "-"):
        if not (isinstance(node.right, tree.Constant) and isinstance(node.right.value, int)):
            return None
        modifier = node.right.value if node.operator == "+" else -node.right.value
        node = node.left
    if not isinstance(node, tree.Dice) or node.explodes or node.tens:
        return None
    number, sides = node.number, node.sides
    if not (isinstance(number, tree.Constant) and isinstance(sides, tree.Constant)):
        return None
    if not (isinstance(number.value, int) and isinstance(sides.value, int)):
        return None
    counted = node.keep or number.value
    return counted + modifier, counted * sides.value + modifier

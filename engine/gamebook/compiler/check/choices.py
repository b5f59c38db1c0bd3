"""Checking the line of a choice: its clauses and its label."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce

from ...diagnostics import check_messages as messages
from ...runtime import limits
from ...runtime.program.instruction_set import And, Expression, Reason
from ..syntax import tree
from . import resolved
from .checker import Checker
from .expressions import check_elements
from .prose import check_wording
from .results import UNBOUNDED, between
from .types import NUMBER, TRUTH, Type, widen
from .values import without_effects

_KEYWORDS: dict[type[tree.Clause], str] = {
    tree.If: "if",
    tree.Needs: "needs",
    tree.Try: "try",
    tree.Once: "once",
    tree.For: "for",
}


def check_choice(checker: Checker, node: tree.Choice) -> resolved.Choice:
    """Return a choice that has no body yet. Its `for` and its `try` add locals to the open scope."""
    choice = resolved.Choice(node.line.number, node)
    if node.clauses:
        _refuse_repeats(checker, node.clauses)
        with checker.within("condition"):
            _conditions(checker, node.clauses, choice)
    if "{" in node.source:
        with checker.within("label"):
            choice.label = check_wording(checker, node.label)
    else:
        choice.label = check_wording(checker, node.label)
    for clause in node.clauses:
        if isinstance(clause, tree.Try):
            choice.attempt = _attempt(checker, clause.test)
            break
    return choice


def declare_element(checker: Checker, loop: tree.For, element: Type) -> int:
    """Bring in the variable of a `for`, and return its slot."""
    known, source = UNBOUNDED, loop.source
    if element == NUMBER and isinstance(source, tree.Binary) and source.operator == "..":
        known = between(checker.results(source.left).low, checker.results(source.right).high)
    if loop.variable.name in checker.assigned:
        element = widen(element)
    return checker.declare(loop.variable, element, known).slot


def _refuse_repeats(checker: Checker, clauses: Sequence[tree.Clause]) -> None:
    seen: dict[str, int] = {}
    for clause in clauses:
        keyword = _KEYWORDS[type(clause)]
        seen[keyword] = seen.get(keyword, 0) + 1
        most = limits.BLOCK_DEPTH if keyword in ("if", "needs") else 1
        if seen[keyword] == most + 1:
            checker.report(messages.too_many_clauses(keyword), clause)


def _conditions(checker: Checker, clauses: Sequence[tree.Clause], choice: resolved.Choice) -> None:
    for clause in clauses:  # the `for` comes first wherever it is written, since the others may use it
        if isinstance(clause, tree.For):
            elements, element = check_elements(checker, clause.source)
            choice.elements = without_effects(elements)
            choice.element_slot = declare_element(checker, clause, element)
        elif isinstance(clause, tree.Once):
            choice.once, choice.once_here = True, clause.here
    choice.shown = _all_of([_test(checker, each, '"if"') for each in clauses if isinstance(each, tree.If)])
    needs = [(each, _test(checker, each, '"needs"')) for each in clauses if isinstance(each, tree.Needs)]
    choice.needs = _all_of([test for _, test in needs])
    choice.reasons = [Reason(test, _reason(checker, each.reason)) for each, test in needs if each.reason]


def _test(checker: Checker, clause: tree.If | tree.Needs, purpose: str) -> Expression:
    return without_effects(checker.check_as(clause.condition, TRUTH, purpose))


def _all_of(tests: Sequence[Expression]) -> Expression:
    return reduce(And, tests) if tests else True


def _reason(checker: Checker, text: tree.Text) -> Expression:
    with checker.within("reason"):
        return without_effects(checker.check(text)[0])


def _attempt(checker: Checker, node: tree.Expression) -> resolved.Attempt:
    label_slot = checker.locals.new_slot()
    with checker.within("try"):
        test, got = checker.check_with_totals(node)
    checker.expect(node, got, TRUTH, '"try"')
    return resolved.Attempt(label_slot, test, checker.bind("passed", TRUTH).slot)

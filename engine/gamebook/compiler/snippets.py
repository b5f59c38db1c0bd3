"""Compiling code that is not part of a book against it: an expression from the command line, or lines
from a play script."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress

from ..diagnostics import check_messages as messages
from ..diagnostics.diagnostic import BookError
from ..text import clean
from .build import Analysis
from .check import resolved
from .check.checker import Checker
from .check.expressions import RoutineChecker
from .check.routines import check_page
from .check.symbols import Origin
from .check.types import TRUTH
from .emit.statements import emit
from .syntax import reading, tree
from .syntax.report import Findings, Hopeless, Report


def expression(analysis: Analysis, text: str, origin: str = "expression", condition: bool = False) -> str:
    """Add a routine that returns an expression's value to the program, and return its name.

    A condition must be true or false, and may only look at the game.
    """
    text = clean(text).strip()

    def check(name: str, report: Report) -> None:
        line = tree.Line(1, 0, text)
        if node := reading.parse_expression(line, report):
            checker = RoutineChecker(analysis.symbols, Origin(report), line, name, "rule", "")
            node = _as_call(analysis, node)
            statement = _condition(checker, node) if condition else _value(checker, node)
            analysis.checked.finish(checker, [statement])

    return _add(analysis, text.split("\n"), origin, check)


def _as_call(analysis: Analysis, node: tree.Expression) -> tree.Expression:
    """Let a referee type a table's name without its brackets."""
    if isinstance(node, tree.Name):
        symbol = analysis.symbols.names.get(node.name)
        if symbol and symbol.sort in ("rule", "table"):
            return tree.Call(node.start, node.end, node, ())
    return node


def _condition(checker: Checker, node: tree.Expression) -> resolved.Statement:
    with checker.within("look"):
        return resolved.Result(1, checker.check_as(node, TRUTH, messages.A_CONDITION))


def _value(checker: Checker, node: tree.Expression) -> resolved.Statement:
    """A call of a rule that returns nothing is allowed here, and gives `nothing`."""
    callee = checker.symbols.names.get(node.function.name) if isinstance(node, tree.Call) else None
    if callee and not callee.gives_value:
        checker.discarded = node
    return resolved.Result(1, checker.check_with_totals(node)[0])


def page(analysis: Analysis, text: str, origin: str) -> str:
    """Add a page, which may fall off its end, to the program, and return its name."""
    text = clean(text)

    def check(name: str, report: Report) -> None:
        node = reading.parse_lines(text, name, report)
        check_page(analysis.checked, node, Origin(report), may_fall_off=True)

    return _add(analysis, [f" {line}" for line in text.split("\n")], origin, check)


def _add(analysis: Analysis, source: list[str], origin: str, check: Callable[[str, Report], None]) -> str:
    program, findings = analysis.playable(), Findings()
    name = f"@{len(program.encoded)}"
    analysis.symbols.missing.clear()
    analysis.symbols.in_doubt.clear()
    with suppress(Hopeless):
        check(name, Report(origin, findings))
    routines = analysis.checked.take_routines()
    findings.diagnostics += analysis.call_graph.refused_calls(
        analysis.checked.facts[each.name] for each in routines
    )
    if errors := [found for found in findings.diagnostics if found.severity == "error"]:
        raise BookError([d._replace(source="".join(source[d.line - 1 : d.line])) for d in errors])
    program.add(emit(routines[0]))
    return name

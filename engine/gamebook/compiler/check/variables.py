"""Checking stats and vars."""

from __future__ import annotations

from ...diagnostics import check_messages as messages
from ..syntax import tree
from . import resolved
from .book import CheckedBook, VariableDetails, plain_text
from .checker import Checker
from .results import UNBOUNDED, between
from .rolls import labelled
from .symbols import Symbol
from .types import ANY, NOTHING, NUMBER, widen


def check_variable(book: CheckedBook, symbol: Symbol, node: tree.Variable) -> None:
    checker = book.begin(node, symbol.origin, symbol.name, "value")
    label, line = plain_text(symbol.origin, node.line, node.label), node.line.number
    with checker.within("derived" if node.derived else "first"):
        value, got = checker.check_with_totals(node.value)
    statement: resolved.Statement
    if node.derived:
        statement = resolved.Result(line, value)
        symbol.type = ANY if got == NOTHING else got
        symbol.results = checker.results(node.value, got)
    else:
        statement = resolved.Initialise(line, symbol.name, labelled(label, value), is_field=False)
        symbol.type = widen(got)
    if node.bounds and checker.expect(node.value, got, NUMBER, messages.A_STAT_WITH_RANGE, optional=True):
        _limit(checker, symbol, node.bounds)
    book.finish(checker, [statement])
    book.variables[symbol.name] = VariableDetails(label, _about(symbol, node))


def _limit(checker: Checker, symbol: Symbol, bounds: tree.Bounds) -> None:
    low, high = (checker.results(end) if end else UNBOUNDED for end in (bounds.low, bounds.high))
    symbol.type, symbol.results = NUMBER, between(low.low, high.high)
    if low.low > high.high:
        checker.report(messages.RANGE_BACKWARDS, bounds.low)


def _about(symbol: Symbol, node: tree.Variable) -> str:
    about = ""
    for field in node.fields:
        if field.name.name == "about":
            about = plain_text(symbol.origin, field.line, field.value) or ""
        else:
            symbol.origin.report.add(messages.FIELD_UNDER_STAT, field.line, field.name)
    return about


def check_range(book: CheckedBook, symbol: Symbol, node: tree.Variable) -> None:
    """This comes after every variable has its type, since a range may name a later stat."""
    if node.bounds:
        details = book.variables[symbol.name]
        details.low = _end(book, symbol, node, "low", node.bounds.low)
        details.high = _end(book, symbol, node, "high", node.bounds.high)


def _end(
    book: CheckedBook, symbol: Symbol, node: tree.Variable, side: str, end: tree.Expression | None
) -> int | str | None:
    if end is None:
        return None
    checker = book.begin(node, symbol.origin, f"{symbol.name}.{side}", "value")
    with checker.within("range"):
        value = checker.check_as(end, NUMBER, messages.A_RANGE)
    if value is None or isinstance(value, int | str):
        return value
    book.finish(checker, [resolved.Result(node.line.number, value)])
    return checker.name

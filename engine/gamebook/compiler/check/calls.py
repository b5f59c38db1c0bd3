"""Checking calls of rules and tables, and the arguments of any call."""

from __future__ import annotations

from collections.abc import Sequence

from ...diagnostics import check_messages as messages
from ...runtime.program.instruction_set import PureCall
from ..syntax import tree
from .checker import Checker
from .sources import source_of
from .symbols import NEWER_FUNCTIONS, Parameter, Symbol
from .types import UNKNOWN, Typed
from .values import RuleCall, combine


def check_call(checker: Checker, node: tree.Call) -> Typed:
    at, name = node.function, node.function.name
    symbol = checker.symbols.names.get(name)
    if symbol and symbol.sort in ("rule", "table"):
        return _rule(checker, node, symbol)
    if symbol is None:
        known = [*checker.symbols.names_of_sort("rule", "table"), *tree.FUNCTIONS, *NEWER_FUNCTIONS]
        checker.unknown(name, at, known, messages.unknown_rule(checker.written(at), name))
    elif symbol.sort != "broken" and name not in checker.symbols.in_doubt:
        checker.use(symbol, at)
        checker.report(messages.not_callable(name, symbol.noun, symbol.sort), at)
    checker.check_in_order(node.arguments)
    return UNKNOWN


def _rule(checker: Checker, node: tree.Call, rule: Symbol) -> Typed:
    wants_value = node is not checker.discarded
    checker.use(rule, node.function)
    checker.calls(rule.name, node)
    found = check_arguments(checker, node, rule.name, node.arguments, rule.parameters)
    if wants_value and not rule.gives_value:
        checker.report(messages.returns_nothing(rule.name), node)
        return UNKNOWN
    arguments = [value for value, _ in found or ()]
    if checker.is_pure:
        return combine(lambda parts: PureCall(rule.name, parts), arguments), rule.type
    slot = checker.locals.new_slot() if wants_value else None
    return RuleCall(slot, source_of(checker.line, node), rule.name, arguments), rule.type


def check_count(
    checker: Checker, at: tree.Stretch, name: str, given: int, parameters: Sequence[Parameter]
) -> bool:
    least = sum(not parameter.optional for parameter in parameters)
    if least <= given <= len(parameters):
        return True
    checker.report(messages.argument_count(name, given, least, [each.name for each in parameters]), at)
    return False


def check_arguments(
    checker: Checker,
    at: tree.Stretch,
    name: str,
    nodes: Sequence[tree.Expression],
    parameters: Sequence[Parameter],
    mention: bool = False,
) -> list[Typed] | None:
    """Return the arguments of a call or an event, with defaults; None if there are too few or too many."""
    before, checker.shows_totals = checker.shows_totals, False
    found = checker.check_in_order(nodes, [parameter.type for parameter in parameters], mention)
    checker.shows_totals = before
    if not check_count(checker, at, name, len(nodes), parameters):
        return None
    is_built_in = isinstance(at, tree.Call) and checker.symbols.is_function(name)
    for node, (_, got), parameter in zip(nodes, found, parameters, strict=False):
        purpose = messages.parameter_of(parameter.name, name)
        checker.expect(node, got, parameter.type, purpose, optional=not is_built_in)
    return found + [(parameter.default, parameter.type) for parameter in parameters[len(nodes) :]]

"""Checking an expression: each sort of node goes to its own check."""

from __future__ import annotations

from functools import reduce
from typing import assert_never

from ...runtime.program import instruction_set as op
from ..syntax import tree
from . import calls, functions, names, operators, rolls
from .checker import Checker
from .types import ANY, LIST, NOTHING, NUMBER, PAGE, TEXT, TRUTH, UNKNOWN, Type, Typed, list_of
from .values import combine, without_effects

_CONSTANT_TYPES: dict[type, Type] = {int: NUMBER, bool: TRUTH, str: TEXT, type(None): NOTHING}


class RoutineChecker(Checker):
    def check(self, node: tree.Expression, hint: Type = ANY, mention: bool = False) -> Typed:
        self.size += 1
        match node:
            case tree.Name():
                return names.check_name(self, node, hint, mention)
            case tree.Constant():
                if hint == PAGE and type(node.value) is int:
                    return names.check_page_number(self, node, mention)
                return node.value, _CONSTANT_TYPES[type(node.value)]
            case tree.Binary():
                return operators.check_binary(self, node, hint)
            case tree.Dice():
                return rolls.check_dice(self, node)
            case tree.Unary():
                return operators.check_unary(self, node, hint)
            case tree.Call():
                if self.symbols.is_function(node.function.name):
                    return functions.check_function(self, node, hint)
                return calls.check_call(self, node)
            case tree.Member():
                return names.check_member(self, node)
            case tree.Conditional():
                return operators.check_conditional(self, node, hint)
            case tree.Index():
                return operators.check_index(self, node)
            case tree.Labelled():
                return rolls.check_labelled(self, node, hint)
            case tree.Template():
                return _template(self, node)
            case tree.ListOf():
                return _list(self, node, hint)
            case tree.Comprehension():
                return _comprehension(self, node, hint)
            case _:
                assert_never(node)


def _template(checker: Checker, node: tree.Template) -> Typed:
    parts = [
        tree.Constant(node.start, node.end, part) if isinstance(part, str) else part for part in node.parts
    ]
    found = checker.check_in_order(parts, mention=True)
    return combine(op.JoinText, [value for value, _ in found if value != ""]), TEXT


def _list(checker: Checker, node: tree.ListOf, hint: Type) -> Typed:
    found = checker.check_in_order(node.items, [hint.inner] * len(node.items))
    element = reduce(checker.symbols.common_type, (got for _, got in found), NOTHING)
    return combine(_list_of, [value for value, _ in found]), list_of(element)


def _list_of(elements: list[op.Expression]) -> op.Expression:
    constants = [element for element in elements if isinstance(element, op.Constant)]
    return op.ConstantList(constants) if len(constants) == len(elements) else op.MakeList(elements)


def check_elements(checker: Checker, node: tree.Expression) -> Typed:
    """Check what a `for` goes through, and return it with the type of one element."""
    value, got = checker.check(node)
    return (value, got.inner) if checker.expect(node, got, LIST, '"for"') else UNKNOWN


def _comprehension(checker: Checker, node: tree.Comprehension, hint: Type) -> Typed:
    source, element_type = check_elements(checker, node.source)
    checker.locals.open_scope()
    slot, size_before = checker.declare(node.variable, element_type).slot, checker.size
    with checker.within("each"):
        condition = node.condition or tree.Constant(node.end, node.end, True)
        test = without_effects(checker.check_as(condition, TRUTH, '"if"'))
        value, got = checker.check(node.element, hint.inner)
    checker.locals.close_scope()
    element, cost = without_effects(value), checker.size - size_before
    return combine(lambda parts: op.Comprehension(slot, parts[0], test, element, cost), [source]), list_of(
        got
    )

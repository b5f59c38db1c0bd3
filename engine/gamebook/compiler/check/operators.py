"""Checking operators."""

from __future__ import annotations

from typing import Literal, TypeAlias, assert_never

from ...diagnostics import check_messages as messages
from ...runtime.program import instruction_set as op
from ..syntax import tree
from . import names, rolls, values
from .checker import Checker
from .facts import NUMBERED_PAGES
from .types import ANY, LIST, NUMBER, PAGE, THING, TRUTH, UNKNOWN, Type, Typed, fits, list_of
from .values import Step, Value, combine

# The operators that have no effect, and always work out both sides.
_Plain: TypeAlias = Literal[
    "+", "-", "*", "/", "%", "..", "<", "<=", ">", ">=", "==", "!=", "is", "in", "has"
]
_OF_TWO_NUMBERS = dict.fromkeys("+-*/%", NUMBER) | dict.fromkeys(["<", "<=", ">", ">=", "==", "!="], TRUTH)


def check_unary(checker: Checker, node: tree.Unary, hint: Type) -> Typed:
    operator, operand = node.operator, node.operand
    match operator:
        case "not":
            return combine(lambda parts: op.Not(*parts), [checker.check_as(operand, TRUTH, '"not"')]), TRUTH
        case "-" | "+":
            return _binary(operator, 0, checker.check_as(operand, NUMBER, f'"{operator}"')), NUMBER
        case "has":
            sought = checker.check(operand, THING, mention=True)
            names.check_sought(checker, operand, sought, '"has"')
            return combine(lambda parts: op.Holds(*parts), [sought[0]]), TRUTH
        case "new":
            return rolls.new_copy(checker, node, operand, checker.check(operand, THING), None, "new")
        case "secret":
            value, got = checker.check(operand, hint)
            return values.Hidden(value) if isinstance(value, Step) else value, got
        case _:
            assert_never(operator)


def check_binary(checker: Checker, node: tree.Binary, hint: Type) -> Typed:
    operator = node.operator
    if operator == "and" or operator == "or":
        return _logic(checker, node), TRUTH
    adds = operator in ("+", "-")
    if adds and checker.shows_totals and rolls.is_roll_with_modifier(node):
        checker.shows_totals = False
        total = checker.locals.keep(check_binary(checker, node, hint)[0])
        checker.shows_totals = True
        return values.WithTotal(total), NUMBER
    compares = operator in ("==", "!=", "is")
    left, first = checker.check(
        node.left, hint if adds and hint != PAGE else ANY, compares or operator == "in"
    )
    left = _keep_before(checker, left, node.right)
    if adds and first == PAGE:
        return _page_arithmetic(checker, node)
    right_hint = list_of(first) if operator == "in" else first
    right, second = checker.check(node.right, right_hint, compares or operator == "has")
    if operator == "of":
        checker.expect(node.left, first, NUMBER, '"of"')
        copies, one = rolls.new_copy(checker, node, node.right, (right, second), left, "of")
        return copies, list_of(one)
    if first is NUMBER and second is NUMBER and operator in _OF_TWO_NUMBERS:
        return _binary(operator, left, right), _OF_TWO_NUMBERS[operator]
    result = _result_type(checker, node, operator, first, second)
    if operator == "in":
        return combine(_membership, [left, right]), result
    if operator == "has":
        return combine(_holding, [left, right]), result
    return _binary(operator, left, right), result


def _page_arithmetic(checker: Checker, node: tree.Binary) -> Typed:
    """`here + 27` is a mistake, but it is plain what is meant."""
    checker.check(node.right)
    checker.facts.uses.add(NUMBERED_PAGES)
    page, amount = checker.written(node.left), checker.written(node.right)
    checker.report(messages.page_arithmetic(page, node.operator, amount), node)
    return UNKNOWN


def check_index(checker: Checker, node: tree.Index) -> Typed:
    sequence, first = checker.check(node.sequence)
    sequence = _keep_before(checker, sequence, node.index)
    index, second = checker.check(node.index, first)
    checker.expect(node.sequence, first, LIST, messages.AN_INDEX)
    checker.expect(node.index, second, NUMBER, messages.AN_INDEX)
    return _binary("index", sequence, index), first.inner


def check_conditional(checker: Checker, node: tree.Conditional, hint: Type) -> Typed:
    test = checker.check_as(node.condition, TRUTH, '"if"')
    acts = not checker.is_pure and (tree.may_act(node.then) or tree.may_act(node.otherwise))
    slot = checker.locals.new_slot() if acts else None
    (then, first), (otherwise, second) = checker.check(node.then, hint), checker.check(node.otherwise, hint)
    result = checker.symbols.common_type(first, second)
    if slot is None:
        return combine(lambda parts: op.Conditional(*parts), [test, then, otherwise]), result
    return values.EitherOr(slot, test, then, otherwise), result


def _keep_before(checker: Checker, value: Value, later: tree.Expression) -> Value:
    return checker.locals.keep(value) if not checker.is_pure and tree.may_act(later) else value


def _binary(operator: op.Operator, left: Value, right: Value) -> Value:
    if isinstance(left, Step) or isinstance(right, Step):
        return values.Combined(lambda parts: op.Binary(operator, *parts), [left, right])
    return op.Binary(operator, left, right)


def _membership(parts: list[op.Expression]) -> op.Expression:
    sought, among = parts
    if isinstance(among, op.Binary) and among.operator == "..":
        return op.Between(sought, among.left, among.right)
    return op.Binary("in", sought, among)


def _holding(parts: list[op.Expression]) -> op.Expression:
    holder, sought = parts
    if isinstance(holder, op.BuiltIn) and holder.name == "me":
        return op.Holds(sought)
    return op.Binary("has", holder, sought)


def _logic(checker: Checker, node: tree.Binary) -> Value:
    is_and, purpose = node.operator == "and", f'"{node.operator}"'
    left = checker.check_as(node.left, TRUTH, purpose)
    if not checker.is_pure and tree.may_act(node.right):
        slot = checker.locals.new_slot()
        return values.ShortCircuit(slot, is_and, left, checker.check_as(node.right, TRUTH, purpose))
    right = checker.check_as(node.right, TRUTH, purpose)
    return combine(lambda parts: op.And(*parts) if is_and else op.Or(*parts), [left, right])


def _result_type(checker: Checker, node: tree.Binary, operator: _Plain, first: Type, second: Type) -> Type:
    match operator:
        case "+":
            return _alike(checker, node, first, second, ("number", "text", "list"))
        case "-":
            return _alike(checker, node, first, second, ("number", "list"))
        case "*" | "/" | "%":
            return _alike(checker, node, first, second, ("number",))
        case "..":
            return list_of(_alike(checker, node, first, second, ("number", "word")))
        case "<" | "<=" | ">" | ">=":
            _alike(checker, node, first, second, ("number", "word"))
        case "==" | "!=" | "is":
            _check_equality(checker, node, first, second)
        case "in":
            if checker.expect(node.right, second, LIST, '"in"') and not fits(second.inner, first):
                checker.report(messages.never_in_list(str(first), str(second.inner)), node)
        case "has":
            checker.facts.reads.add("pack")
            if first.name not in ("player", "list", "any"):
                checker.report(messages.cannot_hold(str(first)), node.left)
            elif first.name == "player" and second.name != "kind":
                checker.expect(node.right, second, THING, '"has"')
        case _:
            assert_never(operator)
    return TRUTH


def _alike(checker: Checker, node: tree.Binary, first: Type, second: Type, allowed: tuple[str, ...]) -> Type:
    """Check that two operands have one type, from among those allowed, and return it."""
    known = next((each for each in (first, second) if each.name in allowed), None)
    has_choice = len(allowed) > 1
    wanted = known or (ANY if first == second == ANY and has_choice else Type(allowed[0]))
    if wanted.name == "list":
        wanted = LIST
    purpose = (
        messages.operator_with(node.operator, str(known)) if known and has_choice else f'"{node.operator}"'
    )
    if not checker.expect(node.left, first, wanted, purpose):
        return ANY
    if not checker.expect(node.right, second, wanted, purpose):
        return ANY
    return list_of(checker.symbols.common_type(first.inner, second.inner)) if wanted == LIST else wanted


def _check_equality(checker: Checker, node: tree.Binary, first: Type, second: Type) -> None:
    if any(isinstance(side, tree.Call) and side.function.name == "vary" for side in (node.left, node.right)):
        checker.report(messages.VARY_DECIDES, node)
    elif node.operator == "is" and second.name == "kind":
        checker.expect(node.left, first, THING, '"is"')
    elif not fits(first, second):
        checker.report(messages.never_equal(str(first), str(second), second.name == "kind"), node)

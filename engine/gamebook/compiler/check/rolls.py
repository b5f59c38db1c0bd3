"""Checking dice, their labels, and `new`."""

from __future__ import annotations

from ...diagnostics import check_messages as messages
from ..syntax import tree
from . import values
from .checker import Checker
from .results import dice_of
from .sources import source_of
from .symbols import has_dice
from .types import NUMBER, THING, Type, Typed
from .values import Step, Value


def check_dice(checker: Checker, node: tree.Dice) -> Typed:
    (number, number_type), (sides, sides_type) = checker.check_in_order((node.number, node.sides))
    checker.expect(node.number, number_type, NUMBER, messages.A_ROLL)
    checker.expect(node.sides, sides_type, NUMBER, messages.A_ROLL)
    dice = dice_of(  # what is not known until play is taken to be just enough
        node,
        number if type(number) is int else node.keep,
        sides if type(sides) is int else max(node.explodes_from or 0, 2),
    )
    if problem := dice.problem():
        checker.report(messages.impossible_dice(problem), node)
    elif node.keep > dice.number:
        checker.report(messages.too_many_kept(node.keep, dice.number), node)
    checker.acts("roll", node)
    roll = values.Roll(
        checker.locals.new_slot(),
        source_of(checker.line, node),
        number,
        sides,
        node.keep,
        node.keep_lowest,
        node.explodes,
        node.explodes_from,
        node.tens,
    )
    return roll, NUMBER


def check_labelled(checker: Checker, node: tree.Labelled, hint: Type) -> Typed:
    if not tree.may_act(node.value):
        checker.report(messages.LABEL_WITHOUT_ROLL, node)
    label = checker.locals.keep(checker.check(node.label)[0])
    value, got = checker.check_with_totals(node.value, hint)
    if checker.is_pure:  # nothing is rolled here, so the label is never shown
        return value, got
    return values.Labelled(label, value) if isinstance(label, Step) else labelled(label, value), got


def labelled(label: Value, value: Value) -> Value:
    return values.Labelled(label, value) if isinstance(value, Step) else value


def is_roll_with_modifier(node: tree.Expression) -> bool:
    """Is this one roll, with numbers added to it or taken from it?"""
    if not isinstance(node, tree.Binary) or node.operator not in ("+", "-"):
        return isinstance(node, tree.Dice)
    if has_dice(node.left):
        return not has_dice(node.right) and is_roll_with_modifier(node.left)
    return node.operator == "+" and is_roll_with_modifier(node.right)


def new_copy(
    checker: Checker, node: tree.Expression, thing: tree.Expression, found: Typed, amount: Value, keyword: str
) -> Typed:
    """For `new` and `of`. Return the type of one copy."""
    value, got = found
    sound = checker.expect(thing, got, THING, f'"{keyword}"')
    checker.acts("make", node)
    made = values.NewCopy(checker.locals.new_slot(), value, amount)
    return made, got if sound and got.name == "thing" else THING

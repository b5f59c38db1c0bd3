"""Checking the commands that store a value: `let`, `=`, `+=`, `-=` and `ask`."""

from __future__ import annotations

from ...diagnostics import check_messages as messages
from ...runtime.program import instruction_set as op
from ..syntax import tree
from . import names, resolved
from .checker import Checker
from .results import between
from .types import ANY, NOTHING, NUMBER, TEXT, Type, list_of, widen
from .values import Value


def check_let(checker: Checker, command: tree.Let) -> resolved.Define:
    value, got = checker.check(command.value)
    known = checker.results(command.value, got)
    if command.name.name in checker.assigned or got == NOTHING:
        got = widen(got)
    return resolved.Define(checker.line.number, checker.declare(command.name, got, known).slot, value)


def check_assign(checker: Checker, command: tree.Assign) -> resolved.Assign | None:
    target, operator, node = command.target, command.operator, command.value
    place, held = _place(checker, target, node) or (None, ANY)
    adds_element = operator != "=" and held.name == "list" and not isinstance(node, tree.ListOf)
    value, got = checker.check(node, held.inner if adds_element else held)
    if operator == "=":
        checker.expect(node, got, held, f'"{checker.written(target)}"', optional=True)
    elif held.name not in ("number", "list", "any") and (held, operator) != (TEXT, "+="):
        checker.report(messages.cannot_add_to(operator, str(held), held.name == "word"), target)
    elif not (adds_element and got == ANY):
        wanted = held.inner if adds_element and got.name != "list" else held
        checker.expect(node, got, wanted, f'"{checker.written(target)} {operator}"', optional=adds_element)
    return resolved.Assign(checker.line.number, place, operator, value) if place else None


def check_ask(checker: Checker, command: tree.Ask) -> resolved.Question | None:
    target, bounds = command.target, command.bounds
    low_node, high_node = (bounds.low, bounds.high) if bounds else (None, None)
    ends = [end for end in (low_node, high_node) if end]
    listed = [command.expecting] if command.expecting else []
    (prompt, _), *found = checker.check_in_order([command.prompt, *ends, *listed])
    expecting: Value = None
    if command.expecting:
        expecting, got = found.pop()
        checker.expect(command.expecting, got, list_of(TEXT), '"expecting"')
    for end, (_, got) in zip(ends, found, strict=True):
        checker.expect(end, got, NUMBER, '"ask"')
    low = found[0][0] if low_node else None
    high = found[-1][0] if high_node else None
    answer = NUMBER if bounds else TEXT
    checker.acts("ask", command)
    if isinstance(target, tree.Name) and _is_new(checker, target.name):
        local = checker.declare(target, answer)
        if low_node and high_node and checker.assigned[target.name] == 1:
            local.results = between(checker.results(low_node).low, checker.results(high_node).high)
        checker.answers.append((local, checker.line, target))
        slot, place = local.slot, None
    elif existing := _place(checker, target, None):
        place, held = existing
        answer = NUMBER if held == NUMBER and not command.expecting else answer
        checker.expect(target, held, answer, messages.A_QUESTION)
        slot = checker.locals.new_slot()
    else:
        return None
    source = checker.written(command.prompt)
    return resolved.Question(
        checker.line.number, slot, source, answer.name, prompt, low, high, expecting, place
    )


def _is_new(checker: Checker, name: str) -> bool:
    symbol = checker.symbols.names.get(name)
    return not checker.locals.find(name) and not (symbol and symbol.sort in ("stat", "var"))


def _place(
    checker: Checker, node: tree.Expression, value: tree.Expression | None
) -> tuple[resolved.Place, Type] | None:
    """Resolve what is given a value or, if that is None, the player's answer."""
    if isinstance(node, tree.Member):
        return _field(checker, node, value_acts=value is None or tree.may_act(value))
    if isinstance(node, tree.Call) and node.function.name == "initial":
        first_value, held = checker.check(node)
        checker.acts("change", node)
        return (first_value, held) if isinstance(first_value, op.GetInitial) else None
    if not isinstance(node, tree.Name):
        checker.report(messages.NOT_ASSIGNABLE, node)
        return None
    place, held = checker.check(node)
    if isinstance(place, op.GetStat | op.GetVar):
        checker.acts("change", node)
        return place, held
    if isinstance(place, op.GetLocal) and node.name not in ("self", "passed"):
        return place, held
    if place is not None:
        is_derived, is_thing = isinstance(place, op.PureCall), isinstance(place, op.NamedThing)
        checker.report(messages.read_only(node.name, is_derived, is_thing), node)
    return None


def _field(checker: Checker, node: tree.Member, value_acts: bool) -> tuple[resolved.Place, Type] | None:
    owner, owner_type = names.check_owner(checker, node)
    if owner_type == NOTHING:
        return None
    name = node.field.name
    held = names.check_field(checker, node.field, owner_type)
    if isinstance(owner, op.NamedThing) and not checker.symbols.names[owner.name].each_player:
        checker.report(messages.thing_never_changes(owner.name), node)
    elif _is_derived(checker, owner_type, name):
        checker.report(messages.field_is_derived(name), node)
    elif owner_type.name == "player" and name == "pack":
        checker.report(messages.PACK_ASSIGNED, node)
    checker.acts("change", node)
    if value_acts or tree.may_act(node.owner):
        owner = checker.locals.keep(owner)
    return resolved.FieldOf(owner, name), held


def _is_derived(checker: Checker, owner: Type, name: str) -> bool:
    declared = checker.symbols.names
    if owner.name == "player":
        return name in declared and declared[name].derived
    definer = declared[owner.of].definer(name) if owner.of else None
    return definer is not None and any(field.derived and field.name.name == name for field in definer.fields)

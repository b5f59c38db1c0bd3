"""Checking the commands that open no block."""

from __future__ import annotations

from typing import TypeAlias, assert_never

from ...diagnostics import check_messages as messages
from ...diagnostics.message import Message
from ...runtime import limits
from ...runtime.program.outline import written_title
from ..syntax import tree
from . import assignments, jumps, names, resolved
from .calls import check_arguments
from .checker import Checker
from .facts import Ending
from .types import ANY, NUMBER, THING
from .values import Combined, Value, without_effects

# What a statement resolves to (None if it has a mistake), and whether play can carry on past it.
Checked: TypeAlias = tuple[resolved.Statement | None, bool]

_DEFAULT_TITLES = {"win": "You have won", "lose": "You have lost", "draw": "The end"}


def check_command(checker: Checker, command: tree.SimpleCommand) -> Checked:
    match command:
        case tree.Jump() | tree.EndTurn():
            return jumps.check_jump(checker, command), False
        case tree.Assign():
            return assignments.check_assign(checker, command), True
        case tree.Let():
            return assignments.check_let(checker, command), True
        case tree.Ask():
            return assignments.check_ask(checker, command), True
        case tree.Evaluate():
            return _evaluate(checker, command.expression)
        case tree.Gain() | tree.Lose():
            return _change_pack(checker, command), True
        case tree.Fire():
            return _fire(checker, command), True
        case tree.Award():
            return _award(checker, command), True
        case tree.EndGame():
            return _end_game(checker, command), False
        case tree.Return():
            return _return(checker, command), False
        case tree.Break():
            return _break(checker, command), False
        case tree.Again():
            return _again(checker, command), False
        case _:
            assert_never(command)


def _evaluate(checker: Checker, node: tree.Expression) -> Checked:
    call = _unwrapped(node)
    if not isinstance(call, tree.Call) or checker.symbols.is_function(call.function.name):
        checker.report(_does_nothing(checker, call), node)
        checker.assume_best_of(checker.line)
        return None, False
    checker.discarded = call
    performed = resolved.Perform(checker.line.number, checker.check(node)[0])
    rule = checker.symbols.names.get(call.function.name)
    if not rule or rule.sort not in ("rule", "table") or rule.flow_is_guess:
        checker.flow.is_guess = True
        return performed, False
    return performed, rule.can_return


def _unwrapped(node: tree.Expression) -> tree.Expression:
    match node:
        case tree.Labelled(value=inner) | tree.Unary(operator="secret", operand=inner):
            return _unwrapped(inner)
    return node


def _does_nothing(checker: Checker, node: tree.Expression) -> Message:
    named = node.function if isinstance(node, tree.Call) else node
    symbol = checker.symbols.names.get(named.name) if isinstance(named, tree.Name) else None
    if symbol and symbol.sort in ("rule", "table", "page", "event", "achievement"):
        return messages.name_alone(symbol.name, symbol.sort)
    if isinstance(node, tree.Binary) and node.operator == "==":
        return messages.COMPARISON_ALONE
    if isinstance(node, tree.Name):
        meant = checker.symbols.suggest(node.name, ("again", "break", "return"))
        return messages.with_suggestion(messages.DOES_NOTHING, meant)
    return messages.DOES_NOTHING


def _change_pack(checker: Checker, command: tree.Gain | tree.Lose) -> resolved.ChangePack:
    gains, node = isinstance(command, tree.Gain), command.item
    purpose = '"gain"' if gains else '"lose"'
    amount: Value = 1
    if not gains and isinstance(command.amount, tree.Name) and command.amount.name == "all":
        amount = limits.LIST
    elif command.amount:
        amount = checker.check_as(command.amount, NUMBER, messages.AN_AMOUNT)
    what, got = checker.check(node, THING, mention=not gains)
    if got == NUMBER:
        change = checker.written(command.amount) if command.amount and amount != limits.LIST else "1"
        checker.report(messages.number_for_item(checker.written(node), change, gains), node)
    elif got.name == "list":
        names.check_item(checker, node, got.inner, purpose)
    elif gains and got.name == "kind":
        checker.report(messages.GAINS_KIND, node)
    elif gains and got != ANY:
        names.check_item(checker, node, got, purpose)
    elif got != ANY:
        names.check_sought(checker, node, (what, got), purpose)
    checker.acts("change", command)
    return resolved.ChangePack(checker.line.number, gains, amount, what)


def _fire(checker: Checker, command: tree.Fire) -> resolved.FireEvent | None:
    at, name = command.event, command.event.name
    event = checker.symbols.names.get(name)
    checker.acts("change", command)
    if event and event.sort == "event" and event.at:
        checker.use(event, at)
        checker.calls(f"!{name}", at)
        arguments = check_arguments(checker, at, name, command.arguments, event.parameters)
        return resolved.FireEvent(checker.line.number, name, [value for value, _ in arguments or ()])
    checker.check_in_order(command.arguments)
    if event is None:
        unknown_event(checker, at)
    elif event.sort != "broken":
        checker.report(messages.cannot_fire(name, None if event.sort == "event" else event.noun), at)
    return None


def unknown_event(checker: Checker, at: tree.Name) -> None:
    message = messages.unknown_event(checker.written(at), at.name)
    checker.unknown(at.name, at, checker.symbols.names_of_sort("event"), message)


def _award(checker: Checker, command: tree.Award) -> resolved.Award | None:
    at, name = command.achievement, command.achievement.name
    symbol = checker.symbols.names.get(name)
    checker.acts("change", command)
    if symbol and symbol.sort == "achievement":
        checker.use(symbol, at)
        return resolved.Award(checker.line.number, name)
    if symbol is None:
        message = messages.unknown_achievement(checker.written(at), name)
        checker.unknown(name, at, checker.symbols.names_of_sort("achievement"), message)
    elif symbol.sort != "broken":
        checker.report(messages.cannot_award(name, symbol.noun), at)
    return None


def _end_game(checker: Checker, command: tree.EndGame) -> resolved.EndGame:
    checker.acts("end", command)
    title = checker.check(command.title)[0] if command.title else _DEFAULT_TITLES[command.outcome]
    checker.facts.endings.append(Ending(checker.line.number, command.outcome, _as_written(title)))
    return resolved.EndGame(checker.line.number, command.outcome, title)


def _as_written(title: Value) -> str:
    if isinstance(title, Combined):
        title = title.build([without_effects(part) for part in title.operands])
    return written_title(without_effects(title))


def _return(checker: Checker, command: tree.Return) -> resolved.Result:
    value: Value = None
    if command.value:
        value, got = checker.check(command.value)
        checker.flow.returns.append((got, checker.results(command.value, got)))
    else:
        checker.flow.returns.append(None)
    if checker.sort == "page":
        checker.report(messages.PAGE_RETURNS, command)
    elif command.value and checker.sort != "rule":
        checker.report(messages.VALUE_RETURNED, command.value)
    return resolved.Result(checker.line.number, value)


def _break(checker: Checker, command: tree.Break) -> resolved.Break | None:
    if checker.flow.loops:
        checker.flow.loops[-1] = True
        return resolved.Break(checker.line.number)
    checker.report(messages.BREAK_OUTSIDE_LOOP, command)
    checker.flow.is_guess = True
    return None


def _again(checker: Checker, command: tree.Again) -> resolved.Again | None:
    if checker.flow.open_menus:
        return resolved.Again(checker.line.number)
    checker.report(messages.AGAIN_OUTSIDE_CHOICE, command)
    checker.flow.is_guess = True
    return None

"""Checking blocks: branches, loops, rows and menus.

Each check says whether play can carry on past its statement. That is how a page that falls off its end,
and a line that nothing reaches, are found.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import assert_never

from ...diagnostics import check_messages as messages
from ...diagnostics import paper_messages
from ...runtime.program.instruction_set import Expression
from ...text import fold
from ..syntax import tree
from . import choices, prose, resolved
from .checker import Checker
from .commands import Checked, check_command
from .complete_menus import one_is_always_open
from .coverage import Subject, prove
from .expressions import check_elements
from .paper_forms import medium_test
from .resolved import Block
from .rolls import labelled
from .types import ANY, PLAYER, THING, TRUTH, fits, list_of
from .values import without_effects

_DECLARES_LOCAL = re.compile(r"\b(?:let|for|ask)\s+([^\s=,:]+)", re.I)


def check_block(checker: Checker, statements: Sequence[tree.Statement]) -> Block:
    checker.locals.open_scope()
    block = _in_open_scope(checker, statements)
    checker.locals.close_scope()
    return block


def _in_open_scope(checker: Checker, statements: Sequence[tree.Statement]) -> Block:
    found: list[resolved.Statement] = []
    carries_on, unreachable = True, False
    for statement in statements:
        checker.line = statement.line
        if not carries_on and not unreachable and not checker.flow.is_guess:
            unreachable = True
            checker.report(messages.UNREACHABLE_LINE)
        endings_before = len(checker.facts.endings)
        checked, carries_on = _statement(checker, statement)
        if unreachable:
            del checker.facts.endings[endings_before:]
        if checked is not None:
            found.append(checked)
    return Block(found, carries_on and not unreachable)


def _statement(checker: Checker, statement: tree.Statement) -> Checked:
    match statement:
        case tree.Do():
            return check_command(checker, statement.command)
        case tree.Paragraph():
            return prose.check_paragraph(checker, statement)
        case tree.Menu():
            return _menu(checker, statement)
        case tree.Branches():
            return _branches(checker, statement)
        case tree.Nested():
            return _nested(checker, statement)
        case tree.Rows():
            return _rows(checker, statement)
        case tree.Drawing():
            return prose.say(checker, "fixed", statement.prose), True
        case tree.Picture():
            return prose.check_picture(checker, statement), True
        case tree.SceneBreak():
            checker.acts("say")
            return resolved.SceneBreak(statement.line.number), True
        case tree.Broken():
            _broken(checker, statement)
            return None, False
        case _:
            assert_never(statement)


def _broken(checker: Checker, broken: tree.Broken) -> None:
    """The line may have been meant to declare a local, or to open a loop or a choice."""
    checker.assume_best_of(broken.line)
    for name in _DECLARES_LOCAL.findall(broken.line.text):
        checker.bind(fold(name), ANY).is_read = True
    checker.flow.open_menus += 1
    _loop_body(checker, broken.body)
    checker.flow.open_menus -= 1


def _branches(checker: Checker, statement: tree.Branches) -> Checked:
    found = resolved.If(statement.line.number, [], None)
    carries_on, complete, settled = False, False, False
    for branch in statement.branches:
        checker.line = branch.line
        endings_before, holds = len(checker.facts.endings), None
        if isinstance(branch, tree.Broken):
            _broken(checker, branch)
            complete = True
            continue
        if isinstance(branch.command, tree.Else):
            test, complete = None, True
        else:
            test = checker.check_as(branch.command.condition, TRUTH, '"if"')
            holds = medium_test(checker, branch.command.condition)
        body = check_block(checker, branch.body)
        if settled or holds is False:  # it is for the other medium
            del checker.facts.endings[endings_before:]
        elif holds or isinstance(branch.command, tree.Else):
            found.otherwise, settled = body, True
        else:
            found.branches.append(resolved.Branch(branch.line.number, test, body))
        carries_on = carries_on or body.carries_on
    return found, carries_on or not complete


def _nested(checker: Checker, statement: tree.Nested) -> Checked:
    command, line = statement.command, statement.line.number
    match command:
        case tree.While():
            test = checker.check_as(command.condition, TRUTH, '"while"')
            body, has_break = _loop_body(checker, statement.body)
            return resolved.While(line, test, body), has_break or test is not True
        case tree.For():
            return _for(checker, statement, command), True
        case tree.As():
            player = checker.check_as(command.player, PLAYER, '"as"')
            with checker.within("guest"):
                body = check_block(checker, statement.body)
            return resolved.As(line, player, body), True  # even `end lose` may put out only the guest
        case tree.Secret():
            body = check_block(checker, statement.body)
            return resolved.Secret(line, body), body.carries_on
        case tree.Facing():
            foes = _foes(checker, command)
            body = check_block(checker, statement.body)
            return resolved.Facing(line, None if checker.is_printed else foes, body), body.carries_on
        case tree.Fold():
            folds = _fold_test(checker, command)
            body = check_block(checker, statement.body)
            return resolved.Fold(line, folds, body), body.carries_on
        case tree.Printed():
            return _occasion(checker, statement, command)
        case _:
            assert_never(command)


def _occasion(checker: Checker, statement: tree.Nested, command: tree.Printed) -> Checked:
    """No machine runs a printed form, so there a Facing can mark the block, and carry its occasion."""
    if command.occasion is None:
        checker.report(paper_messages.MISPLACED_PRINTED, command)
    elif not checker.is_printed:
        checker.report(paper_messages.MISPLACED_OCCASION, command)
    with checker.within("label"):
        occasion = without_effects(checker.check(command.occasion)[0]) if command.occasion else ""
    return resolved.Facing(statement.line.number, occasion, check_block(checker, statement.body)), True


def _foes(checker: Checker, command: tree.Facing) -> Expression:
    checker.acts("say", command)
    with checker.within("facing"):
        foes, got = checker.check(command.foes, mention=True)
    if not fits(THING, got) and not fits(list_of(THING), got):
        checker.report(messages.not_a_foe(str(got), str(got.inner) if got.element else None), command.foes)
    return without_effects(foes)


def _fold_test(checker: Checker, command: tree.Fold) -> Expression:
    checker.acts("say", command)
    if command.condition is None:
        return True
    with checker.within("fold"):
        return without_effects(checker.check_as(command.condition, TRUTH, '"if"'))


def _loop_body(checker: Checker, statements: Sequence[tree.Statement]) -> tuple[Block, bool]:
    """Return the body, and whether a `break` leaves it."""
    checker.flow.loops.append(False)
    body = check_block(checker, statements)
    return body, checker.flow.loops.pop()


def _for(checker: Checker, statement: tree.Nested, command: tree.For) -> resolved.For:
    source, element = check_elements(checker, command.source)
    list_slot = checker.locals.new_slot(f"{command.variable.name} list")
    count_slot = checker.locals.new_slot(f"{command.variable.name} count")
    checker.locals.open_scope()
    element_slot = choices.declare_element(checker, command, element)
    body, _ = _loop_body(checker, statement.body)
    checker.locals.close_scope()
    return resolved.For(statement.line.number, source, list_slot, count_slot, element_slot, body)


def _rows(checker: Checker, statement: tree.Rows) -> Checked:
    node = statement.command.subject
    if isinstance(statement.command, tree.Roll):
        value, got = checker.check_with_totals(node)
        value = labelled(None, value)
        if value is not None and not tree.may_act(node):
            checker.report(messages.ROLL_WITHOUT_DICE, node)
    else:
        value, got = checker.check(node)
    subject_is_known = value is not None
    keys = [(row.line, row.keys if subject_is_known else None) for row in statement.rows]
    cases = prove(checker, Subject(statement.line, node, got, checker.results(node)), keys)
    bodies = []
    for row in statement.rows:
        if not subject_is_known:  # so the keys went unchecked
            checker.facts.mentions.update(map(fold, row.line.text.split(":")[0].split(",")))
        bodies.append(check_block(checker, row.body))
    carries_on = any(body.carries_on for body in bodies)
    return resolved.Rows(statement.line.number, value, cases, bodies), carries_on


def _menu(checker: Checker, statement: tree.Menu) -> Checked:
    checker.acts("ask")
    menu = resolved.Menu(statement.line.number, [])
    has_broken_choice, open_choice = False, None
    for node in statement.choices:
        checker.line = node.line
        checker.locals.open_scope()
        if isinstance(node, tree.Broken):
            _broken(checker, node)
            has_broken_choice = True
        else:
            choice = choices.check_choice(checker, node)
            checker.flow.open_menus += 1
            choice.body = _in_open_scope(checker, node.body)
            checker.flow.open_menus -= 1
            menu.choices.append(choice)
            if choice.body.carries_on and open_choice is None:
                open_choice = node.line
        checker.locals.close_scope()
    checker.flow.open_choice = open_choice
    return menu, open_choice is not None or not (has_broken_choice or one_is_always_open(menu.choices))

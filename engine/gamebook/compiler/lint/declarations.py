"""Looking over one declaration: a single walk of its statements, which hands each to its checks."""

from __future__ import annotations

from collections.abc import Sequence

from ..check.book import CheckedBook
from ..check.symbols import Origin
from ..syntax import tree
from ..syntax.report import Findings, Report
from . import choices
from .conditions import note_assignment, note_condition
from .division import check_division
from .loops import note_passage
from .markup import check_markup
from .notes import Notes
from .scope import Scope


def look_over(book: CheckedBook, node: tree.Declaration, origin: Origin, notes: Notes) -> None:
    """Report what can be seen in a declaration that has been checked, and note the rest."""
    scope = Scope(book.symbols, origin.report, notes, set())
    if origin.is_kit:  # the author cannot mend it, so only its changes to stats matter
        scope.report, scope.notes = Report("", Findings()), Notes(changes=notes.changes)
    _declaration(scope, node)
    if isinstance(node, tree.Page):
        note_passage(scope, node, book.facts[node.name.name])


def _declaration(scope: Scope, node: tree.Declaration) -> None:
    match node:
        case tree.Page() | tree.Appendix():
            _block(scope, node.body)
        case tree.Rule() | tree.Handler():
            scope.locals.update(parameter.name.name for parameter in node.parameters)
            if isinstance(node, tree.Handler) and (event := scope.symbols.names.get(node.name.name)):
                scope.locals.update(parameter.name for parameter in event.parameters)
            _block(scope, node.body)
        case tree.When():
            note_condition(scope, node.line, [node.condition])
            _block(scope, node.body)
        case tree.Variable():
            check_division(scope, node.line, node.value.end)
        case tree.Kind() | tree.Thing():
            for field in node.fields:
                if field.value:
                    check_division(scope, field.line, field.value.end)
            for handler in node.handlers:
                _declaration(scope, handler)
            _menu(scope, node.actions)


def _block(scope: Scope, statements: Sequence[tree.Statement]) -> None:
    above: tree.Statement | None = None
    for statement in statements:
        if isinstance(statement, tree.Do):
            _command(scope, statement, above)
        elif isinstance(statement, tree.Paragraph):
            _paragraph(scope, statement, above)
        elif isinstance(statement, tree.Menu):
            _menu(scope, statement.choices)
        elif isinstance(statement, tree.Branches):
            for branch in statement.branches:
                if isinstance(branch, tree.Branch) and not isinstance(branch.command, tree.Else):
                    note_condition(scope, branch.line, [branch.command.condition])
                _block(scope, branch.body)
        elif isinstance(statement, tree.Nested):
            if isinstance(statement.command, tree.While):
                note_condition(scope, statement.line, [statement.command.condition])
            elif isinstance(statement.command, tree.For):
                scope.locals.add(statement.command.variable.name)
            _block(scope, statement.body)
        elif isinstance(statement, tree.Rows):
            for row in statement.rows:
                _block(scope, row.body)
        above = statement


def _command(scope: Scope, statement: tree.Do, above: tree.Statement | None) -> None:
    command, line = statement.command, statement.line
    if isinstance(command, tree.Jump):
        if isinstance(above, tree.Paragraph) and isinstance(command.page, tree.Constant):
            choices.check_section(scope.report, above.lines, [statement])
        return
    if isinstance(command, (tree.Assign, tree.Ask)):
        note_assignment(scope, command)
    if "//" in line.text and isinstance(command, tree.Assign | tree.Let | tree.Return) and command.value:
        check_division(scope, line, command.value.end)
    if isinstance(command, tree.Let):
        scope.locals.add(command.name.name)


def _paragraph(scope: Scope, paragraph: tree.Paragraph, above: tree.Statement | None) -> None:
    for line in paragraph.lines:
        check_markup(scope.report, paragraph.prose, line)
        if "{if" in line.text:
            _branching_prose(scope, paragraph.prose, line)
    if isinstance(above, tree.Menu) and isinstance(last := above.choices[-1], tree.Choice):
        choices.check_wrapping(scope.report, last, paragraph)


def _branching_prose(scope: Scope, prose: tree.Prose, line: tree.Line) -> None:
    for node in (node for run in prose for node in tree.walk(run)):
        if isinstance(node, tree.InlineIf) and node.line is line:
            note_condition(scope, line, [node.condition])


def _menu(scope: Scope, menu: Sequence[tree.Choice | tree.Broken]) -> None:
    for choice in menu:
        if isinstance(choice, tree.Broken):
            continue
        line, body = choice.line, choice.body
        if choice.clauses:
            _clauses(scope, choice)
        check_markup(scope.report, choice.label, line, choice.label_start)
        if "{if" in choice.source:
            _branching_prose(scope, choice.label, line)
        if " to " in choice.source:
            choices.check_section(scope.report, [line], body)
        if line.children and body:  # else there is only an arrow
            if isinstance(body[0], tree.Paragraph):
                choices.check_wrapping(scope.report, choice, body[0])
            _block(scope, body)


def _clauses(scope: Scope, choice: tree.Choice) -> None:
    tests = []
    for clause in choice.clauses:
        if isinstance(clause, (tree.If, tree.Needs)):
            tests.append(clause.condition)
        elif isinstance(clause, tree.For):
            scope.locals.add(clause.variable.name)
        elif isinstance(clause, tree.Try):
            note_condition(scope, choice.line, [clause.test])
            choices.check_try(scope.report, choice, clause)
    if tests:
        note_condition(scope, choice.line, tests)

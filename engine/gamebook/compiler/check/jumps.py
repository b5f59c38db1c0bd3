"""Checking where a jump, or the end of a turn, leads."""

from __future__ import annotations

from ...diagnostics import check_messages as messages
from ...runtime.program.instruction_set import Binary, BuiltIn, GetLocal, NumberedPage
from ..syntax import tree
from . import names, resolved
from .checker import Checker
from .facts import NUMBERED_PAGES
from .types import NUMBER, PAGE
from .values import EitherOr, Kept, Value, combine, without_effects


def check_jump(checker: Checker, command: tree.Jump | tree.EndTurn) -> resolved.GoToPage:
    page: Value
    if isinstance(command.page, tree.Call) and command.otherwise:
        page = _numbered(checker, command.page.arguments[0], command.among, command.otherwise)
    elif command.page:
        page = checker.check_as(command.page, PAGE, messages.A_JUMP)
    else:
        page = BuiltIn("here", [])
    checker.acts("leave", command)
    return resolved.GoToPage(checker.line.number, page, isinstance(command, tree.EndTurn))


def _numbered(
    checker: Checker, wanted: tree.Expression, among: tree.Expression | None, otherwise: tree.Expression
) -> Value:
    """`page(wanted) among ... else otherwise`. Only a miss has the effects of `otherwise`."""
    number, got = checker.check(wanted)
    checker.expect(wanted, got, NUMBER, messages.A_SECTION, optional=True)
    sections = _sections(checker, among)
    missed = checker.check_as(otherwise, PAGE, messages.A_JUMP)
    if checker.is_pure or not tree.may_act(otherwise):
        return combine(lambda parts: NumberedPage(parts[0], sections, without_effects(missed)), [number])
    slot = checker.locals.new_slot()
    section = Kept(slot, combine(lambda parts: NumberedPage(parts[0], sections, None), [number]))
    is_found = combine(lambda parts: Binary("!=", parts[0], None), [section])
    return EitherOr(checker.locals.new_slot(), is_found, GetLocal(slot), missed)


def _sections(checker: Checker, among: tree.Expression | None) -> list[str] | None:
    """Return the names of the sections that a jump is limited to, and count them as led to."""
    match among:
        case None:
            checker.facts.uses.add(NUMBERED_PAGES)
            return None
        case tree.Binary(
            operator="..", left=tree.Constant(value=int(low)), right=tree.Constant(value=int(high))
        ):
            checker.depends_on_pages = True
            sections = [name for name in checker.symbols.numbered_pages() if low <= int(name) <= high]
            checker.facts.uses.update(sections)
            if not sections and not checker.symbols.incomplete:
                checker.report(
                    messages.SPAN_BACKWARDS if low > high else messages.none_among(low, high), among
                )
            return sections
        case tree.ListOf(items=items):
            numbers = [item for item in items if isinstance(item, tree.Constant) and type(item.value) is int]
            if numbers and len(numbers) == len(items):
                for number in numbers:
                    names.check_page_number(checker, number, mention=False)
                return [str(number.value) for number in numbers]
    checker.report(messages.AMONG_NOT_PLAIN, among)
    checker.facts.uses.add(NUMBERED_PAGES)
    return None

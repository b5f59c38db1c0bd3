"""Checking the declarations that have a body: pages, appendices, rules, tables, handlers and `when`s."""

from __future__ import annotations

from functools import reduce

from ...diagnostics import check_messages as messages
from ...runtime.program.outline import Appendix
from ..syntax import tree
from ..syntax.report import words_in
from . import resolved
from .book import CheckedBook, Watcher, plain_text
from .checker import Checker
from .commands import unknown_event
from .locals import Local
from .paper_forms import PRINTED, split_printed
from .results import either
from .statements import check_block
from .symbols import Origin, Parameter, Symbol
from .tables import check_table
from .types import ANY, NOTHING, TRUTH, fits, widen
from .values import Step, without_effects


def check_page(book: CheckedBook, page: tree.Page, origin: Origin, may_fall_off: bool = False) -> bool:
    """Return whether its diagnostics stay the same whatever other pages are added."""
    name = page.name.name
    plain_text(origin, page.line, page.label)
    checker = book.begin(page, origin, name, "page", owner=name)
    body = check_block(checker, page.body)
    if body.carries_on and not may_fall_off:
        _falls_off(checker, page.body[-1])
    book.finish(checker, body.statements)
    return not checker.depends_on_pages


def _falls_off(checker: Checker, last: tree.Statement) -> None:
    if not isinstance(last, tree.Menu):
        line, message = last.line, messages.falls_off(checker.name, "line")
    elif checker.flow.open_choice:
        line, message = checker.flow.open_choice, messages.falls_off(checker.name, "choice")
    else:
        line, message = last.line, messages.falls_off(checker.name, "menu")
    checker.facts.uses.update(filter(checker.symbols.is_page, words_in(line)))  # it may be meant as a jump
    checker.origin.report.add(message, line)


def check_appendix(book: CheckedBook, appendix: tree.Appendix, origin: Origin) -> None:
    name = appendix.name.name
    title, condition = plain_text(origin, appendix.line, appendix.label) or name, None
    if appendix.condition:
        tester = book.begin(appendix, origin, f"{name}?", "value")
        with tester.within("opening"):
            test = tester.check_as(appendix.condition, TRUTH, '"if"')
        book.finish(tester, [resolved.Result(appendix.line.number, test)])
        condition = tester.name
    book.appendices.append(Appendix(name, title, condition))
    checker = book.begin(appendix, origin, name, "appendix")
    with checker.within("appendix"):
        body = check_block(checker, appendix.body)
    book.finish(checker, body.statements)


def check_broken(book: CheckedBook, node: tree.Declaration, origin: Origin) -> None:
    """Check what can be checked under a first line that could not be read, or whose name is in use."""
    checker = book.begin(node, origin, book.unique("?"), "rule")
    checker.assume_best_of(node.line)
    checker.parameters_unknown = node.keyword != "page"
    if isinstance(
        node, tree.Page | tree.Appendix | tree.Rule | tree.Handler | tree.When | tree.BrokenDeclaration
    ):
        check_block(checker, node.body)
    book.facts[checker.name] = checker.facts


def check_when(book: CheckedBook, when: tree.When, origin: Origin) -> None:
    written = when.line.text[when.condition.start : when.condition.end]
    key = book.unique("when " + " ".join(written.split()))
    tester = book.begin(when, origin, f"{key}?", "value")
    with tester.within("when"):
        test = tester.check_as(when.condition, TRUTH, '"when"')
    checker = book.begin(when, origin, key, "when")
    body = check_block(checker, when.body)
    book.finish(tester, [resolved.Result(when.line.number, test)])
    book.finish(checker, body.statements)
    book.whens.append(Watcher(key, tester.name, checker.name))


# Rules, tables and events


def check_signature(book: CheckedBook, symbol: Symbol, node: tree.Rule | tree.Table | tree.Event) -> None:
    """Check the parameters' defaults, which a call needs before any body is checked."""
    checker = book.begin(node, symbol.origin, book.unique(f"{symbol.name}()"), "rule", owner=symbol.name)
    parameters: list[Parameter] = []
    for written in node.parameters:
        name = written.name.name
        if written.default:
            with checker.within("default"):
                default, got = checker.check(written.default)
            if checker.locals.names or isinstance(default, Step):
                checker.report(messages.DEFAULT_TOO_INVOLVED, written.default)
            parameters.append(Parameter(name, widen(got), True, without_effects(default)))
        else:
            if parameters and parameters[-1].optional:
                checker.report(messages.default_missing(name), written.name)
            parameters.append(Parameter(name))
    symbol.parameters = tuple(parameters)
    book.facts[checker.name] = checker.facts


def check_rule(book: CheckedBook, symbol: Symbol, node: tree.Rule | tree.Table) -> None:
    checker = book.begin(node, symbol.origin, symbol.name, symbol.sort, owner=symbol.name)
    of_defaults = book.facts[f"{symbol.name}()"]
    checker.facts.reads |= of_defaults.reads
    checker.facts.calls |= of_defaults.calls
    held: list[Local] = []
    for written, parameter in zip(node.parameters, symbol.parameters, strict=True):
        local = checker.declare(written.name, parameter.type, parameter=True)
        if parameter.name not in node.assigned:
            local.wanted_as = []
        held.append(local)
    checker.arity, printed = len(held), None
    if isinstance(node, tree.Table):
        body = resolved.Block(check_table(checker, node), carries_on=True)
        title = symbol.name.replace("_", " ").capitalize()
    else:
        printed, statements = split_printed(node.body)
        body, title = check_block(checker, statements), None
    _infer_result(symbol, checker, body.carries_on)
    symbol.parameters = tuple(map(_as_used, symbol.parameters, held))
    book.finish(checker, body.statements, title)
    if printed is not None:
        _check_printed(book, symbol, node, printed, len(checker.locals.names))


def _check_printed(
    book: CheckedBook, symbol: Symbol, node: tree.Declaration, printed: list[tree.Statement], slots: int
) -> None:
    """It is a routine of its own, so that the rule is as it would be without it.

    The index knows its locals as the rule's, so it has the rule's parameters and none of its other slots.
    """
    checker = book.begin(node, symbol.origin, symbol.name, "rule", owner=symbol.name)
    checker.is_printed, checker.arity = True, len(symbol.parameters)
    for parameter in symbol.parameters:
        checker.bind(parameter.name, parameter.type)
    while len(checker.locals.names) < slots:
        checker.locals.new_slot()
    body = check_block(checker, printed)
    checker.name += PRINTED
    if book.symbols.on_paper:
        book.finish(checker, body.statements)
    else:
        checker.facts.endings.clear()
        checker.facts.uses = {name for name in checker.facts.uses if name[0] != "*"}  # it gives no thing
        book.facts[checker.name] = checker.facts


def _infer_result(symbol: Symbol, checker: Checker, reaches_end: bool) -> None:
    flow = checker.flow
    returned = [each for each in flow.returns if each]
    symbol.can_return = reaches_end or bool(flow.returns)
    symbol.flow_is_guess = flow.is_guess and not symbol.can_return
    symbol.gives_value = bool(returned) or flow.is_guess or not symbol.can_return
    if returned and not flow.is_guess:
        result = reduce(checker.symbols.common_type, (got for got, _ in returned))
        symbol.type = ANY if result == NOTHING else result
        symbol.results = reduce(either, (known for _, known in returned))


def _as_used(parameter: Parameter, local: Local) -> Parameter:
    """Give a parameter the type that all its uses agree on."""
    wanted = [each for each in local.wanted_as or () if each != ANY]
    if parameter.type == ANY and wanted and all(fits(wanted[0], other) for other in wanted):
        return parameter._replace(type=widen(wanted[0]))
    return parameter


def check_handler(
    book: CheckedBook, node: tree.Handler | tree.BrokenDeclaration, origin: Origin, owner: Symbol | None
) -> None:
    if node.broken or isinstance(node, tree.BrokenDeclaration):
        check_broken(book, node, origin)
        return
    event = node.name.name
    if owner:
        checker = book.begin(node, origin, book.unique(f"{owner.name} on {event}"), "handler", owner.name)
        checker.bind("self", owner.thing_type)
    else:
        checker = book.begin(node, origin, book.unique(f"on {event}"), "handler")
        checker.locals.new_slot()  # every handler is given its owner first, if only `nothing`
    _bind_event_values(checker, node)
    checker.arity = len(checker.locals.names)
    if event == "turn_end":
        checker.restrictions.append("turn_end")
    book.finish(checker, check_block(checker, node.body).statements)
    book.groups.setdefault(f"!{event}", set()).add(checker.name)
    handlers = book.members[owner.name].handlers if owner else book.handlers
    handlers.append((event, checker.name))


def _bind_event_values(checker: Checker, node: tree.Handler) -> None:
    """A handler may name the values that come with its event, or take the event's own names."""
    event, wanted = checker.symbols.names.get(node.name.name), None
    if event and event.sort == "event":
        checker.use(event, node.name, mention=True)
        wanted = event.parameters
        if node.parameters and len(node.parameters) != len(wanted):
            checker.report(messages.handler_parameters(event.name, [each.name for each in wanted]), node.name)
            wanted = None
    elif not event or event.sort != "broken":
        unknown_event(checker, node.name)
    for position, written in enumerate(node.parameters):
        checker.declare(written.name, wanted[position].type if wanted else ANY, parameter=True)
    if not node.parameters:
        for parameter in wanted or ():
            checker.bind(parameter.name, parameter.type)
    checker.parameters_unknown = wanted is None

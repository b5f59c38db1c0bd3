"""Checking all of a book but its pages, in an order that lets types be inferred."""

from __future__ import annotations

from collections.abc import Iterable
from typing import assert_never

from ..syntax import tree
from . import routines, things, variables
from .achievements import check_achievement
from .book import CheckedBook, plain_text
from .order import inference_order
from .symbols import Origin


def check_declarations(book: CheckedBook, declarations: Iterable[tuple[tree.Declaration, Origin]]) -> None:
    """Every name must be declared already."""
    symbols = book.symbols
    for symbol in symbols.of_sort("rule", "table", "event"):
        if isinstance(symbol.declaration, tree.Rule | tree.Table | tree.Event):
            routines.check_signature(book, symbol, symbol.declaration)
    for symbol in symbols.of_sort("kind", "thing"):
        things.list_members(book, symbol)
    for symbol, field in inference_order(symbols):
        match node := symbol.declaration:
            case tree.Kind() | tree.Thing() if field:
                things.check_field(book, symbol, node, field)
            case tree.Variable():
                variables.check_variable(book, symbol, node)
            case tree.Rule() | tree.Table():
                routines.check_rule(book, symbol, node)
    for symbol in symbols.of_sort("stat", "var"):
        if isinstance(symbol.declaration, tree.Variable):
            variables.check_range(book, symbol, symbol.declaration)
    for symbol in symbols.of_sort("kind", "thing"):
        if isinstance(symbol.declaration, tree.Kind | tree.Thing):
            things.check_behaviour(book, symbol, symbol.declaration)
    for symbol in symbols.of_sort("achievement"):
        if isinstance(symbol.declaration, tree.Thing):
            check_achievement(book, symbol, symbol.declaration)
    for declaration, origin in declarations:
        _check_rest(book, declaration, origin)


def _check_rest(book: CheckedBook, node: tree.Declaration, origin: Origin) -> None:
    """Check what has no type for anything else to depend on."""
    if not _is_in_force(book, node):
        if node.keyword == "on" or (node.keyword != "use" and not origin.is_kit):
            routines.check_broken(book, node, origin)
        return
    match node:
        case tree.Handler():
            routines.check_handler(book, node, origin, owner=None)
        case tree.When():
            routines.check_when(book, node, origin)
        case tree.Appendix():
            routines.check_appendix(book, node, origin)
        case tree.Words():
            for word in node.words:
                plain_text(origin, word.line, word.label)
        case tree.Variable() | tree.Kind() | tree.Thing() | tree.Rule() | tree.Table() | tree.Event():
            pass  # checked already
        case tree.Use() | tree.Page() | tree.BrokenDeclaration():
            pass  # `build` deals with these
        case _:
            assert_never(node)


def _is_in_force(book: CheckedBook, node: tree.Declaration) -> bool:
    """It is not if it is broken, has been replaced, or has a name that was taken."""
    if node.broken or isinstance(node, tree.BrokenDeclaration):
        return False
    if isinstance(node, tree.Handler | tree.When | tree.Use):
        return True
    symbol = book.symbols.names.get(node.name.name)
    return symbol is not None and symbol.declaration is node and symbol.sort != "broken"

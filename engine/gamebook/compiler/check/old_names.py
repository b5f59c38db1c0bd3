"""Checking the names after `was`, by which a save follows what has been renamed."""

from __future__ import annotations

from ...diagnostics import check_messages as messages
from ..syntax import tree
from ..syntax.reading import PageHead
from .book import CheckedBook
from .symbols import Origin, Symbol


def check_page_head(book: CheckedBook, head: PageHead, origin: Origin) -> None:
    """Pages come first. The old name of one may be the present name of anything but a page."""
    for old in head.was:
        if old.name in book.renamed or book.symbols.is_page(old.name):
            origin.report.add(messages.old_name_in_use(old.name), head.line, old)
        book.renamed[old.name] = head.name.name


def check_declaration(book: CheckedBook, symbol: Symbol) -> None:
    symbols, node = book.symbols, symbol.declaration
    if node is None or symbol.sort == "broken":
        return
    for old in node.was:
        namesake = symbols.names.get(old.name)
        _note(book, symbol, node.line, old, "", symbol.name, namesake.noun if namesake else None)
    for word in node.words if isinstance(node, tree.Words) else ():
        for old in word.was:
            noun = "in this list" if old.name in symbols.families[symbol.name] else None
            _note(book, symbol, word.line, old, f"{symbol.name}.", word.name.name, noun)
    for field in node.fields if isinstance(node, tree.Variable | tree.Kind | tree.Thing) else ():
        name = field.name.name
        for old in field.was:
            if (definer := symbol.definer(name)) is symbol:
                _note(
                    book,
                    symbol,
                    field.line,
                    old,
                    ".",
                    name,
                    "a field" if old.name in symbols.definers else None,
                )
            else:
                message = messages.field_renamed_elsewhere(name, definer.name if definer else None)
                symbol.origin.report.add(message, field.line, old)


def _note(
    book: CheckedBook, owner: Symbol, line: tree.Line, old: tree.Name, prefix: str, new: str, noun: str | None
) -> None:
    """The noun says what has the old name now, if anything does. A kit's old name gives way to that."""
    if noun is None and book.renamed.setdefault(prefix + old.name, prefix + new) == prefix + new:
        return
    if not owner.origin.is_kit:
        owner.origin.report.add(messages.old_name_taken(old.name, noun), line, old)

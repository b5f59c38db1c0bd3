"""Finding pages that nothing leads to, declarations that nothing uses, and items that are never given."""

from __future__ import annotations

from collections.abc import Iterator

from ...diagnostics import check_messages as messages
from ...diagnostics.diagnostic import Diagnostic
from .book import CheckedBook
from .facts import NUMBERED_PAGES
from .symbols import Symbol


def reachable(book: CheckedBook, start: str | None) -> set[str]:
    """Return the declarations that play can come to, with "" for the routines that can always run."""
    symbols = book.symbols
    leads_to = {NUMBERED_PAGES: set(symbols.numbered_pages())}
    for facts in book.facts.values():
        leads_to.setdefault(facts.owner, set()).update(facts.uses)
    for symbol in symbols.of_sort("thing", "kind"):
        for kind in list(symbol.lineage())[1:]:
            leads_to.setdefault(symbol.name, set()).add(kind.name)
            if symbol.sort == "thing":
                leads_to.setdefault(f"*{kind.name}", set()).add(symbol.name)
    return _reached(leads_to, {"", start or "", *symbols.in_doubt})


def unused(book: CheckedBook, start: str | None, reached: set[str]) -> Iterator[Diagnostic]:
    symbols = book.symbols
    mentioned, given = set(symbols.in_doubt), set(symbols.in_doubt)
    for facts in book.facts.values():
        given |= facts.uses
        mentioned |= (facts.uses | facts.mentions) - {facts.owner}
    for symbol in symbols.of_sort("thing", "kind"):
        for kind in list(symbol.lineage())[1:]:
            mentioned.add(kind.name)
            all_in_play = f"*{kind.name}" in given or (kind.says_each_player and kind.label)
            if symbol.sort == "thing" and all_in_play:
                given.add(symbol.name)
                mentioned.add(symbol.name)
    for symbol in symbols.names.values():
        if symbol.sort == "page" and symbol.name not in reached and start:
            yield symbol.blame(messages.unreachable_page(symbol.name))
        elif symbol.name not in mentioned and _should_be_used(symbol):
            if symbol.sort == "achievement":
                yield symbol.blame(messages.never_awarded(symbol.name))
            else:
                yield symbol.blame(messages.unused(symbol.name, symbol.noun))
    for facts in book.facts.values():
        for item, spot in facts.items_sought:
            if item not in given and not symbols.names[item].origin.is_kit:
                given.add(item)
                yield messages.never_given(item).at(facts.file, *spot)


def _should_be_used(symbol: Symbol) -> bool:
    if symbol.declaration is None or symbol.origin.is_kit or symbol.declaration.replaces:
        return False
    on_sheet = symbol.sort in ("stat", "var") and symbol.label is not None
    return not on_sheet and symbol.sort not in ("appendix", "broken", "page")


def _reached(leads_to: dict[str, set[str]], roots: set[str]) -> set[str]:
    reached, pending = set(roots), list(roots)
    while pending:
        for name in leads_to.get(pending.pop(), ()):
            if name not in reached:
                reached.add(name)
                pending.append(name)
    return reached

"""Finding pages that lead only to each other, with nothing to answer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ...diagnostics import lint_messages as messages
from ...diagnostics.diagnostic import Diagnostic
from ..check.book import CheckedBook
from ..check.call_graph import CallGraph
from ..check.facts import Facts
from ..syntax import tree
from .notes import Passage
from .scope import Scope

_WAYS_OUT = frozenset(["ask", "end", "leave"])


def note_passage(scope: Scope, page: tree.Page, facts: Facts) -> None:
    if "ask" in facts.actions or "end" in facts.actions:
        return
    leads_to, changes = [], "change" in facts.actions
    for node in tree.walk(page):
        if isinstance(node, tree.Jump | tree.EndTurn):
            target = _page_named(scope, node.page, page.name.name)
            if target is None:
                return
            leads_to.append(target)
            changes = changes or isinstance(node, tree.EndTurn)
    scope.notes.passages.append(Passage(page.name.name, leads_to, sorted(facts.calls), changes))


def _page_named(scope: Scope, node: tree.Expression | None, here: str) -> str | None:
    if node is None:
        return here
    if isinstance(node, tree.Constant):
        return str(node.value)
    if isinstance(node, tree.Name) and node.name not in scope.locals:
        return here if node.name == "here" else node.name
    return None


def endless_loops(book: CheckedBook, graph: CallGraph, passages: Iterable[Passage]) -> Iterator[Diagnostic]:
    def breaks_in(routine: str) -> bool:
        return not _WAYS_OUT.isdisjoint(graph.actions.get(routine, ()))

    watchers = [when for when in book.whens if breaks_in(when.body)]
    if any(graph.reads.get(when.condition, set()) & {"here", "visits"} for when in watchers):
        return  # a jump alone may set one off
    change_may_break_in = bool(watchers) or any(breaks_in(each) for each in book.groups if each[0] == "!")

    def may_leave(passage: Passage) -> bool:
        changes = passage.changes or any("change" in graph.actions.get(each, ()) for each in passage.calls)
        return not passage.leads_to or any(map(breaks_in, passage.calls)) or (changes and change_may_break_in)

    trapped = _closed({each.page: each.leads_to for each in passages if not may_leave(each)})
    seen: set[str] = set()
    for page in trapped:
        path = []
        while page not in seen:
            seen.add(page)
            path.append(page)
            page = trapped[page][0]
        if page in path:
            yield book.symbols.names[page].blame(messages.endless_loop(path[path.index(page) :]))


def _closed(leads_to: dict[str, list[str]]) -> dict[str, list[str]]:
    """Keep the pages from which no way leads to a page that is not among them."""
    comes_from: dict[str, list[str]] = {}
    for page, targets in leads_to.items():
        for target in targets:
            comes_from.setdefault(target, []).append(page)
    kept = dict(leads_to)
    outside = [page for page in comes_from if page not in kept]
    while outside:
        for page in comes_from.get(outside.pop(), ()):
            if kept.pop(page, None) is not None:
                outside.append(page)
    return kept

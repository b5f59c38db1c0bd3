"""The warnings that need every file."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ...diagnostics.diagnostic import Diagnostic
from ..check.book import CheckedBook
from ..check.call_graph import CallGraph
from .file_order import misplaced_start
from .loops import endless_loops
from .never_true import never_true
from .notes import Notes


def warnings(
    book: CheckedBook, graph: CallGraph, notes: Mapping[str, Notes], start_by_default: str | None
) -> Iterator[Diagnostic]:
    """The notes are by file. There is no start by default if `book.yaml` names one."""
    yield from never_true(book.symbols, notes)
    yield from endless_loops(book, graph, (passage for each in notes.values() for passage in each.passages))
    if start_by_default:
        yield from misplaced_start(book.symbols, start_by_default)

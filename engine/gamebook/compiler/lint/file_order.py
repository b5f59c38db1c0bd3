"""Finding a book that starts in `chapter10.book` because that sorts before `chapter2.book`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...diagnostics import lint_messages as messages
from ...diagnostics.diagnostic import Diagnostic
from ...text import fold
from ..check.symbols import Symbols


def misplaced_start(symbols: Symbols, start: str) -> Iterator[Diagnostic]:
    """For a book that does not name its first page."""
    first_pages: dict[str, str] = {}
    for page in symbols.of_sort("page"):
        if not page.origin.is_kit:
            first_pages.setdefault(page.origin.report.file, page.name)
    actual = symbols.names[start].origin.report.file
    expected = min(first_pages, key=_by_number, default=actual)
    if expected != actual:
        yield symbols.names[start].blame(messages.file_order(actual, expected, first_pages[expected]))


def _by_number(file: str) -> list[str]:
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), fold(file)).split("/")

"""One file of a book, and the cache of its pages.

Pages are most of a large book, and no page depends on another's body. So a file's compiled pages are
kept, and used again while its text and the book's other declarations keep their meaning.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from ..books import cache
from ..books.sources import decode
from ..diagnostics.diagnostic import Diagnostic
from ..runtime import limits
from ..text import INVISIBLE
from . import declarations, lines
from .declarations import Declaration
from .effects import Facts
from .old_syntax import Expr, Line
from .report import Report
from .routines import Lowering, constant_text

_PAGE = re.compile(f"[{INVISIBLE}]*(page[{lines.BLANK}].*)", re.I)


class PageHead(NamedTuple):
    name: str
    title: str | None
    was: list[tuple[str, int, int]]  # each with its offsets in the line
    number: int
    start: int
    end: int

    @property
    def place(self) -> tuple[Line, Expr]:
        return Line(self.number, 0, ""), Expr("name", self.name, self.start, self.end)


class SourceFile:
    def __init__(
        self, name: str, data: bytes, kit: bool, found: list[Diagnostic], store: cache.Cache | None
    ) -> None:
        self.name, self.data, self.kit, self.store = name, data, kit, store
        self.report = Report(name, found)
        self.key = cache.digest([cache.compiler_version(), data]) if store else ""
        self.heads: list[PageHead] = []
        self.others: list[lines.Block] = []
        self._pages: list[lines.Block] = []
        self._kept = store.get(name, self.key) if store else None
        if self._kept:
            self._entry = json.loads(self._kept[0])
            self.heads = [PageHead(*head) for head in self._entry["heads"]]
            self.others = [lines.Block(*block) for block in self._entry["others"]]
        else:
            self._split()

    def _split(self) -> None:
        before = len(self.report.found)
        self.heads, self.others = [], []
        for block in islice(lines.blocks(decode(self.name, self.data), self.report), limits.DECLARATIONS + 1):
            if (first := _PAGE.match(block.text)) and (head := declarations.page_head(first[1])):
                self._pages.append(block)
                title = head.label.value if head.label and head.label.form == "constant" else None
                was = [(str(old.value), old.start, old.end) for old in head.was]
                assert head.name
                self.heads.append(
                    PageHead(str(head.name.value), title, was, block.number, head.name.start, head.name.end)
                )
            else:
                self.others.append(block)
        if len(self.report.found) > before:
            self.store = None

    def declarations(self) -> Iterator[Declaration]:
        """Yield all but the pages."""
        for block in self.others:
            if found := declarations.read(block, self.report, self.kit):
                yield found

    def lower_pages(self, lowering: Lowering, interface: str) -> None:
        if self._kept and self._reuse(self._kept, lowering, interface):
            return
        if self._kept:
            self._split()
        found, names = self.report.found, lowering.symbols.names
        before, cacheable = len(found), True
        for head, block in zip(self.heads, self._pages, strict=True):
            page = declarations.read(block, self.report, self.kit)
            assert page
            symbol = names.get(head.name)
            if (
                page.broken
                or not symbol
                or symbol.report is not self.report
                or symbol.line.number != head.number
            ):
                lowering.broken(page)
                cacheable = False
                continue
            constant_text(page, page.line, page.head.label)
            cacheable = lowering.page(page).cacheable and cacheable
        self._pages = []
        symbols = lowering.symbols
        sound = cacheable and not (symbols.pardoned or symbols.missing or symbols.incomplete)
        if self.store and self.heads and sound and all(d.severity == "warning" for d in found[before:]):
            facts = [lowering.facts[head.name].data() for head in self.heads]
            entry = {"interface": interface, "heads": self.heads, "others": self.others, "facts": facts}
            first = json.dumps({**entry, "warnings": found[before:]})
            self.store.put(
                self.name, self.key, [first, *(lowering.encoded[head.name] for head in self.heads)]
            )

    def _reuse(self, kept: list[bytes], lowering: Lowering, interface: str) -> bool:
        entry, symbols = self._entry, lowering.symbols
        if entry["interface"] != interface or symbols.pardoned:
            return False
        facts = [
            Facts.of_page(h.name, self.name, data) for h, data in zip(self.heads, entry["facts"], strict=True)
        ]
        needed = set().union(*(each.uses for each in facts), *(each.mentions for each in facts))
        if any(name not in symbols.names and name[0] != "*" for name in needed):
            return False  # a page that these lead to is gone
        for each, encoded in zip(facts, kept[1:], strict=True):
            lowering.facts[each.owner], lowering.encoded[each.owner] = each, encoded
        self.report.found += [Diagnostic(*warning) for warning in entry["warnings"]]
        return True

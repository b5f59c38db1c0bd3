"""The cache of one file's pages.

Pages are most of a large book, and no page depends on another's body. So a file's compiled pages are
kept, and used again while its text and the book's other declarations keep their meaning.
"""

from __future__ import annotations

import json
from typing import NamedTuple

from ..books import cache
from ..diagnostics.diagnostic import Diagnostic
from .check.facts import Ending, Facts, RestrictedCall
from .check.symbols import Symbols
from .lint.notes import Notes
from .syntax import tree
from .syntax.reading import Block, PageHead


class Pages(NamedTuple):
    interface: str  # a digest of the other declarations that they were checked against
    heads: list[PageHead]
    other_blocks: list[Block]
    facts: list[Facts]
    warnings: list[Diagnostic]
    notes: Notes
    encoded: dict[str, str | bytes]

    def still_holds(self, symbols: Symbols, interface: str) -> bool:
        if interface != self.interface or symbols.in_doubt:
            return False
        named = {name for facts in self.facts for name in facts.uses | facts.mentions}
        return all(name in symbols.names or name.startswith("*") for name in named)  # no page has gone


def _key(text: bytes) -> str:
    return cache.digest([cache.compiler_version(), text])


def write(store: cache.Cache, file: str, text: bytes, pages: Pages) -> None:
    """Nothing calls a page, so what it calls, reads and does need not be kept."""
    entry = {
        "interface": pages.interface,
        "heads": [
            (line.number, line.column, title, [(each.start, each.end, each.name) for each in (name, *was)])
            for line, name, title, was in pages.heads
        ],
        "other_blocks": pages.other_blocks,
        "facts": [
            (
                list(facts.uses),
                list(facts.mentions),
                facts.restricted_calls,
                facts.items_sought,
                facts.pictures,
                facts.endings,
            )
            for facts in pages.facts
        ],
        "warnings": pages.warnings,
        "notes": pages.notes.encode(),
    }
    store.put(file, _key(text), [json.dumps(entry), *pages.encoded.values()])


def read(store: cache.Cache, file: str, text: bytes) -> Pages | None:
    lines = store.get(file, _key(text))
    if not lines:
        return None
    entry = json.loads(lines[0])
    heads = []
    for number, column, title, names in entry["heads"]:
        name, *was = [tree.Name(*each) for each in names]
        heads.append(PageHead(tree.Line(number, column, ""), name, title, tuple(was)))
    facts = [
        Facts(
            head.name.name,
            file,
            set(uses),
            set(mentions),
            restricted_calls=[RestrictedCall(*call) for call in calls],
            items_sought=items_sought,
            pictures=pictures,
            endings=[Ending(*ending) for ending in endings],
        )
        for head, (uses, mentions, calls, items_sought, pictures, endings) in zip(
            heads, entry["facts"], strict=True
        )
    ]
    return Pages(
        entry["interface"],
        heads,
        [Block(*block) for block in entry["other_blocks"]],
        facts,
        [Diagnostic(*warning) for warning in entry["warnings"]],
        Notes.decode(entry["notes"]),
        {head.name.name: routine for head, routine in zip(heads, lines[1:], strict=True)},
    )

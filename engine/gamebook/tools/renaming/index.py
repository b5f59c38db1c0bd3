"""Where each name of a book is written.

A name is known by its key: `gold`, `.health` for a field, `sky.calm` for a word, or `routine/slot` for a
local.
"""

from __future__ import annotations

import re
from collections import Counter

from ...books import sources
from ...compiler.build import Analysis
from ...compiler.check.symbols import Reference
from ...errors import GamebookError
from ...text import did_you_mean, fold

_BARE = re.compile(r"[^\s()]+")


def spelt(name: str) -> str:
    """Return a name, or a page's number, as keys have it."""
    name = fold(name.strip())
    return str(int(name)) if name.isdecimal() and len(name) < 16 else name


def is_local(key: str) -> bool:
    return "/" in key


def own_name(key: str) -> str:
    """Return a word without its list, or a field without its dot."""
    return key.rpartition(".")[2]


def without_brackets(place: Reference, lines: list[str]) -> Reference:
    """The span of `(gold)` takes in the brackets, and they may open on an earlier line."""
    start = place.column - 1
    for number in range(place.line, len(lines) + 1):
        found = _BARE.search(lines[number - 1], start)
        if found and not found[0].startswith("//"):
            length = len(found[0])
            if (number, found.start()) == (place.line, place.column - 1):
                length = place.length
            return place._replace(line=number, column=found.start() + 1, length=length)
        start = 0
    return place


class Index:
    """Of a book that was analysed with `indexed`."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        noted = analysis.symbols.index or []
        found = {without_brackets(each, analysis.lines(each.file)) for each in noted}
        self.places = sorted([*found, *self._start()], key=lambda place: place[1:4])

    def _start(self) -> list[Reference]:
        manifest = next((name for name in self.analysis.contents if name.lower() in sources.MANIFESTS), "")
        text = "\n".join(self.analysis.lines(manifest))
        pattern = r"""(?im)(?:^[ \t]*|[{,]\s*)["']?start["']?\s*:\s+["'“‘]?([^\s"'”’#,}]+)"""
        program = self.analysis.program
        for found in re.finditer(pattern, text):
            if program is None or spelt(found[1]) == program.start:
                at = found.start(1)
                line, column = text.count("\n", 0, at) + 1, at - text.rfind("\n", 0, at)
                return [Reference(spelt(found[1]), manifest, line, column, len(found[1]), False)]
        return []

    def at(self, file: str, line: int, column: int) -> Reference | None:
        here = (found for found in self.places if found.line == line and found.file == file)
        return next((found for found in here if found.column <= column <= found.column + found.length), None)

    def references(self, key: str) -> list[Reference]:
        return [place for place in self.places if place.key == key]

    def definitions(self, key: str) -> list[Reference]:
        """Several kinds may bring in one field, and a book may replace what a kit declares."""
        return [place for place in self.references(key) if place.defines]

    def written(self, place: Reference) -> str:
        return self.analysis.line(place.file, place.line)[place.column - 1 :][: place.length]

    def shape(self) -> list[int]:
        """Return how often each name is written, which changes if one comes to hide another."""
        return sorted(Counter(place.key for place in self.places).values())

    def key_for(self, given: str) -> str:
        """Return the key of a name as an author gives it: alone, or after its list or kind and a dot."""
        name, symbols = spelt(given), self.analysis.symbols
        keys = {place.key for place in self.places if not is_local(place.key)}
        if name in keys:
            return name
        owner, dot, own = name.rpartition(".")
        if owner in symbols.names and symbols.names[owner].definer(own):
            return f".{own}"
        meant = [] if dot else sorted(key for key in keys if own_name(key) == name)
        if len(meant) > 1:
            raise GamebookError(f'"{given}" could mean several things; write {" or ".join(meant)}')
        if not meant:
            hint = did_you_mean(name, sorted(keys if dot else set(map(own_name, keys))))
            raise GamebookError(f'this book declares nothing called "{given}"{hint}')
        return meant[0]

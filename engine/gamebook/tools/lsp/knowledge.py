"""What an editor can ask about a book. Lines and columns count characters, from 1."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator

from ...books import sources
from ...compiler import snippets
from ...compiler.build import KIT_PREFIX, Analysis, analyse, analyse_text
from ...compiler.check.symbols import BUILT_IN_VALUES, Reference, Symbol
from ...compiler.syntax.lexer import RESERVED
from ...compiler.syntax.tree import FUNCTIONS
from ...errors import GamebookError
from ...presentation.scene import percent
from ...text import fold
from .. import odds

_HOVER_BUDGET = 20_000
_TRY = re.compile(r"(?i)\btry\s+((?:[^\],(]|\([^)]*\))+)")
_DICE = re.compile(r"(?i)(?<![\w)])\d*d\d+(?:k[hl]\d+|!(?!=)\d*)?(?:\s*[-+]\s*\d+(?!\w))?(?!\w)")


class Knowledge:
    def __init__(self, book: sources.Book, contents: dict[str, bytes]) -> None:
        self.analysis: Analysis = analyse(book, contents, indexed=True)
        self.contents = contents
        self.uris: dict[str, str] = {}  # of the files that the editor has open, by path
        self.index = sorted(set(self.analysis.symbols.index or ()), key=lambda found: found[1:4])

    def line(self, file: str, number: int) -> str:
        return self.analysis.line(file, number)

    def at(self, file: str, line: int, column: int) -> Reference | None:
        here = (found for found in self.index if found.line == line and found.file == file)
        return next((found for found in here if found.column <= column <= found.column + found.length), None)

    def references(self, key: str) -> list[Reference]:
        found = [reference for reference in self.index if reference.key == key]
        manifest = next((name for name in self.contents if name.lower() in sources.MANIFESTS), "")
        for number, text in enumerate(self.analysis.lines(manifest), 1):
            start = re.match(r"""(?i)start:\s*["']?([^\s"'#]+)""", text)
            if start and fold(start[1]) == key:
                found.append(Reference(key, manifest, number, start.start(1) + 1, len(start[1]), False))
        return found

    def definitions(self, key: str) -> list[Reference]:
        return [found for found in self.references(key) if found.defines][-1:]

    def rename(self, key: str, name: str) -> list[Reference]:
        """Return the places to change, having tried the change. Raises GamebookError if it does harm."""
        places = self.references(key)
        for found in self.analysis.diagnostics:
            if found.code == "unreadable-file":
                raise GamebookError(f"{found.file} may use this name, and cannot be read: {found.message}")
        if not self.definitions(key) or any(place.file.startswith(KIT_PREFIX) for place in places):
            raise GamebookError("this name belongs to a kit or to the language, so it cannot be renamed")
        if not (fold(name).isidentifier() or name.isdecimal()):
            raise GamebookError(f'"{name}" is not a name: use letters, digits and _')
        lines = {file: list(self.analysis.lines(file)) for file in {place.file for place in places}}
        for _, file, line, column, length, _ in reversed(places):
            text = lines[file][line - 1]
            lines[file][line - 1] = text[: column - 1] + name + text[column - 1 + length :]
        changed = {file: "\n".join(text).encode() for file, text in lines.items()}
        after = Knowledge(self.analysis.book, self.contents | changed)
        known = {(d.file, d.line, d.code) for d in self.analysis.diagnostics}
        for found in after.analysis.diagnostics:
            if found.severity == "error" and (found.file, found.line, found.code) not in known:
                raise GamebookError(f"that name would break the book: {found.message}")
        if after._sizes() != self._sizes():
            raise GamebookError(f'"{name}" is in use here already, and one would hide the other')
        return places

    def _sizes(self) -> list[int]:
        return sorted(Counter(found.key for found in self.index).values())

    def hover(self, file: str, line: int, column: int) -> str | None:
        if (found := self.at(file, line, column)) and (places := self.definitions(found.key)):
            lines, last = self.analysis.lines(places[0].file), places[0].line
            first = last
            while first > 1 and lines[first - 2].lstrip().startswith("//"):
                first -= 1
            return "```gamebook\n" + "\n".join(text.strip() for text in lines[first - 1 : last]) + "\n```"
        text = self.line(file, line)
        for pattern, group in ((_TRY, 1), (_DICE, 0)):
            for match in pattern.finditer(text):
                if match.start() < column <= match.end() and (said := self._odds(match[group], group == 1)):
                    return said
        return None

    def _odds(self, expression: str, in_book: bool) -> str | None:
        analysis = self.analysis if in_book else analyse_text("page nowhere:\n ~ end draw")
        try:
            found = odds.distribution(
                analysis, snippets.expression(analysis, expression), {}, (), _HOVER_BUDGET
            )
        except GamebookError:  # it may use a local, or the book may be in mid-edit
            return None
        if found.mean is None:
            chance = found.chances.get(odds.TRUE)
            exact = f" ({chance})" if chance and chance.denominator < 10**6 else ""
            return f"Chance with the starting stats: {percent(chance) if chance else '0%'}{exact}."
        first, last = min(found.chances), max(found.chances)
        rows = [f"| {outcome.name} | {percent(chance)} |" for outcome, chance in found.chances.items()]
        table = ["", "| Total | Chance |", "|--:|--:|", *rows] if len(rows) <= 20 else []
        return "\n".join([f"From {first.name} to {last.name}; mean {float(found.mean):.4g}.", *table])

    def completions(self, file: str, line: int, column: int) -> Iterator[tuple[str, str]]:
        """Yield each name that could stand here, with its sort."""
        symbols, before = self.analysis.symbols, self.line(file, line)[: column - 1]
        stem = re.sub(r"[^\s.(\[{,>=+*/<~-]*$", "", before)
        if stem.endswith(".") and not stem.endswith(".."):
            owner = fold(re.split(r"[\s.(\[{,]", stem[:-1])[-1])
            if owner in symbols.families:
                yield from ((word, "word") for word in symbols.families[owner])
            elif self._is_code(file, line, before):
                yield from ((field, "field") for field in symbols.field_names(None))
        elif re.search(r"(->|→)\s*$", stem):
            yield from ((self.spelling(page), "page") for page in symbols.of_sort("page"))
        elif re.match(r"(?i)use\s+$", stem):
            yield from ((kit, "kit") for kit in sources.kits())
        elif self._is_code(file, line, before):
            yield from ((name, "local") for name in self._locals(file, line))
            yield from ((self.spelling(s), s.sort) for s in symbols.names.values() if s.sort != "broken")
            yield from ((word, "word") for word in symbols.words)
            yield from ((name, "function") for name in sorted(FUNCTIONS))
            yield from ((name, "keyword") for name in sorted({*BUILT_IN_VALUES, *RESERVED}))

    def _opening(self, file: str, line: int) -> int:
        """Return the first line of the declaration that a line is in."""
        return next((n for n in range(line, 0, -1) if self.line(file, n)[:1].strip(" \t/")), 1)

    def _is_code(self, file: str, line: int, before: str) -> bool:
        opening = self._opening(file, line)
        holds_prose = re.match(r"(?i)(replace\s+)?(page|rule|when|on|appendix)\b", self.line(file, opening))
        unclosed = before.count("{") > before.count("}") or before.count("[") > before.count("]")
        return opening == line or not holds_prose or unclosed or "~" in before

    def _locals(self, file: str, line: int) -> set[str]:
        first = self._opening(file, line)
        found = (
            r for r in self.index if r.file == file and first <= r.line <= line and r.defines and "/" in r.key
        )
        return {self.line(file, r.line)[r.column - 1 :][: r.length] for r in found}

    def spelling(self, symbol: Symbol) -> str:
        if symbol.at is None:
            return symbol.name.lower()
        line, column, length = symbol.line.place(symbol.at.start, symbol.at.end)
        return self.line(symbol.origin.report.file, line)[column - 1 :][:length] or symbol.name

    def outline(self, file: str) -> list[tuple[Symbol, Reference, int]]:
        """Return each declaration in a file, where its name is, and its last line."""
        names, lines = self.analysis.symbols.names, self.analysis.lines(file)
        found = []
        for place in (r for r in self.index if r.file == file and r.defines and r.key in names):
            inside = (n for n in range(place.line, len(lines)) if lines[n][:1].strip(" \t"))
            last = next(inside, len(lines))
            while last > place.line and not lines[last - 1].strip():
                last -= 1
            found.append((names[place.key], place, last))
        return found

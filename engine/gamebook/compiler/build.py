"""Compiling a whole book: every mistake in one run and, if there is no error, its Program."""

from __future__ import annotations

import gc
import os
from collections.abc import Mapping

from ..books import cache, manifest, sources
from ..diagnostics import file_messages
from ..diagnostics.diagnostic import BookError, Diagnostic
from ..runtime import limits
from ..runtime.program.program import Program
from ..text import closest
from . import legacy
from .declarations import Declaration
from .old_syntax import Expr
from .outline import declared
from .report import Hopeless
from .routines import Lowering, constant_text
from .source_file import PageHead, SourceFile
from .symbols import Symbols, words_of
from .triage import triage
from .whole_book import WholeBook

KIT_PREFIX = "kit:"


class Analysis:
    """All that the compiler learnt of a book."""

    def __init__(self, book: sources.Book, indexed: bool) -> None:
        self.book = book
        self.diagnostics: list[Diagnostic] = []
        self.program: Program | None = None
        self.symbols = Symbols(indexed)
        self.lowering = Lowering(self.symbols)
        self.whole: WholeBook | None = None
        self.contents: dict[str, bytes] = {}
        self._lines: dict[str, list[str]] = {}

    def playable(self) -> Program:
        if self.program is None:
            raise BookError(self.diagnostics)
        return self.program

    def path(self, file: str) -> str:
        """Return the path of a file that the program or the index names."""
        if file.startswith(KIT_PREFIX):
            return os.path.join(sources.KITS, file.removeprefix(KIT_PREFIX))
        return os.path.join(self.book.folder, file) if self.book.folder != "." else file

    def lines(self, file: str) -> list[str]:
        if file not in self._lines:
            try:
                self._lines[file] = sources.decode(file, self.contents.get(file, b"")).split("\n")
            except sources.Unreadable:
                self._lines[file] = []
        return self._lines[file]

    def present(self, found: list[Diagnostic]) -> list[Diagnostic]:
        """Put diagnostics in reading order, with their paths and source lines."""
        order = {name: position for position, name in enumerate(self.contents)}
        ranked = sorted(
            set(found), key=lambda d: (order.get(d.file, -1), d.line, d.column, d.code, d.message)
        )
        if len(ranked) > limits.DIAGNOSTICS:
            ranked = sorted(ranked, key=lambda d: d.severity)[: limits.DIAGNOSTICS]
        return triage(
            [
                d._replace(
                    file=self.path(d.file), source="".join(self.lines(d.file)[d.line - 1 : d.line]).rstrip()
                )
                for d in ranked
            ]
        )


def analyse(
    book: sources.Book,
    contents: Mapping[str, bytes] | None = None,
    indexed: bool = False,
    cached: bool = True,
) -> Analysis:
    """`contents` stands in for the files on disk, and `indexed` records where each name is written."""
    analysis = Analysis(book, indexed)
    build = _Build(analysis, cache.Cache(book) if cached and contents is None and not indexed else None)
    collecting = gc.isenabled()
    gc.disable()  # compiling makes millions of objects and no garbage worth a search
    try:
        analysis.contents = dict(book.read() if contents is None else contents)
        build.run()
    except sources.Unreadable as error:
        build.unreadable(error, os.path.relpath(error.path, book.folder or "."))
    except Hopeless:
        analysis.program = None
    finally:
        if collecting:
            gc.enable()
    analysis.diagnostics = analysis.present(build.found)
    if analysis.program and build.store:
        build.store.keep(analysis.program)
    return analysis


def analyse_text(text: str, name: str = "book") -> Analysis:
    """Compile a book that is one piece of text."""
    return analyse(sources.Book(f"{name}.book"), {f"{name}.book": text.encode("utf-8", "replace")})


class _Build:
    def __init__(self, analysis: Analysis, store: cache.Cache | None) -> None:
        self.analysis, self.store = analysis, store
        self.symbols, self.lowering = analysis.symbols, analysis.lowering
        self.found: list[Diagnostic] = []
        self.manifest, self.manifest_file = manifest.default(analysis.book.name), ""
        self.files: list[tuple[SourceFile, list[Declaration]]] = []
        self.lines = self.declarations = 0
        self.renamed: dict[str, str] = {}

    def unreadable(self, error: sources.Unreadable, file: str) -> None:
        self.found.append(error.message.at(file, error.line))
        self.symbols.incomplete = True

    def run(self) -> None:
        analysis = self.analysis
        edition = cache.edition(analysis.book, analysis.contents)
        for name, data in list(analysis.contents.items()):
            try:
                if name.lower() in sources.MANIFESTS:
                    self.manifest_file = name
                    self.manifest = manifest.read(
                        analysis.book.name, name, sources.decode(name, data), self.found
                    )
                else:
                    self._read(name, data, kit=False)
            except sources.Unreadable as error:
                self.unreadable(error, name)
        self.files.sort(key=lambda entry: not entry[0].kit)
        self._declare()
        self._lower()
        whole = analysis.whole = WholeBook(self.lowering, self.found)
        whole.check_demands(self.lowering.facts)
        whole.check_variables()
        pictures = whole.check_pictures(analysis.book)
        start = self._start()
        if not self.symbols.incomplete:
            for found in self.found:  # a faulty line may have been meant to use any name in it
                if found.severity == "error" and found.code != "falls-off":
                    self.symbols.pardoned |= words_of(
                        "".join(analysis.lines(found.file)[found.line - 1 : found.line])
                    )
            whole.check_use(start)
        if all(found.severity == "warning" for found in self.found):
            outline = declared(self.lowering, whole) | {
                "about": self.manifest.about,
                "edition": edition,
                "start": start,
                "pages": {head.name: head.title for file, _ in self.files for head in file.heads},
                "renamed": self.renamed,
                "pictures": pictures,
            }
            analysis.program = Program(legacy.outline(outline), self.lowering.encoded, analysis.book.folder)

    def _read(self, name: str, data: bytes, kit: bool) -> None:
        self.lines += max(data.count(b"\n"), data.count(b"\r"))
        if self.lines > limits.BOOK_LINES:
            raise sources.Unreadable(name, file_messages.too_many_lines(limits.BOOK_LINES))
        file = SourceFile(name, data, kit, self.found, None if kit else self.store)
        self.declarations += len(file.heads) + len(file.others)
        if self.declarations > limits.DECLARATIONS:
            raise sources.Unreadable(name, file_messages.too_many_declarations(limits.DECLARATIONS))
        found = list(file.declarations())
        for use in found:
            if use.head.keyword == "use" and use.head.name:
                self._use(use, use.head.name)
        self.files.append((file, found))

    def _use(self, use: Declaration, at: Expr) -> None:
        name, kits = f"{KIT_PREFIX}{use.name}.book", sources.kits()
        if use.name not in kits:
            meant = closest(use.name, kits)
            hint = f'did you mean "{meant}"?' if meant else f"the kits are {', '.join(kits)}"
            use.report.add("unknown-kit", use.line, at, f'there is no kit called "{use.name}"', hint)
            self.symbols.incomplete = True
        elif name not in self.analysis.contents:
            self.analysis.contents[name] = sources.read_bytes(self.analysis.path(name), limits.BOOK_BYTES)
            self._read(name, self.analysis.contents[name], kit=True)

    def _declare(self) -> None:
        symbols = self.symbols
        for file, found in self.files:
            entries: list[Declaration | PageHead] = [*found, *file.heads]
            for entry in sorted(entries, key=_line_number):
                if isinstance(entry, Declaration):
                    symbols.declare(entry)
                else:
                    symbols.add(entry.name, "page", file.report, *entry.place)
        symbols.link_kinds()
        for file, _ in self.files:
            for head in file.heads:
                for old, start, end in head.was:
                    if old in self.renamed or symbols.is_page(old):
                        message = f'"{old}" is already the name, or the old name, of a page'
                        at = Expr("name", old, start, end)
                        file.report.add(
                            "duplicate-name", head.place[0], at, message, "saves could not tell them apart"
                        )
                    self.renamed[old] = head.name

    def _lower(self) -> None:
        symbols, lowering = self.symbols, self.lowering
        for symbol in symbols.of_sort("rule", "table", "event"):
            if symbol.declaration:
                lowering.signature(symbol)
        for symbol, field in lowering.in_order():
            if field:
                lowering.field(symbol, field)
            elif symbol.sort in ("stat", "var"):
                lowering.variable(symbol)
            else:
                lowering.rule(symbol)
        for symbol in symbols.of_sort("stat", "var"):
            lowering.bounds(symbol)
        for symbol in symbols.of_sort("kind", "thing"):
            lowering.behaviour(symbol)
        for found in (found for _, declarations in self.files for found in declarations):
            self._lower_other(found)
        interface = cache.digest([symbols.interface()]) if self.store else ""
        for file, _ in self.files:
            file.lower_pages(lowering, interface)

    def _lower_other(self, found: Declaration) -> None:
        keyword, symbol = found.head.keyword, self.symbols.names.get(found.name)
        if keyword == "on":
            self.lowering.handler(found, None)
        elif keyword == "when" and not found.broken:
            self.lowering.when(found)
        elif symbol and symbol.declaration is found and symbol.sort != "broken":
            if keyword == "appendix":
                self.lowering.appendix(found)
            for line, _, label in found.words:
                constant_text(found, line, label)
        elif keyword != "use" and not found.kit:
            self.lowering.broken(found)

    def _start(self) -> str | None:
        pages = [symbol.name for symbol in self.symbols.of_sort("page")]
        if self.manifest.start:
            name, line, column = self.manifest.start
            if name in pages:
                return name
            if name not in self.symbols.names or self.symbols.names[name].sort != "broken":
                meant = closest(name, pages)
                hint = (
                    f'did you mean "{meant}"?'
                    if meant
                    else "name a page, or leave this out to start at the first"
                )
                message = f'there is no page called "{name}"'
                self.found.append(
                    Diagnostic(self.manifest_file, line, column, len(name), "unknown-name", message, hint)
                )
            return None
        if not pages and not self.found:
            file = next((file.name for file, _ in self.files if not file.kit), "")
            hint = 'write one: "page start:", with its text indented beneath'
            self.found.append(Diagnostic(file, 1, 1, 1, "no-pages", "this book has no pages", hint))
        broken = any(
            found.broken and found.head.keyword == "page" for _, each in self.files for found in each
        )
        return pages[0] if pages and not broken else None


def _line_number(entry: Declaration | PageHead) -> int:
    return entry.line.number if isinstance(entry, Declaration) else entry.number

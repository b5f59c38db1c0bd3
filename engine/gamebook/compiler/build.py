"""Compiling a whole book: every mistake in one run and, if there is no error, its Program."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping

from ..books import cache, manifest, sources
from ..diagnostics import check_messages as messages
from ..diagnostics import file_messages
from ..diagnostics.diagnostic import BookError, Diagnostic
from ..garbage import collector_paused
from ..runtime import limits
from ..runtime.program.forms import encode
from ..runtime.program.instruction_set import Routine
from ..runtime.program.program import Program
from ..text import closest
from .check import declaring, old_names, resolved
from .check.book import CheckedBook
from .check.call_graph import CallGraph
from .check.declarations import check_declarations
from .check.pictures import bad_picture, bad_pictures
from .check.symbols import Symbols
from .check.usage import reachable, unused
from .emit.outline import emit_outline, known_endings
from .emit.statements import emit
from .giving_way import give_way
from .lint import whole_book
from .lint.allowing import apply_allowances
from .lint.declarations import look_over
from .source_file import SourceFile
from .syntax import parser, tree
from .syntax.reading import PageHead
from .syntax.report import Findings, Hopeless, words_of

KIT_PREFIX = "kit:"


class Analysis:
    """All that the compiler learnt of a book."""

    def __init__(self, book: sources.Book, indexed: bool, on_paper: bool = False) -> None:
        self.book = book
        self.diagnostics: list[Diagnostic] = []
        self.program: Program | None = None
        self.symbols = Symbols(indexed, on_paper)
        self.checked = CheckedBook(self.symbols)
        self.call_graph = CallGraph(self.checked)  # empty until every routine is checked
        self.emit: Callable[[resolved.Routine], Routine] = (
            emit  # a translation has its own, which takes notes
        )
        self.contents: dict[str, bytes] = {}
        self.phrase_files: dict[str, bytes] = {}
        self._lines: dict[str, list[str]] = {}

    def playable(self) -> Program:
        if self.program is None:
            raise BookError(self.diagnostics)
        return self.program

    def path(self, file: str) -> str:
        """Return the path of a file that the program or the index names."""
        if file.startswith(KIT_PREFIX):
            return os.path.join(sources.KITS, *file.removeprefix(KIT_PREFIX).split("/"))
        return os.path.join(self.book.folder, file) if self.book.folder != "." else file

    def lines(self, file: str) -> list[str]:
        if file not in self._lines:
            try:
                data = self.contents.get(file) or self.phrase_files.get(file, b"")
                self._lines[file] = sources.decode(file, data).split("\n")
            except sources.Unreadable:
                self._lines[file] = []
        return self._lines[file]

    def line(self, file: str, number: int) -> str:
        return "".join(self.lines(file)[number - 1 : number])


def analyse(
    book: sources.Book,
    contents: Mapping[str, bytes] | None = None,
    indexed: bool = False,
    cached: bool = True,
) -> Analysis:
    """`contents` stands in for the files on disk, and `indexed` records where each name is written."""
    store = cache.Cache(book) if cached and contents is None and not indexed else None
    return _analysed(Analysis(book, indexed), contents, store)


def analyse_for_paper(analysis: Analysis) -> Analysis:
    """Compile the same text again, with `on_paper` true, and a routine for each printed form."""
    return analyse_afresh(Analysis(analysis.book, indexed=False, on_paper=True), analysis.contents)


def analyse_afresh(analysis: Analysis, contents: Mapping[str, bytes]) -> Analysis:
    """Compile every page, with no cache. The kits are read again."""
    return _analysed(
        analysis, {name: data for name, data in contents.items() if not name.startswith(KIT_PREFIX)}, None
    )


def _analysed(
    analysis: Analysis, contents: Mapping[str, bytes] | None, store: cache.Cache | None
) -> Analysis:
    book, build = analysis.book, _Build(analysis, store)
    with collector_paused():
        try:
            analysis.contents = dict(book.read() if contents is None else contents)
            build.run()
        except sources.Unreadable as error:
            build.unreadable(error, os.path.relpath(error.path, book.folder or "."))
        except Hopeless:
            analysis.program = None
        finally:
            parser.forget_shared_parses()
    analysis.diagnostics = _presented(analysis, build.findings)
    if analysis.program and build.store:
        build.store.keep(analysis.program)
    return analysis


def analyse_text(text: str, name: str = "book") -> Analysis:
    """Compile a book that is one piece of text."""
    return analyse(sources.Book(f"{name}.book"), {f"{name}.book": text.encode("utf-8", "replace")})


def _presented(analysis: Analysis, findings: Findings) -> list[Diagnostic]:
    """Put diagnostics in reading order, with their paths and source lines."""
    order = {name: position for position, name in enumerate(analysis.contents)}
    ranked = sorted(
        set(findings.diagnostics), key=lambda d: (order.get(d.file, -1), d.line, d.column, d.code, d.message)
    )
    if len(ranked) > limits.DIAGNOSTICS:
        ranked = sorted(ranked, key=lambda d: d.severity)[: limits.DIAGNOSTICS]
    return [
        d._replace(file=analysis.path(d.file), source=analysis.line(d.file, d.line).rstrip())
        for d in findings.without_echoes(ranked)
    ]


class _Build:
    def __init__(self, analysis: Analysis, store: cache.Cache | None) -> None:
        self.analysis, self.store = analysis, store
        self.symbols, self.checked = analysis.symbols, analysis.checked
        self.findings = Findings()
        self.found = self.findings.diagnostics
        self.manifest, self.manifest_file = manifest.default(analysis.book.name), ""
        self.files: list[SourceFile] = []
        self.line_count = self.declaration_count = 0

    def run(self) -> None:
        analysis = self.analysis
        edition = cache.edition(analysis.book, analysis.contents)
        self._read_files()
        self.symbols.language = self.manifest.about.language
        give_way(self.files)
        self._declare()
        encoded = self._compile_routines()
        start, reached = self._check_whole_book()
        self._lint(start)
        self._read_phrases()
        if all(found.severity == "warning" for found in self.found):
            titles = {head.name.name: head.title for file in self.files for head in file.heads}
            endings = known_endings(self.checked, reached, list(analysis.contents))
            about = self.manifest.about
            about.translations = [code for code in analysis.book.translations() if code != about.language]
            about.kits = sorted({file.origin.kit for file in self.files if file.origin.kit})
            outline = emit_outline(self.checked, analysis.call_graph, about, edition, start, titles, endings)
            analysis.program = Program(outline, encoded, analysis.book.folder)

    def unreadable(self, error: sources.Unreadable, file: str) -> None:
        self.found.append(error.message.at(file, error.line))
        self.symbols.incomplete = True

    def _read_files(self) -> None:
        for name, data in list(self.analysis.contents.items()):
            try:
                if name.lower() in sources.MANIFESTS:
                    self.manifest_file = name
                    text = sources.decode(name, data)
                    self.manifest = manifest.read(self.analysis.book.name, name, text, self.found)
                else:
                    self._read(name, data, kit=None)
            except sources.Unreadable as error:
                self.unreadable(error, name)
        self.files.sort(key=lambda file: not file.origin.is_kit)

    def _read_phrases(self) -> None:
        self.analysis.phrase_files = self.analysis.book.phrase_files()
        if self.analysis.phrase_files:
            from . import own_phrases  # Babel is slow to import

            self.manifest.about.phrases = own_phrases.gather(self.analysis.phrase_files, self.found)

    def _read(self, name: str, data: bytes, kit: str | None) -> None:
        self.line_count += max(data.count(b"\n"), data.count(b"\r"))
        if self.line_count > limits.BOOK_LINES:
            raise sources.Unreadable(name, file_messages.too_many_lines(limits.BOOK_LINES))
        file = SourceFile(name, data, kit, self.findings, None if kit else self.store)
        self.declaration_count += len(file.heads) + len(file.other_blocks)
        if self.declaration_count > limits.DECLARATIONS:
            raise sources.Unreadable(name, file_messages.too_many_declarations(limits.DECLARATIONS))
        file.parse_declarations()
        for node in file.declarations:
            if isinstance(node, tree.Use):
                self._use(file, node)
        self.files.append(file)

    def _use(self, file: SourceFile, use: tree.Use) -> None:
        kit, kits = use.name.name, sources.kits()
        contents = self.analysis.contents
        if kit not in kits:
            message = messages.with_suggestion(messages.unknown_kit(kit, kits), closest(kit, kits))
            file.origin.report.add(message, use.line, use.name)
            self.symbols.incomplete = True
            return
        for name in (KIT_PREFIX + each for each in sources.kit_files(kit)):
            if name not in contents:
                contents[name] = sources.read_bytes(self.analysis.path(name), limits.BOOK_BYTES)
                self._read(name, contents[name], kit)

    def _declare(self) -> None:
        """Fill the namespace, and note what has been renamed."""
        for file in self.files:
            entries: list[tree.Declaration | PageHead] = [*file.declarations, *file.heads]
            for entry in sorted(entries, key=lambda entry: entry.line.number):
                if isinstance(entry, PageHead):
                    declaring.add(self.symbols, "page", file.origin, entry.line, entry.name)
                else:
                    declaring.declare(self.symbols, entry, file.origin)
        declaring.link_kinds(self.symbols)
        for file in self.files:
            for head in file.heads:
                old_names.check_page_head(self.checked, head, file.origin)
        for symbol in sorted(self.symbols.names.values(), key=lambda symbol: symbol.origin.is_kit):
            old_names.check_declaration(self.checked, symbol)

    def _compile_routines(self) -> dict[str, str | bytes]:
        """Check and emit the other declarations first, since pages depend on them and not on each other."""
        others = [(node, file.origin) for file in self.files for node in file.declarations]
        check_declarations(self.checked, others)
        encoded: dict[str, str | bytes] = {
            routine.name: encode(self.analysis.emit(routine)) for routine in self.checked.take_routines()
        }
        interface = cache.digest([self.symbols.interface()]) if self.store else ""
        for file in self.files:
            encoded.update(file.compile_pages(self.checked, interface, self.analysis.emit))
        return encoded

    def _check_whole_book(self) -> tuple[str | None, set[str]]:
        """Make the checks that need every routine. Return the first page, and all that play can reach."""
        graph = self.analysis.call_graph = CallGraph(self.checked)
        self.found += graph.refused_calls(self.checked.facts.values())
        self.found += graph.circular_variables(self.symbols)
        self.found += bad_pictures(self.checked.facts.values(), self.analysis.book)
        cover = self.manifest.about.cover
        if cover and (message := bad_picture(cover, self.analysis.book)):
            self.found.append(message.at(self.manifest_file, *self.manifest.cover_at, len(cover)))
        start, reached = self._start(), set[str]()
        if not self.symbols.incomplete:
            for found in self.found:  # a faulty line may have been meant to use any name in it
                if found.severity == "error" and found.code != "falls-off":
                    self.symbols.in_doubt |= words_of(self.analysis.line(found.file, found.line))
            reached = reachable(self.checked, start)
            self.found += unused(self.checked, start, reached)
        return start, reached

    def _lint(self, start: str | None) -> None:
        """Add the warnings that need a sound book, and drop those that the author allows."""
        analysis = self.analysis
        if all(found.severity == "warning" for found in self.found):
            for file in self.files:
                for node in file.declarations:
                    look_over(self.checked, node, file.origin, file.notes)
            notes = {file.name: file.notes for file in self.files}
            first_page = None if self.manifest.start else start
            self.found += whole_book.warnings(self.checked, analysis.call_graph, notes, first_page)
        for file in self.files:
            if b"/" in analysis.contents[file.name]:  # in any encoding, no slash means no comment
                self.found[:] = apply_allowances(file.name, analysis.lines(file.name), self.found)

    def _start(self) -> str | None:
        pages = self.symbols.names_of_sort("page")
        if self.manifest.start:
            name, line, column = self.manifest.start
            if name in pages:
                return name
            if name not in self.symbols.names or self.symbols.names[name].sort != "broken":
                message = messages.with_suggestion(messages.unknown_start(name), closest(name, pages))
                self.found.append(message.at(self.manifest_file, line, column, len(name)))
            return None
        if not pages and not self.found:
            first_file = next((file.name for file in self.files if not file.origin.is_kit), "")
            self.found.append(messages.NO_PAGES.at(first_file, 1))
        if any(node.broken and node.keyword == "page" for file in self.files for node in file.declarations):
            return None  # the one that could not be read may be the first
        return pages[0] if pages else None

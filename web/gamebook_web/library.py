"""The books that a server offers. Each is compiled when first opened, so a broken one harms no other."""

from __future__ import annotations

import threading
from collections.abc import Iterable
from typing import TYPE_CHECKING

from gamebook import BookError, Fault, Program, load
from gamebook.books import shelf, watching
from gamebook.books.sources import Book

if TYPE_CHECKING:
    from gamebook.compiler.build import Analysis
    from gamebook.diagnostics.diagnostic import Diagnostic


class Volume:
    def __init__(self, name: str, book: Book, watch: bool) -> None:
        self.name, self.book, self.watch = name, book, watch
        self.cover = shelf.cover(book)
        self.stamp = ""
        self._loaded: Program | BookError | None = None
        self._analysis: Analysis | None = None  # only in author mode
        self._lock = threading.Lock()

    def program(self) -> Program:
        with self._lock:
            stamp = watching.stamp(self.book) if self.watch else ""
            if self._loaded is None or stamp != self.stamp:
                self.stamp, self.cover = stamp, shelf.cover(self.book)
                try:
                    self._loaded = self._analyse() if self.watch else load(self.book)
                except BookError as error:
                    self._loaded = error
            loaded = self._loaded
        if isinstance(loaded, BookError):
            raise BookError(loaded.diagnostics)
        return loaded

    def _analyse(self) -> Program:
        from gamebook.compiler.build import analyse  # only now, so that a compiled book never waits for Lark

        self._analysis = analyse(self.book)
        return self._analysis.playable()

    @property
    def warnings(self) -> list[Diagnostic]:
        """Empty outside author mode, since they show the book's source."""
        return self._analysis.diagnostics if self._analysis else []

    def line_of(self, fault: Fault) -> str:
        """Return the line of source where a fault arose; outside author mode, nothing."""
        lines = self._analysis.lines(fault.file) if self._analysis else []
        return "".join(lines[fault.line - 1 : fault.line]).strip()


class Library:
    def __init__(self, books: Iterable[Book], watch: bool) -> None:
        self.volumes: dict[str, Volume] = {}
        for book in {book.key: book for book in books}.values():
            name = stem = book.name.encode("utf-8", "replace").decode().strip(".") or "book"
            while name in self.volumes:
                name = f"{stem}-{len(self.volumes) + 1}" if name == stem else f"{name}-"
            self.volumes[name] = Volume(name, book, watch)

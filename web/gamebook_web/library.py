"""The books that a server offers. Each is compiled when first opened, so a broken one harms no other."""

from __future__ import annotations

import threading
from collections.abc import Iterable

from gamebook import BookError, Program, load, shelf, watching
from gamebook.sources import Book


class Volume:
    def __init__(self, name: str, book: Book, watch: bool) -> None:
        self.name, self.book, self.watch = name, book, watch
        self.key, self.cover = book.key, shelf.cover(book)
        self.stamp = ""
        self._loaded: Program | BookError | None = None
        self._lock = threading.Lock()

    def program(self) -> Program:
        with self._lock:
            stamp = watching.stamp(self.book) if self.watch else ""
            if self._loaded is None or stamp != self.stamp:
                self.stamp, self.cover = stamp, shelf.cover(self.book)
                try:
                    self._loaded = load(self.book)
                except BookError as error:
                    self._loaded = error
            loaded = self._loaded
        if isinstance(loaded, BookError):
            raise BookError(loaded.diagnostics)
        return loaded


class Library:
    def __init__(self, books: Iterable[Book], watch: bool) -> None:
        self.volumes: dict[str, Volume] = {}
        for book in {book.key: book for book in books}.values():
            name = stem = book.name.encode("utf-8", "replace").decode().strip(".") or "book"
            while name in self.volumes:
                name = f"{stem}-{len(self.volumes) + 1}" if name == stem else f"{name}-"
            self.volumes[name] = Volume(name, book, watch)

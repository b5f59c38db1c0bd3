"""Noticing that an author has saved a file."""

from __future__ import annotations

import os

from .cache import digest
from .sources import Book, Unreadable


def stamp(book: Book) -> str:
    """Return text that changes whenever one of the book's files does."""
    try:
        names = [name for name in (book.manifest(), *book.files()) if name]
        found = [(name, os.stat(os.path.join(book.folder, name))) for name in names]
    except (OSError, Unreadable):  # in the middle of an editor's save, perhaps
        return "unreadable"
    return digest(f"{name} {status.st_mtime_ns} {status.st_size} {status.st_ino}" for name, status in found)

"""From a book's name to its Program, by way of the cache."""

from __future__ import annotations

import os

from ..books import cache, sources
from ..runtime.program.program import Program


def load(book: str | os.PathLike[str] | sources.Book) -> Program:
    """Return a book, ready to play. Raises BookError if it has errors."""
    found = book if isinstance(book, sources.Book) else sources.find(book)
    try:
        contents = found.read()
    except sources.Unreadable:
        contents = {}  # the compiler reports it
    if contents and (program := cache.Cache(found).program(cache.edition(found, contents), found.folder)):
        return program
    from .build import analyse  # only now, so that a compiled book never waits for Lark

    return analyse(found).playable()

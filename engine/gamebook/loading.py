"""From a book's name to its Program, by way of the cache."""

from __future__ import annotations

import json
import os

from . import cache, sources
from .runtime.program import Program

PROGRAM = "/program"  # its name in the cache, which no file of a book can have


def load(book: str | os.PathLike[str] | sources.Book) -> Program:
    """Return a book, ready to play. Raises BookError if it has errors."""
    found = book if isinstance(book, sources.Book) else sources.find(book)
    try:
        contents = found.read()
    except sources.Unreadable:
        contents = {}  # the compiler reports it
    if contents and (lines := cache.Cache(found).get(PROGRAM, cache.edition(found, contents))):
        outline, names = json.loads(lines[0]), json.loads(lines[1])
        return Program(outline, dict(zip(names, lines[2:], strict=True)), found.folder)
    from .compiler.build import analyse  # only now, so that a compiled book never waits for Lark

    return analyse(found).playable()


def remember(book: sources.Book, program: Program) -> None:
    lines = [json.dumps(program.outline), json.dumps(list(program.encoded)), *program.encoded.values()]
    cache.Cache(book).put(PROGRAM, program.edition, lines)

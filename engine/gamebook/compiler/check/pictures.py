"""Checking that each picture is a file of the book's own."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable, Iterator

from ...books.sources import Book
from ...diagnostics import check_messages as messages
from ...diagnostics.diagnostic import Diagnostic
from .facts import Facts

PICTURE_TYPES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


def bad_pictures(routines: Iterable[Facts], book: Book) -> Iterator[Diagnostic]:
    for facts in routines:
        for path, spot in facts.pictures:
            if not path.lower().endswith(PICTURE_TYPES):
                yield messages.picture_type(path, PICTURE_TYPES).at(facts.file, *spot)
            elif path != posixpath.normpath(path) or path.startswith(("/", "../")) or not book.inside(path):
                yield messages.picture_missing(path).at(facts.file, *spot)

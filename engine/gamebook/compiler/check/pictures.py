"""Checking that each picture is a file of the book's own."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable, Iterator

from ...books.sources import Book
from ...diagnostics import check_messages as messages
from ...diagnostics.diagnostic import Diagnostic
from ...diagnostics.message import Message
from .facts import Facts

PICTURE_TYPES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


def bad_pictures(routines: Iterable[Facts], book: Book) -> Iterator[Diagnostic]:
    for facts in routines:
        for path, spot in facts.pictures:
            if message := bad_picture(path, book):
                yield message.at(facts.file, *spot)


def bad_picture(path: str, book: Book) -> Message | None:
    if not path.lower().endswith(PICTURE_TYPES):
        return messages.picture_type(path, PICTURE_TYPES)
    if path != posixpath.normpath(path) or path.startswith(("/", "../")) or not book.inside(path):
        return messages.picture_missing(path)
    return None

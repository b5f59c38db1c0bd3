"""What a shelf shows of a book, without compiling it."""

from __future__ import annotations

import os
from contextlib import suppress
from typing import NamedTuple

from . import manifest, sources

FIRST = "sea"  # the gentlest book, so a newcomer meets it first


class Cover(NamedTuple):
    book: sources.Book
    title: str
    blurb: str
    players: range
    language: str
    picture: str  # its path in the book, if it has one
    theme: str


def bundled() -> list[sources.Book]:
    names = sorted(sources.bundled(), key=lambda name: name != FIRST)
    return [sources.Book(os.path.join(sources.STORIES, name), bundled=True) for name in names]


def cover(book: sources.Book) -> Cover:
    """A faulty book still has a cover: opening it says what is wrong."""
    about = manifest.default(book.name).about
    with suppress(sources.Unreadable):
        if name := book.manifest():
            text = book.manifest_text()
            about = manifest.read(book.name, name, text, []).about
    players = range(about.fewest_players, about.most_players + 1)
    picture = about.cover if about.cover and book.inside(about.cover) else ""
    return Cover(book, about.title, about.blurb, players, about.language, picture, about.theme)

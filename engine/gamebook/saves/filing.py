"""The names that the store files games under, and moving games between them without replacing any."""

from __future__ import annotations

import sqlite3
from itertools import count

from ..runtime import limits
from ..text import fold, one_line

BOOKS = "CREATE TABLE IF NOT EXISTS books (book TEXT NOT NULL PRIMARY KEY, path TEXT NOT NULL)"
FINDS = """
CREATE TABLE IF NOT EXISTS finds (
    owner TEXT NOT NULL, book TEXT NOT NULL, sort TEXT NOT NULL, name TEXT NOT NULL,
    title TEXT NOT NULL, found_at INTEGER NOT NULL,
    PRIMARY KEY (owner, book, sort, name)
)"""
_KEY = "owner = ? AND book = ? AND slot = ?"
_Place = tuple[str, str, str]  # owner, book and slot


def folded(typed: str) -> str:
    """Return a slot's name in a form that folding again leaves alone.

    Once is not enough: folding can make spaces, as of "´", and can bring two together.
    """
    while (name := fold(one_line(typed))) != typed:
        typed = name
    return name


def has_table(db: sqlite3.Connection, name: str) -> bool:
    """A store of version 1 that cannot be written is read without the later tables."""
    return bool(db.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (name,)).fetchall())


def paths(db: sqlite3.Connection) -> dict[str, str]:
    if not has_table(db, "books"):
        return {}
    return {str(book): str(path) for book, path in db.execute("SELECT book, path FROM books").fetchall()}


def adopt(db: sqlite3.Connection, book: str, path: str) -> None:
    """File under `book` what is filed under `path`. Of two games in one slot, the newer keeps its name."""
    strays = "SELECT owner, slot, saved_at FROM saves WHERE book = ?"
    finds = has_table(db, "finds") and db.execute("SELECT 1 FROM finds WHERE book = ?", (path,)).fetchall()
    if not finds and not db.execute(strays, (path,)).fetchall():
        if paths(db).get(book) != path:
            try:
                db.execute("INSERT OR REPLACE INTO books VALUES (?, ?)", (book, path))
            except sqlite3.OperationalError:
                return  # only the shelf needs it, and a store that cannot be written can still be read
        return
    with db:
        db.execute("BEGIN IMMEDIATE")
        db.execute("INSERT OR REPLACE INTO books VALUES (?, ?)", (book, path))
        db.execute("UPDATE OR REPLACE finds SET book = ? WHERE book = ?", (book, path))
        for owner, slot, saved_at in db.execute(strays, (path,)).fetchall():
            wanted = owner, book, slot
            if db.execute(
                f"SELECT 1 FROM saves WHERE {_KEY} AND saved_at < ?", (*wanted, saved_at)
            ).fetchall():
                _move(db, wanted, wanted)  # it is in its own way, so it takes a number
            _move(db, (owner, path, slot), wanted)


def refold_slots(db: sqlite3.Connection) -> None:
    for owner, book, slot in db.execute("SELECT owner, book, slot FROM saves").fetchall():
        if (name := folded(str(slot))) != slot:
            _move(db, (owner, book, slot), (owner, book, name or "unnamed"))


def _move(db: sqlite3.Connection, source: _Place, target: _Place) -> None:
    """If the target is taken, use the first free one of "name 2", "name 3" and so on."""
    owner, book, name = target
    for number in count(1):
        suffix = f" {number}" if number > 1 else ""
        free = owner, book, folded(name[: limits.NAME_LENGTH - len(suffix)] + suffix)
        if not db.execute(f"SELECT 1 FROM saves WHERE {_KEY}", free).fetchall():
            db.execute(f"UPDATE saves SET owner = ?, book = ?, slot = ? WHERE {_KEY}", (*free, *source))
            return

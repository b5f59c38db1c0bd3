"""Saves in one SQLite file, shared by both readers.

Each write is one transaction that names the revision it replaces, so a crash loses at most that write,
and of two readers on one slot the slower is told, not obeyed.
"""

from __future__ import annotations

import os
import sqlite3
import threading
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from .. import home
from ..runtime import limits
from ..runtime.errors import SaveError, UsageError
from ..runtime.text import fold, one_line

AUTOSAVE = "autosave"
LOCAL = ""  # the owner of the games played in a terminal
APPLICATION, VERSION = 0x47424B53, 1  # "GBKS"
_SCHEMA = """
CREATE TABLE IF NOT EXISTS saves (
    owner TEXT NOT NULL, book TEXT NOT NULL, slot TEXT NOT NULL,
    revision TEXT NOT NULL, saved_at INTEGER NOT NULL, title TEXT NOT NULL, summary TEXT NOT NULL,
    checksum INTEGER NOT NULL, data BLOB NOT NULL,
    PRIMARY KEY (owner, book, slot)
)"""
_KEY = "owner = ? AND book = ? AND slot = ?"
_CAUSES = {
    "SQLITE_FULL": "the disk is full",
    "SQLITE_IOERR": "the disk failed or is full",
    "SQLITE_READONLY": "it, or its folder, is read-only",
    "SQLITE_CANTOPEN": "it cannot be opened; its folder may be read-only",
    "SQLITE_NOTADB": "it is damaged, or is not a store of saves; move it away to start a new one",
    "SQLITE_CORRUPT": "it is damaged; move it away to start a new one",
    "SQLITE_BUSY": "another program has it locked",
}


class Conflict(SaveError):
    """The slot is not as this reader last saw it."""


class Place(NamedTuple):
    owner: str
    book: str
    slot: str = AUTOSAVE


class Listed(NamedTuple):
    book: str
    slot: str
    revision: str
    saved_at: int
    title: str
    summary: str


def slot_name(typed: str) -> str:
    name = fold(one_line(typed))
    if not 0 < len(name) <= limits.NAME_LENGTH:
        raise UsageError(f"a slot's name has from 1 to {limits.NAME_LENGTH} characters")
    return name


class Store:
    def __init__(self, path: str | None = None) -> None:
        self.path = path or os.path.join(home.data_folder(), "saves.sqlite3")
        self._connection: sqlite3.Connection | None = None
        self._process = os.getpid()
        self._lock = threading.Lock()  # threads queue here, which is quicker than SQLite's own retries

    @contextmanager
    def _open(self, create: bool) -> Iterator[sqlite3.Connection | None]:
        """Give None if there is no store and none is wanted: looking must not make one."""
        try:
            with self._lock:
                if self._process != os.getpid():  # a server has forked, and connections must not cross that
                    self._connection, self._process = None, os.getpid()
                if self._connection is None and (create or os.path.exists(self.path)):
                    self._connection = self._connect()
                yield self._connection
        except sqlite3.Error as error:
            code = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
            raise SaveError(f"cannot use {self.path}: {_CAUSES.get(code, error)}") from None
        except OSError as error:
            raise SaveError(f"cannot use {self.path}: {error.strerror}") from None

    def _connect(self) -> sqlite3.Connection:
        os.makedirs(os.path.dirname(self.path) or ".", exist_ok=True)
        db = sqlite3.connect(self.path, timeout=10, isolation_level=None, check_same_thread=False)
        try:
            stamps = "pragma_application_id, pragma_user_version"
            query = f"SELECT *, (SELECT count(*) FROM sqlite_master) FROM {stamps}"
            application, version, tables = db.execute(query).fetchone()
            if application != APPLICATION and (application or tables):
                raise SaveError(f"cannot use {self.path}: it is some other program's database")
            if version > VERSION:
                raise SaveError(
                    f"cannot use {self.path}: it is from a newer version of gamebook; upgrade to open it"
                )
            if not tables:
                _lay_out(db)
            db.execute("PRAGMA synchronous = NORMAL")
        except BaseException:
            db.close()
            raise
        return db

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    def revision(self, place: Place) -> str | None:
        with self._open(create=False) as db:
            rows = db.execute(f"SELECT revision FROM saves WHERE {_KEY}", place).fetchall() if db else []
        return str(rows[0][0]) if rows else None

    def read(self, place: Place) -> tuple[bytes, str] | None:
        """Return a save and its revision."""
        with self._open(create=False) as db:
            rows = (
                db.execute(f"SELECT data, revision, checksum FROM saves WHERE {_KEY}", place).fetchall()
                if db
                else []
            )
        if not rows:
            return None
        data, revision, checksum = rows[0]
        if not isinstance(data, bytes) or zlib.crc32(data) != checksum:
            raise SaveError("this save is damaged: it is not as it was written")
        return data, str(revision)

    def write(self, place: Place, save: str, title: str, summary: str, replaces: str | None) -> str:
        """Return the new revision. `replaces` is the one last seen, or None for an empty slot."""
        data, revision = save.encode(), os.urandom(8).hex()
        if len(data) > limits.SAVE_BYTES:
            raise SaveError(
                f"this game has grown past the {limits.SAVE_BYTES // 10**6} MB that a save can hold"
            )
        values = revision, int(time.time()), title, summary, zlib.crc32(data), data
        with self._open(create=True) as db:
            assert db
            if replaces is None:
                done = db.execute(
                    "INSERT OR IGNORE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (*place, *values)
                )
            else:
                columns = "revision = ?, saved_at = ?, title = ?, summary = ?, checksum = ?, data = ?"
                done = db.execute(
                    f"UPDATE saves SET {columns} WHERE {_KEY} AND revision = ?", (*values, *place, replaces)
                )
            if not done.rowcount:
                raise Conflict(f'another reader has changed the slot "{place.slot}"')
        return revision

    def delete(self, place: Place) -> bool:
        with self._open(create=False) as db:
            return bool(db and db.execute(f"DELETE FROM saves WHERE {_KEY}", place).rowcount)

    def listing(self, owner: str, book: str | None = None) -> list[Listed]:
        """Return an owner's saves, newest first."""
        query = "SELECT book, slot, revision, saved_at, title, summary FROM saves WHERE owner = ?"
        with self._open(create=False) as db:
            rows = db.execute(f"{query} ORDER BY saved_at DESC, slot", (owner,)).fetchall() if db else []
        return [
            Listed(
                str(key),
                one_line(str(slot)),
                str(revision),
                _moment(at),
                one_line(str(title)),
                one_line(str(summary)),
            )
            for key, slot, revision, at, title, summary in rows
            if book in (None, key)
        ]


def _moment(stored: object) -> int:
    return stored if isinstance(stored, int) and 0 <= stored < 2**35 else 0


def _lay_out(db: sqlite3.Connection) -> None:
    for attempt in range(100):
        try:
            db.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:  # this pragma does not wait for another starting worker
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or attempt == 99:
                raise
            time.sleep(0.05)
    stamps = f"PRAGMA application_id = {APPLICATION}; PRAGMA user_version = {VERSION}"
    db.executescript(f"BEGIN IMMEDIATE; {_SCHEMA}; {stamps}; COMMIT")

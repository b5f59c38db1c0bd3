"""`gamebook new`: the files of a new book."""

from __future__ import annotations

import os
import re
from pathlib import Path

from ..books import book_id, manifest, sources
from ..errors import UsageError
from ..text import did_you_mean, fold
from .scripts import quoted

PLAIN = "plain"  # the starter that uses no kit


def template(kit: str | None, original: str | None) -> Path:
    """Return the folder to copy: a bundled book, or the starter for a kit."""
    name, known, noun = (
        (original, sources.bundled(), "bundled book") if original else (kit, sources.kits(), "kit")
    )
    if name is not None and fold(name) not in known:
        hint = did_you_mean(fold(name), known) or f"; there are {', '.join(known)}"
        raise UsageError(f'there is no {noun} called "{name}"{hint}')
    return (
        Path(sources.STORIES, fold(original))
        if original
        else Path(sources.STORIES, sources.STARTER, fold(kit or PLAIN))
    )


def _id_lines(name: str) -> bytes:
    note = "# Saved games are filed under this id, wherever the folder goes. Do not change it."
    return f"{note}\nid: {book_id.fresh(name)}\n".encode()


def create(folder: Path, source: Path) -> list[Path]:
    """Copy a book into a folder, and name it after that. Nothing is written if anything is in the way."""
    files = {folder / path.relative_to(source): path for path in sorted(source.rglob("*")) if path.is_file()}
    in_the_way = [path for path in files if os.path.lexists(path)]
    in_the_way += [
        parent for path in files for parent in path.parents if parent.exists() and not parent.is_dir()
    ]
    if folder.is_dir():  # another book's pages would join this one's
        in_the_way += [folder / name for name in sources.Book(str(folder)).files()]
    if in_the_way:
        raise UsageError(f"{in_the_way[0]} exists already, so nothing was written; choose another folder")
    title = f"title: {quoted(manifest.default(folder.resolve().name).about.title)}".encode()
    for target, path in files.items():
        data = path.read_bytes()
        if path.name == "book.yaml":
            data = re.sub(rb"(?m)^title:.*", lambda _: title, data, count=1)
            data = re.sub(rb"(?m)^id:.*\n?", b"", data).rstrip() + b"\n" + _id_lines(folder.resolve().name)
        target.parent.mkdir(parents=True, exist_ok=True)
        with target.open("xb") as file:
            file.write(data)
    return list(files)

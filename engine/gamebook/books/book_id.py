"""The `id` in `book.yaml`, which lets a book's saves follow it from folder to folder."""

from __future__ import annotations

import os
import re
from contextlib import suppress
from typing import TYPE_CHECKING

from ..diagnostics import file_messages as messages
from ..text import fold, loosely
from . import sources

if TYPE_CHECKING:
    from .yaml_file import Node


def fresh(name: str) -> str:
    """Return an id that begins like a book's name, and that no other book has."""
    stem = "-".join(re.findall("[a-z0-9]+", fold(name)))[:30].rstrip("-") or "book"
    return f"{stem}-{os.urandom(6).hex()}"


def read(node: Node) -> str:
    written = loosely(node.text('"id"'))
    if not re.fullmatch(r"[a-z0-9][a-z0-9._-]{0,63}", written):
        raise node.error(messages.BAD_ID)
    return written


def of(book: sources.Book) -> str:
    """Return a book's id without compiling it, or "" if it has none that can be read."""
    with suppress(sources.Unreadable):
        if name := book.manifest():
            from . import yaml_file  # a book of one file needs no YAML

            text = book.manifest_text()
            with suppress(yaml_file.YamlError):
                for key, value in yaml_file.parse(name, text).pairs("book.yaml"):
                    if loosely(key.value) == "id":
                        return read(value)
    return ""

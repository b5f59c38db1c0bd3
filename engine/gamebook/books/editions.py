"""The bundled books as they were when saves were of version 1, compiled.

Such a save holds answers to play again, and so means just what it did only in the book that it was made in.
These files are data that saves depend on: they are never made again from today's books.
"""

from __future__ import annotations

import lzma
import os
from functools import cache

from ..runtime.program.program import Program
from .cache import program_from
from .sources import STORIES


def of_version_1(program: Program) -> Program | None:
    """Return None unless this is a bundled book that was released then."""
    is_bundled = os.path.dirname(os.path.abspath(program.folder)) == STORIES
    return _edition(program.name) if is_bundled else None


@cache
def _edition(name: str) -> Program | None:
    path = os.path.join(STORIES, "editions", f"{name}-1.jsonl.xz")
    if not os.path.exists(path):
        return None
    with lzma.open(path) as file:
        return program_from(file.read().split(b"\n"), "")

"""Changes to text, and making them in files without disturbing anything else."""

from __future__ import annotations

import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from ...books.decoding import encoding_of
from ...errors import GamebookError

_LINE_END = re.compile(r"(\r+\n|\r|\n)")
_MARK = "\ufeff"  # of byte order


class Edit(NamedTuple):
    """Lines and columns count characters, from 1."""

    file: str
    line: int
    column: int
    length: int
    text: str


def applied(text: str, edits: Iterable[Edit]) -> str:
    """Return a file's text after its edits, with its line ends as they were."""
    mark = _MARK if text.startswith(_MARK) else ""
    parts = _LINE_END.split(text.removeprefix(_MARK))  # lines and their ends, by turns
    for edit in sorted(edits, reverse=True):
        at, start = 2 * (edit.line - 1), edit.column - 1
        parts[at] = parts[at][:start] + edit.text + parts[at][start + edit.length :]
    return mark + "".join(parts)


def applied_to_bytes(path: str, data: bytes, edits: Iterable[Edit], language: str) -> bytes:
    """Likewise, in the encoding that the file has."""
    encoding = encoding_of(data, language)
    if encoding in ("utf_16", "utf_32"):  # these would write this machine's byte order, and not the file's
        encoding += "_le" if data.startswith(b"\xff\xfe") else "_be"
    text = applied(data.decode(encoding), edits)
    with suppress(UnicodeError):
        changed = text.encode(encoding)
        if changed.decode(encoding_of(changed, language)).removeprefix(_MARK) == text.removeprefix(_MARK):
            return changed
    raise GamebookError(f"{path} is saved as {encoding}, which cannot hold that name; save it as UTF-8 first")


def write_all(before: Mapping[str, bytes], after: Mapping[str, bytes]) -> None:
    """Change every file, by its path, or none."""
    path = ""
    try:
        with ExitStack() as drafts, ExitStack() as undoing:
            staged = {}
            for path, data in after.items():
                real = os.path.realpath(path)  # a link stays a link
                with open(real, "r+b") as file:  # replacing a file would not notice that it is read-only
                    if file.read() != before[path]:
                        raise GamebookError(f"{path} has just changed; try again")
                staged[path] = real, _draft(real, data, drafts), _draft(real, before[path], drafts)
            for path in staged:
                real, new, old = staged[path]
                os.replace(new, real)
                undoing.callback(os.replace, old, real)
            undoing.pop_all()
    except OSError as error:
        raise GamebookError(f"{path} cannot be written: {error.strerror}") from None


def _draft(path: str, data: bytes, drafts: ExitStack) -> str:
    """Write a file beside the one that it may replace."""
    handle, draft = tempfile.mkstemp(prefix=".", suffix=".tmp", dir=os.path.dirname(path))
    drafts.callback(Path(draft).unlink, missing_ok=True)
    with open(handle, "wb") as file:
        file.write(data)
    shutil.copymode(path, draft)
    return draft

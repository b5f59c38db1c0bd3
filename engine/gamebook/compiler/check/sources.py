"""How a save knows a piece of a book by its text. Released saves hold these, so they must never change."""

from __future__ import annotations

import zlib

from ..syntax import tree


def checksum(text: str) -> str:
    """Spacing does not count."""
    return format(zlib.crc32(text.encode().translate(None, b" \t\n")), "08x")


def source_of(line: tree.Line, node: tree.Stretch) -> str:
    """A roll or a call is known by its command, or by itself where it stands among words."""
    text = line.text
    written = text[1:].partition("//")[0][:120] if text[0] == "~" else text[node.start : node.end]
    return " ".join(written.split())

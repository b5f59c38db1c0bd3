"""The sizes of paper that a PDF can have."""

from __future__ import annotations

import re
from typing import NamedTuple

_MILLIMETRES = {"mm": 1.0, "cm": 10.0, "in": 25.4}
_SHORTEST, _LONGEST = 100, 450


class Size(NamedTuple):
    """In millimetres."""

    width: float
    height: float


SIZES = {
    "a4": Size(210, 297),
    "a5": Size(148, 210),
    "a6": Size(105, 148),
    "b5": Size(176, 250),
    "letter": Size(215.9, 279.4),
    "half-letter": Size(139.7, 215.9),
    "trade": Size(152.4, 228.6),
    "pocket": Size(110, 178),
}


def size_of(text: str) -> Size:
    """Read a name, or a width and a height such as `6x9in`. Raises ValueError."""
    text = text.strip().lower()
    if text in SIZES:
        return SIZES[text]
    found = re.fullmatch(r"(\d+(?:\.\d+)?) *[x×] *(\d+(?:\.\d+)?) *(mm|cm|in)", text)
    if not found:
        raise ValueError(f"give one of {', '.join(SIZES)}, or a size such as 6x9in or 129x198mm")
    size = Size(*(float(side) * _MILLIMETRES[found[3]] for side in found.group(1, 2)))
    if min(size) < _SHORTEST or max(size) > _LONGEST:
        raise ValueError(f"each side must be from {_SHORTEST} to {_LONGEST} mm")
    return size

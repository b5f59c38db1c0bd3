"""The names in the kits, for the hint to a book that has forgotten its `use`."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from functools import cache

from ...books.sources import KITS, kits, read_text
from ...runtime import limits


@cache
def _text(kit: str) -> str:
    return read_text(os.path.join(KITS, f"{kit}.book"), limits.BOOK_BYTES)


def _main_names(kit: str) -> set[str]:
    """Only a kit's rules, kinds and things: a book may well have a stat of the same name."""
    return set(re.findall(r"(?m)^(?:rule|kind|item|table) (\w+)", _text(kit)))


def all_names(kit: str) -> set[str]:
    stats_and_fields = re.findall(r"(?m)^(?:stat |var |    )(\w+)(?: \".*\")? (?:=|is) ", _text(kit))
    return _main_names(kit) | set(stats_and_fields)


def kits_with(name: str, declared: Iterable[str]) -> list[str]:
    """Return the kits that have a name, and none of those that are declared already."""
    return [kit for kit in kits() if name in _main_names(kit) and _main_names(kit).isdisjoint(declared)]

"""The names in the kits, those that they reserve, and the rest, for a book that has forgotten its `use`."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from functools import cache

from ...books.sources import KITS, RESERVED, kit_files, kits, read_text
from ...runtime import limits


@cache
def _text(kit: str) -> str:
    return "\n".join(read_text(os.path.join(KITS, file), limits.BOOK_BYTES) for file in kit_files(kit))


@cache
def reserved(kit: str) -> frozenset[str]:
    """Return the names of a kit's first release, with each field as `kind.field`. All others give way."""
    return frozenset(read_text(os.path.join(KITS, kit, RESERVED), limits.BOOK_BYTES).split())


def gives_way(kit: str | None, name: str) -> bool:
    """Has a kit added this name, so that an older book may have one of its own?"""
    return kit is not None and name not in reserved(kit)


def _main_names(kit: str) -> set[str]:
    """Only a kit's rules, kinds and things: a book may well have a stat of the same name."""
    return set(re.findall(r"(?m)^(?:rule|kind|item|table) (\w+)", _text(kit)))


def all_names(kit: str) -> set[str]:
    stats_and_fields = re.findall(r"(?m)^(?:stat |var |    )(\w+)(?: \".*\")? (?:=|is) ", _text(kit))
    return _main_names(kit) | set(stats_and_fields)


def kits_with(name: str, declared: Iterable[str]) -> list[str]:
    """Return the kits that have a name, and none of those that are declared already."""
    return [kit for kit in kits() if name in _main_names(kit) and _main_names(kit).isdisjoint(declared)]

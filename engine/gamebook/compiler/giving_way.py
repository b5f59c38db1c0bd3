"""Renaming what a kit has added since its first release, where a book has the same name for its own."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from typing import cast

from .check.kit_names import reserved
from .source_file import SourceFile
from .syntax import tree

_NAMES_OF_FIELDS = {(tree.Member, "field"), (tree.Field, "name"), (tree.Field, "was")}


def give_way(files: list[SourceFile]) -> None:
    """Put `kit_` before each such name, throughout the kit, so that both go on meaning their own."""
    own: set[str] = set()
    added: set[str] = set()
    for file in files:
        if file.origin.kit:
            added |= set(_names(file)) - reserved(file.origin.kit)
        else:
            own.update(_names(file))
    if clashes := own & added:
        taken = {name for file in files for name in _names(file)}
        new_names = {}
        for name in sorted(clashes):
            new_name = name
            while new_name in taken:
                new_name = f"kit_{new_name}"
            taken.add(new_name)
            new_names[name] = new_name
        for file in files:
            if file.origin.is_kit:
                file.declarations = cast("list[tree.Declaration]", _renamed(file.declarations, new_names))


def _names(file: SourceFile) -> Iterator[str]:
    """Yield what a file declares, and the old names of those. To `replace` is to mean the kit's."""
    yield from (head.name.name for head in file.heads)
    for node in file.declarations:
        if not isinstance(node, tree.Use | tree.Handler | tree.When) and node.name and not node.replaces:
            yield from (each.name for each in (node.name, *node.was))
        if isinstance(node, tree.Words):
            yield from (word.name.name for word in node.words)


def _renamed(node: object, new_names: Mapping[str, str]) -> object:
    """Return a copy, since a line that the book has too shares its tree."""
    if isinstance(node, tree.Name):
        return replace(node, name=new_names.get(node.name, node.name))
    if isinstance(node, Counter):  # of the names that a declaration assigns to
        return Counter({new_names.get(name, name): times for name, times in node.items()})
    if type(node) is list or type(node) is tuple:
        return type(node)(_renamed(each, new_names) for each in node)
    if not is_dataclass(node) or isinstance(node, type | tree.Line):
        return node
    parts = [each.name for each in fields(node) if (type(node), each.name) not in _NAMES_OF_FIELDS]
    return replace(node, **{part: _renamed(getattr(node, part), new_names) for part in parts})

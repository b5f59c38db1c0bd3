"""What a declaration gains when its name changes: `was`, for saves, and a label, for the reader."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TypeAlias

from ...compiler.check.symbols import Reference
from ...compiler.syntax import tree
from ...compiler.syntax.reading import parse_text
from ...runtime.values import ITEM
from .edits import Edit
from .index import Index, spelt

Named: TypeAlias = (
    tree.Variable
    | tree.Words
    | tree.Word
    | tree.Kind
    | tree.Thing
    | tree.Field
    | tree.Page
    | tree.Appendix
    | tree.Rule
    | tree.Table
    | tree.Event
)


def declared_at(index: Index, place: Reference) -> Named:
    file = parse_text("\n".join(index.analysis.lines(place.file)), place.file)
    return next(
        node
        for node in tree.walk(file)
        if isinstance(node, Named)
        and node.line.place(node.name.start, node.name.end)[:2] == (place.line, place.column)
    )


def is_change_back(node: Named, new: str) -> bool:
    return bool(node.was) and node.was[-1].name == spelt(new)


def edits(index: Index, file: str, node: Named, new: str) -> Iterator[Edit]:
    def edit(start: int, end: int, text: str) -> Edit:
        line, column, _ = node.line.place(start, end)
        return Edit(file, line, column, end - start, text)

    source = node.line.text
    old = source[node.name.start : node.name.end]
    if isinstance(node, tree.Thing | tree.Word) and _may_show_its_name(index, node):
        if node.label is None and _shown(old) != _shown(new):
            yield edit(node.name.end, node.name.end, f' "{_shown(old)}"')
        elif (
            isinstance(node.label, tree.Constant)
            and node.label.value == _shown(new)
            and is_change_back(node, new)
        ):
            yield edit(node.name.end, node.label.end, "")
    if spelt(new) == node.name.name:  # only its letter case changes
        return
    kept = [source[each.start : each.end] for each in node.was if each.name != spelt(new)]
    kept += [] if is_change_back(node, new) else [old]
    if isinstance(node, tree.Word):  # a comma would start the next word, so there is room for one
        kept = kept[:1]
    clause = f" was {', '.join(kept)}" if kept else ""
    if node.was:
        keyword = re.search(r"(?i)\s*\bwas\s*$", source[: node.was[0].start])
        assert keyword
        yield edit(keyword.start(), node.was[-1].end, clause)
    else:
        end = _end_of_head(node)
        yield edit(end, end, clause)


def _shown(name: str) -> str:
    return name.replace("_", " ")


def _may_show_its_name(index: Index, node: tree.Thing | tree.Word) -> bool:
    """A thing may have a `label` field instead. An item with neither is hidden, and must stay so."""
    if isinstance(node, tree.Word):
        return True
    thing = index.analysis.symbols.names[node.name.name]
    fields = [field.name.name for layer in thing.lineage() for field in layer.fields]
    return "label" not in fields and not thing.descends(ITEM)


def _end_of_head(node: Named) -> int:
    """Return where `was` goes: after the name, and its label or its parameters."""
    if isinstance(node, tree.Rule | tree.Table | tree.Event):
        return _after_parameters(node)
    if isinstance(node, tree.Words | tree.Field) or node.label is None:
        return node.name.end
    return node.label.end


def _after_parameters(node: tree.Rule | tree.Table | tree.Event) -> int:
    last = (node.parameters[-1].default or node.parameters[-1].name) if node.parameters else node.name
    closing = re.compile(r"(?:[\s(,]|//.*\n)*\)").match(node.line.text, last.end)
    return closing.end() if closing else last.end

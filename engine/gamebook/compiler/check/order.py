"""The order in which to infer types: each declaration after those that it uses, as far as cycles allow."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeAlias

from ..syntax import tree
from ..syntax.report import words_in
from .symbols import Symbol, Symbols

Job: TypeAlias = tuple[Symbol, tree.Field | None]  # a stat, var, rule or table; or a field and its owner


def inference_order(symbols: Symbols) -> Iterator[Job]:
    jobs: dict[str, list[Job]] = {}
    for symbol in symbols.of_sort("stat", "var", "rule", "table"):
        jobs[symbol.name] = [(symbol, None)]
    for name, kinds in symbols.definers.items():
        jobs[f".{name}"] = [
            (kind, field) for kind in kinds for field in kind.fields if field.name.name == name
        ]
    seen: set[str] = set()
    for root in jobs:
        stack = [] if root in seen else [(root, _names_used(jobs[root]))]
        seen.add(root)
        while stack:
            needed = next((name for name in stack[-1][1] if name in jobs and name not in seen), None)
            if needed is None:
                yield from jobs[stack.pop()[0]]
            else:
                seen.add(needed)
                stack.append((needed, _names_used(jobs[needed])))
    for symbol in symbols.of_sort("kind", "thing"):
        yield from ((symbol, field) for field in symbol.fields if field.name.name not in symbol.field_types)


def _names_used(jobs: list[Job]) -> Iterator[str]:
    """Yield the names and ".field"s in some declarations' code, the last first."""
    pending: list[tree.Node | None] = []
    for symbol, field in jobs:
        match field or symbol.declaration:
            case tree.Field(value=value) | tree.Variable(value=value):
                pending.append(value)
            case tree.Rule(body=body):
                pending += body
            case tree.Table():  # any word in it may be a name, since a cell may be a heading or code
                for word in sorted(words_in(symbol.line)):
                    yield from (word, f".{word}")
    while pending:
        match node := pending.pop():
            case None:
                continue
            case tree.Name():
                yield node.name
            case tree.Call():
                yield node.function.name
            case tree.Member():
                yield from (node.field.name, f".{node.field.name}")
        pending += tree.operands(node) if isinstance(node, tree.Expression) else tree.children(node)

"""A book's declarations, as the plain data that a Program is made from."""

from __future__ import annotations

from ..runtime.values import ITEM
from .legacy import Data
from .old_syntax import Expr, Line
from .routines import Lowering
from .symbols import Symbol
from .whole_book import WholeBook


def declared(lowering: Lowering, whole: WholeBook) -> dict[str, Data]:
    symbols, layers = lowering.symbols, lowering.layers
    for layer in layers.values():
        for entry in layer["fields"].values():
            if len(entry) > 2 and entry[1]:  # a field whose routine has effects is a rolled one
                entry.append(bool(whole.effects[entry[1]]))
    layers[ITEM]["label"] = "Pack"
    kinds = sorted(symbols.of_sort("kind"), key=lambda kind: len(list(kind.lineage())))
    variables = [lowering.variables[symbol.name] for symbol in symbols.of_sort("stat", "var")]
    watchers = [test for _, test, _ in lowering.whens]
    watchers += [end for variable in variables for end in variable[-2:] if isinstance(end, str)]
    return {
        "variables": variables,
        "words": {symbol.name: _words(symbol) for symbol in symbols.of_sort("words")},
        "kinds": {
            kind.name: layers[kind.name]
            | {"parent": kind.kind and kind.kind.name, "each_player": kind.each_player}
            for kind in kinds
        },
        "things": {
            thing.name: layers[thing.name]
            | {"kind": thing.kind.name, "spelling": _spelling(thing.line, thing.at)}
            for thing in symbols.of_sort("thing")
            if thing.kind and thing.at
        },
        "groups": [label for kind in symbols.of_sort("kind") if (label := layers[kind.name]["label"])],
        "appendices": lowering.appendices,
        "whens": [[*when, "me" in whole.reads[when[1]]] for when in lowering.whens],
        "watched": sorted(set().union(*(whole.reads[name] for name in watchers))),
        "handlers": lowering.handlers,
    }


def _words(symbol: Symbol) -> list[list[str]]:
    assert symbol.declaration
    return [
        [word.value, label.value if label else _spelling(line, word).replace("_", " ")]
        for line, word, label in symbol.declaration.words
    ]


def _spelling(line: Line, name: Expr) -> str:
    return line.text[name.start : name.end]

"""Filling the namespace from the first lines of declarations, before any code is checked."""

from __future__ import annotations

from ...books.sources import kits
from ...diagnostics import check_messages as messages
from ...runtime import limits
from ...runtime.machine.reading import TEXT_FIELDS
from ...runtime.values import ITEM
from ..syntax import tree
from ..syntax.report import words_in, words_of
from .kit_names import gives_way
from .symbols import BUILT_IN_NAMES, Origin, Parameter, Symbol, Symbols
from .types import ANY, Type


def add(symbols: Symbols, sort: str, origin: Origin, line: tree.Line, at: tree.Name) -> Symbol | None:
    """Declare a name, unless it is taken."""
    if not _is_free(symbols, sort, origin, line, at):
        return None
    symbols.refer(at.name, origin.report.file, line, at, defines=True)
    symbol = symbols.names[at.name] = Symbol(at.name, sort, origin, line, at)
    return symbol


def _is_free(symbols: Symbols, sort: str, origin: Origin, line: tree.Line, at: tree.Name) -> bool:
    name = at.name
    hides_function = sort in ("rule", "table") and (name in tree.FUNCTIONS or name == "d")
    if name in BUILT_IN_NAMES or hides_function or (name, sort) == ("item", "kind"):
        message = messages.declares_built_in(name)
    else:
        families = symbols.words.get(name, []) if sort != "word" else []
        other = symbols.names.get(families[0] if families else name)
        if other is None:
            return True
        noun = str(Type("word", other.name)) if families else other.noun
        place = (other.origin.report.file, other.line.number) if other.at else None
        replaceable = sort if _is_from_kit(other, sort) else None
        message = messages.declared_twice(name, noun, place, replaceable)
    origin.report.add(message, line, at)
    symbols.in_doubt.add(name)
    return False


def _is_from_kit(symbol: Symbol, sort: str) -> bool:
    return symbol.declaration is not None and symbol.origin.is_kit and symbol.sort == sort


def declare(symbols: Symbols, node: tree.Declaration, origin: Origin) -> None:
    if node.broken or isinstance(node, tree.BrokenDeclaration):
        _declare_broken(symbols, node, origin)
        return
    if isinstance(node, tree.Use | tree.Handler | tree.When):
        return
    name = node.name.name
    written = node.parameters if isinstance(node, tree.Rule | tree.Table | tree.Event) else ()
    if node.replaces:
        _replace(symbols, node, node.name, len(written), origin)
    if name in symbols.names and symbols.names[name].sort == "broken":
        del symbols.names[name]
    if symbol := add(symbols, node.keyword, origin, node.line, node.name):
        symbol.declaration = node
        symbol.parameters = tuple(
            Parameter(each.name.name, optional=each.default is not None) for each in written
        )
        if isinstance(node, tree.Words):
            _declare_words(symbols, node, origin)


def _declare_broken(symbols: Symbols, node: tree.Declaration, origin: Origin) -> None:
    if node.keyword in ("words", "kind"):
        symbols.in_doubt |= words_in(node.line)
    if not words_of(node.line.text).isdisjoint(["use", *kits()]):
        symbols.incomplete = True
    at = None if isinstance(node, tree.When) else node.name
    if at and at.name not in symbols.names:
        symbols.names[at.name] = Symbol(at.name, "broken", origin, node.line, at)


def _replace(symbols: Symbols, node: tree.Declaration, at: tree.Name, arity: int, origin: Origin) -> None:
    old = symbols.names.get(at.name)
    if old and _is_from_kit(old, node.keyword):
        if arity != len(old.parameters):
            origin.report.add(messages.replacement_parameters(old.name, len(old.parameters)), node.line, at)
        del symbols.names[at.name]
    elif not old and not symbols.incomplete:
        origin.report.add(messages.nothing_to_replace(node.keyword, at.name), node.line, at)


def _declare_words(symbols: Symbols, node: tree.Words, origin: Origin) -> None:
    family = node.name.name
    symbols.families[family] = []
    for word in node.words:
        name = word.name.name
        if family in symbols.words.get(name, ()):
            origin.report.add(messages.word_twice(name), word.line, word.name)
        elif _is_free(symbols, "word", origin, word.line, word.name):
            symbols.families[family].append(name)
            symbols.words.setdefault(name, []).append(family)
            symbols.refer(f"{family}.{name}", origin.report.file, word.line, word.name, defines=True)


def link_kinds(symbols: Symbols) -> None:
    """Give each thing its kind, each kind its parent, and each field the kind that brings it in."""
    for symbol in symbols.of_sort("kind", "thing"):
        if _is_achievement(symbols, symbol):
            symbol.sort = "achievement"
        elif at := _written_kind(symbol):
            _link(symbols, symbol, at)
    for symbol in symbols.of_sort("kind", "thing"):
        if any(layer.sort == "broken" for layer in symbol.lineage()):
            _mark_broken(symbols, symbol)
    for symbol in symbols.of_sort("kind", "thing", "achievement"):
        if (
            symbol.says_unique
            and not symbol.descends(ITEM)
            and symbols.in_doubt.isdisjoint(words_in(symbol.line))
        ):
            symbol.origin.report.add(messages.unique_needs_item(symbol.name), symbol.line, symbol.at)
    for kind in symbols.kinds_parents_first():
        for name in (field.name.name for field in kind.fields):
            definer = kind.definer(name)
            if name not in TEXT_FIELDS and (
                definer is None or gives_way(definer.origin.kit, f"{definer.name}.{name}")
            ):
                kind.field_types[name] = ANY
                symbols.definers.setdefault(name, []).append(kind)


def _is_achievement(symbols: Symbols, symbol: Symbol) -> bool:
    """The word gives way to a book's own kind of that name, though not in a kit."""
    if not isinstance(symbol.declaration, tree.Thing) or symbol.declaration.kind.name != "achievement":
        return False
    kind = symbols.names.get("achievement")
    return kind is None or kind.sort not in ("kind", "broken") or symbol.origin.is_kit


def _written_kind(symbol: Symbol) -> tree.Name | None:
    match symbol.declaration:
        case tree.Thing(kind=name) | tree.Kind(parent=name):
            return name
    return None


def _link(symbols: Symbols, symbol: Symbol, at: tree.Name) -> None:
    report = symbol.origin.report
    kind = symbols.names.get(ITEM if at.name == "item" else at.name)
    if kind is None or kind.sort not in ("kind", "broken"):
        kinds = [name.lower() for name in symbols.names_of_sort("kind")]
        meant = symbols.suggest(at.name, [*kinds, "page", "stat", "var", "achievement"])
        if at.name not in symbols.in_doubt and not symbols.incomplete:
            message = messages.with_suggestion(messages.unknown_kind(at.name), meant)
            report.add(symbols.suggest_kits(at.name, message), symbol.line, at)
        if meant:
            symbols.in_doubt.add(meant)
        _mark_broken(symbols, symbol)
    elif kind.descends(symbol.name):
        report.add(messages.kind_of_itself(symbol.name), symbol.line, at)
    elif symbol.sort == "kind" and _is_too_deep(symbols, symbol):
        report.add(messages.KINDS_TOO_DEEP, symbol.line, at)
    else:
        symbol.kind = kind
        symbols.refer(kind.name, report.file, symbol.line, at)


def _is_too_deep(symbols: Symbols, kind: Symbol) -> bool:
    layer: Symbol | None = kind
    for _ in range(limits.KIND_DEPTH + 1):  # by name, as the parents may not be linked yet
        parent = _written_kind(layer) if layer else None
        if parent is None or parent.name == kind.name:
            return False
        layer = symbols.names.get(parent.name)
    return True


def _mark_broken(symbols: Symbols, symbol: Symbol) -> None:
    symbols.in_doubt |= words_in(symbol.line)
    symbol.sort = "broken"

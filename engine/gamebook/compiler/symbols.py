"""The book's one namespace."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from typing import NamedTuple

from ..books.sources import KITS, kits, read_text
from ..runtime import limits
from ..runtime.machine.reading import TEXT_FIELDS
from ..runtime.values import ITEM
from ..text import closest, fold
from .declarations import Declaration
from .legacy import Data
from .old_syntax import FUNCTIONS, Expr, Head, Line
from .report import Report
from .results import UNBOUNDED
from .types import ANY, PAGE, TEXT, Type, join

BUILT_IN_VALUES = ("here", "turn", "me", "players", "pack", "faces")
_TAKEN = frozenset([*BUILT_IN_VALUES, "self", "passed"])
_NOUNS = {"words": "list of words", "var": "variable"}


class Parameter(NamedTuple):
    name: str
    type: Type = ANY
    optional: bool = False
    default: Data = None


class Reference(NamedTuple):
    """One place where a name is written."""

    key: str  # a global's name, ".field", "list.word", or "routine/slot" for a local
    file: str
    line: int
    column: int
    length: int
    defines: bool


class Symbol:
    __slots__ = (
        *("at", "declaration", "fields", "finishes", "kind", "line", "name", "parameters", "report"),
        *("results", "sort", "type", "unsure", "valued"),
    )

    def __init__(self, name: str, sort: str, report: Report, line: Line, at: Expr | None) -> None:
        self.name = name
        self.sort = sort  # a declaration's keyword; "thing"; or "broken", if it could not be read
        self.report, self.line, self.at = report, line, at
        self.declaration: Declaration | None = None
        self.type = ANY  # of a variable, or of what a rule returns
        self.results = UNBOUNDED
        self.parameters: tuple[Parameter, ...] = ()
        self.finishes = True  # a call of it can come back
        self.valued = True  # a call of it can give a value
        self.unsure = False  # it has a broken line, so `finishes` is a guess
        self.kind: Symbol | None = None  # of a thing; the parent of a kind
        self.fields: dict[str, Type] | None = None  # those that a kind brings in

    @property
    def head(self) -> Head:
        return self.declaration.head if self.declaration else Head(self.sort)

    @property
    def noun(self) -> str:
        noun = "item" if self.sort == "thing" and self.descends(ITEM) else _NOUNS.get(self.sort, self.sort)
        return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"

    @property
    def each_player(self) -> bool:
        return any(layer.head.each_player for layer in self.lineage())

    def lineage(self) -> Iterator[Symbol]:
        """Itself, then each kind that it belongs to."""
        layer: Symbol | None = self
        while layer:
            yield layer
            layer = layer.kind

    def descends(self, kind: str) -> bool:
        return any(layer.name == kind for layer in self.lineage())


class Symbols:
    def __init__(self, indexed: bool) -> None:
        self.names: dict[str, Symbol] = {}
        self.words: dict[str, list[str]] = {}  # the lists that have each word
        self.families: dict[str, list[str]] = {}  # the words of each list
        self.definers: dict[str, list[Symbol]] = {}  # the kinds that bring in each field
        self.pardoned: set[str] = set()  # names that a broken declaration may have declared
        self.missing: set[str] = set()  # reported as undeclared already
        self.incomplete = False  # a whole file or kit is missing, so any name may be sound
        self.index: list[Reference] | None = [] if indexed else None
        self._suggestions = 0
        nowhere = Report("", []), Line(0, 0, ""), None
        self.names[ITEM] = Symbol(ITEM, "kind", *nowhere)
        self.names[ITEM].fields = {}
        for name, parameters in (("turn_start", ()), ("turn_end", (Parameter("next_page", PAGE),))):
            self.names[name] = Symbol(name, "event", *nowhere)
            self.names[name].parameters = parameters

    def refer(self, key: str, report: Report, line: Line, at: Expr, defines: bool = False) -> None:
        if self.index is not None:
            self.index.append(Reference(key, report.file, *line.place(at.start, at.end), defines))

    def of_sort(self, *sorts: str) -> list[Symbol]:
        return [symbol for symbol in self.names.values() if symbol.sort in sorts]

    def find(self, name: str) -> Symbol | None:
        return self.names.get(name) or (self.names[ITEM] if name == "item" else None)

    def is_page(self, name: str) -> bool:
        return name in self.names and self.names[name].sort == "page"

    def suggest(self, name: str, candidates: Iterable[str]) -> str | None:
        self._suggestions += 1
        return closest(name, candidates) if self._suggestions <= 100 else None  # searching is slow

    def kit_hint(self, name: str) -> str | None:
        """If a kit declares a missing name, say so, and excuse the kit's other names."""
        if self._suggestions > 100:
            return None
        having = {
            kit: names
            for kit, names in _kit_names().items()
            if name in names and names.isdisjoint(self.names)
        }
        for kit, names in having.items():
            self.pardoned |= names | _kit_fields(kit)
        return (
            f"a kit has it: put {' or '.join(f'`use {kit}`' for kit in having)} at the top"
            if having
            else None
        )

    def is_free(self, name: str, sort: str, report: Report, line: Line, at: Expr) -> bool:
        """Check that a name may be declared."""
        if (
            name in _TAKEN
            or (name, sort) == ("item", "kind")
            or (sort in ("rule", "table") and (name in FUNCTIONS or name == "d"))
        ):
            message = f'"{name}" is built in, so it cannot name anything else'
            report.add("reserved-name", line, at, message, f'choose another, such as "the_{name}"')
            self.pardoned.add(name)
            return False
        families = self.words.get(name, []) if sort != "word" else []
        other = self.names.get(families[0] if families else name)
        if other is None:
            return True
        what = f'a word of "{other.name}"' if families else other.noun
        where = f"at {other.report.file}:{other.line.number}" if other.at else "in the language itself"
        hint = "give one of them another name"
        if other.declaration and other.declaration.kit and other.sort == sort:
            hint = f'to use yours instead of the kit\'s, write "replace {sort} {name}"'
        report.add("duplicate-name", line, at, f'"{name}" is already {what}, {where}', hint)
        self.pardoned.add(name)
        return False

    def add(self, name: str, sort: str, report: Report, line: Line, at: Expr) -> Symbol | None:
        if not self.is_free(name, sort, report, line, at):
            return None
        self.refer(name, report, line, at, defines=True)
        symbol = self.names[name] = Symbol(name, sort, report, line, at)
        return symbol

    def declare(self, found: Declaration) -> None:
        at, keyword = found.head.name, found.head.keyword
        if found.broken:
            self.pardoned.update(words_in(found.line) if keyword in ("words", "kind") else ())
            self.incomplete = self.incomplete or not words_of(found.line.text).isdisjoint(["use", *kits()])
            if at and found.name not in self.names:
                self.names[found.name] = Symbol(found.name, "broken", found.report, found.line, at)
            return
        if not at or keyword in ("use", "on"):
            return
        if found.replaces:
            self._replace(found, at)
        old = self.names.get(found.name)
        if old and old.sort == "broken":
            del self.names[found.name]
        symbol = self.add(found.name, keyword, found.report, found.line, at)
        if symbol is None:
            return
        symbol.declaration = found
        symbol.parameters = tuple(
            Parameter(name.value, optional=default is not None)
            for name, default in found.head.parameters or ()
        )
        if keyword == "words":
            self._declare_words(found)

    def _replace(self, found: Declaration, at: Expr) -> None:
        old = self.names.get(found.name)
        if old and old.declaration and old.declaration.kit and old.sort == found.head.keyword:
            wanted = len(old.parameters)
            if len(found.head.parameters or ()) != wanted:
                message = f'the kit\'s "{old.name}" has {wanted} parameter{"s" * (wanted != 1)}'
                found.report.add("arguments", found.line, at, message, "give yours the same")
            del self.names[found.name]
        elif not old and not self.incomplete:
            message = f'no kit in use has a {found.head.keyword} called "{found.name}"'
            found.report.add("unknown-name", found.line, at, message, 'check the name, or remove "replace"')

    def _declare_words(self, found: Declaration) -> None:
        family = self.families[found.name] = []
        for line, word, _ in found.words:
            if found.name in self.words.get(word.value, ()):
                message = f'"{word.value}" is in this list twice'
                found.report.add("duplicate-name", line, word, message, "remove one")
            elif self.is_free(word.value, "word", found.report, line, word):
                family.append(word.value)
                self.words.setdefault(word.value, []).append(found.name)
                self.refer(f"{found.name}.{word.value}", found.report, line, word, defines=True)

    def link_kinds(self) -> None:
        """Give each thing its kind, each kind its parent, and each field the kind that brings it in."""
        for symbol in self.of_sort("kind", "thing"):
            if symbol.head.kind:
                self._link(symbol, symbol.head.kind)
        kinds = self.of_sort("kind")
        for kind in kinds:
            kind.fields = {}
        for symbol in self.of_sort("kind", "thing"):
            if any(layer.sort == "broken" for layer in symbol.lineage()):
                self._break(symbol)
        for kind in sorted(self.of_sort("kind"), key=lambda kind: len(list(kind.lineage()))):
            for field in kind.declaration.fields if kind.declaration else ():
                name = field.name.value
                if name not in TEXT_FIELDS and self.definer(kind, name) is None and kind.fields is not None:
                    kind.fields[name] = ANY
                    self.definers.setdefault(name, []).append(kind)

    def _link(self, symbol: Symbol, at: Expr) -> None:
        kind = self.names.get(ITEM if at.value == "item" else at.value)
        if kind is None or kind.sort not in ("kind", "broken"):
            meant = self.suggest(
                at.value, [*(kind.name.lower() for kind in self.of_sort("kind")), "page", "stat", "var"]
            )
            hint = (
                f'did you mean "{meant}"?' if meant else f'declare it with "kind {at.value}", or use "item"'
            )
            if at.value not in self.pardoned and not self.incomplete:
                hint = self.kit_hint(at.value) or hint
                symbol.report.add(
                    "unknown-name", symbol.line, at, f'there is no kind called "{at.value}"', hint
                )
            self.pardoned.add(meant or "")
            self._break(symbol)
        elif kind.descends(symbol.name):
            message = f'"{symbol.name}" would be a kind of itself'
            symbol.report.add("circular", symbol.line, at, message, 'remove one "is"')
        elif symbol.sort == "kind" and self._too_deep(symbol):
            message = f"kinds are nested more than {limits.KIND_DEPTH} deep"
            symbol.report.add("limit", symbol.line, at, message, "flatten them")
        else:
            symbol.kind = kind
            self.refer(kind.name, symbol.report, symbol.line, at)

    def _too_deep(self, symbol: Symbol) -> bool:
        name: str | None = symbol.name
        for _ in range(limits.KIND_DEPTH + 1):  # by name, as the parents may not be linked yet
            found = self.names.get(name or "")
            name = found.head.kind.value if found and found.head.kind else None
            if name in (None, symbol.name):
                return False
        return True

    def _break(self, symbol: Symbol) -> None:
        if symbol.declaration:
            self.pardoned.update(words_in(symbol.declaration.line))
        symbol.sort = "broken"

    @staticmethod
    def definer(symbol: Symbol, field: str) -> Symbol | None:
        return next((layer for layer in symbol.lineage() if layer.fields and field in layer.fields), None)

    def field_type(self, kind: str | None, field: str) -> Type | None:
        """The type of a field on some thing of a kind, or of any kind; None if none can have it."""
        if field in TEXT_FIELDS:
            return TEXT
        owner = self.names.get(kind or "")
        definers = [
            definer
            for definer in self.definers.get(field, ())
            if owner is None or owner.descends(definer.name) or definer.descends(owner.name)
        ]
        return reduce(join, [(kind.fields or {})[field] for kind in definers]) if definers else None

    def field_names(self, kind: str | None) -> list[str]:
        return [field for field in (*self.definers, *TEXT_FIELDS) if self.field_type(kind, field)]

    def things_of(self, kind: str) -> list[str]:
        return [thing.name for thing in self.of_sort("thing") if thing.descends(kind)]

    def interface(self) -> str:
        """All that compiling a page can depend on, other than which pages there are."""
        entries: list[object] = [self.families]
        for s in self.names.values():
            if s.sort != "page":
                fields = s.declaration.fields if s.declaration else []
                shapes = [
                    (field.name.value, field.live, field.value and field.value.busy) for field in fields
                ]
                traits = s.finishes, s.valued, s.head.derived, s.head.each_player, s.kind and s.kind.name
                results = s.results[:2], sorted(s.results.exactly or ())
                entries.append((s.name, s.sort, s.type, results, s.parameters, s.fields, shapes, traits))
        return repr(entries)


@cache
def _kit_text(kit: str) -> str:
    return read_text(os.path.join(KITS, f"{kit}.book"), limits.BOOK_BYTES)


def _kit_names() -> dict[str, set[str]]:
    """Only a kit's rules, kinds and things: a book may well have a stat of the same name."""
    return {kit: set(re.findall(r"(?m)^(?:rule|kind|item|table) (\w+)", _kit_text(kit))) for kit in kits()}


def _kit_fields(kit: str) -> set[str]:
    return set(re.findall(r"(?m)^(?:stat |var |    )(\w+)(?: \".*\")? (?:=|is) ", _kit_text(kit)))


def words_of(text: str) -> set[str]:
    """Everything in some text that could be a name."""
    return {fold(word) for word in re.split(r"[\0-/:-@\[-^`{-\x7f“”]+", text) if word}


def words_in(line: Line) -> set[str]:
    return words_of(" ".join(each.text for each in line.family()))

"""The checks that need every routine: effects through calls, cycles, and what is never used."""

from __future__ import annotations

import posixpath
from collections.abc import Iterable

from ..books.sources import Book
from ..diagnostics.diagnostic import Diagnostic
from .effects import complaint, forbids, spread, worst
from .routines import Lowering
from .symbols import Symbol

PICTURE_TYPES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".svg")


class WholeBook:
    def __init__(self, lowering: Lowering, found: list[Diagnostic]) -> None:
        self.symbols, self.facts, self.found = lowering.symbols, lowering.facts, found
        names = self.symbols.names
        callable_ = {n: f for n, f in self.facts.items() if n not in names or names[n].sort != "page"}
        self.calls = {name: facts.calls for name, facts in callable_.items()} | lowering.groups
        self.effects = spread(self.calls, {n: f.effects for n, f in callable_.items()}, _passing_effects)
        self.reads = spread(self.calls, {n: f.reads for n, f in callable_.items()}, lambda _, reads: reads)

    def _add(self, file: str, place: Iterable[int], code: str, message: str, hint: str) -> None:
        line, column, length = place
        self.found.append(Diagnostic(file, line, column, length, code, message, hint))

    def _blame(self, symbol: Symbol, code: str, message: str, hint: str) -> None:
        if symbol.at:
            self._add(
                symbol.report.file, symbol.line.place(symbol.at.start, symbol.at.end), code, message, hint
            )

    def check_demands(self, names: Iterable[str]) -> None:
        for facts in map(self.facts.__getitem__, names):
            for callee, places, *where in facts.demands:
                effects = _passing_effects(callee, self.effects.get(callee, set()))
                for place in places:
                    if refused := effects & forbids(place):
                        self._add(facts.file, where, *complaint(place, worst(refused), callee))
                        break

    def check_variables(self) -> None:
        variables = self.symbols.of_sort("stat", "var")
        waiting = {symbol.name for symbol in variables if not symbol.head.derived}
        blamed: set[str] = set()
        for symbol in variables:
            if symbol.head.derived:
                if symbol.name not in blamed and (cycle := self._cycle(symbol.name)):
                    blamed |= cycle
                    self._blame(
                        symbol, "circular", f'"{symbol.name}" is worked out from itself', "break the circle"
                    )
            elif early := sorted(self.reads.get(symbol.name, set()) & waiting):
                message = f'the first value of "{symbol.name}" uses "{early[0]}", which has none yet'
                self._blame(symbol, "circular", message, f'declare "{early[0]}" above it')
            waiting.discard(symbol.name)

    def _cycle(self, start: str) -> set[str] | None:
        """Follow derived stats alone: through a rule, a condition may well end the recursion."""
        seen: set[str] = set()
        pending = [start]
        while pending and len(seen) < 500:
            for name in self.calls.get(pending.pop(), set()) - seen:
                if name in self.symbols.names and self.symbols.names[name].head.derived:
                    seen.add(name)
                    pending.append(name)
        return seen if start in seen else None

    def check_pictures(self, book: Book | None) -> list[str]:
        paths = set()
        for facts in self.facts.values():
            for path, *where in facts.pictures:
                paths.add(path)
                if not path.lower().endswith(PICTURE_TYPES):
                    hint = f"use one of {', '.join(PICTURE_TYPES)}"
                    self._add(
                        facts.file,
                        where,
                        "picture",
                        f'"{path}" is not a kind of picture that readers show',
                        hint,
                    )
                elif (
                    path != posixpath.normpath(path)
                    or path.startswith(("/", "../"))
                    or not (book and book.inside(path))
                ):
                    hint = "give its path from the book's folder, as in pictures/tower.png"
                    self._add(
                        facts.file, where, "picture", f'there is no picture "{path}" in this book', hint
                    )
        return sorted(paths)

    def check_use(self, start: str | None) -> None:
        symbols = self.symbols.names
        edges: dict[str, set[str]] = {}
        mentioned: set[str] = set(self.symbols.pardoned)
        given: set[str] = set(self.symbols.pardoned)
        for facts in self.facts.values():
            edges.setdefault(facts.owner, set()).update(facts.uses)
            given.update(facts.uses)
            mentioned.update(name for name in facts.uses | facts.mentions if name != facts.owner)
        for symbol in self.symbols.of_sort("thing", "kind"):
            for kind in list(symbol.lineage())[1:]:
                edges.setdefault(symbol.name, set()).add(kind.name)
                mentioned.add(kind.name)
                if symbol.sort == "thing":
                    edges.setdefault(f"*{kind.name}", set()).add(symbol.name)
                    if f"*{kind.name}" in given or (kind.head.each_player and kind.head.label):
                        given.add(symbol.name)
                        mentioned.add(symbol.name)
        reached = _reached(edges, {"", start or "", *self.symbols.pardoned})
        for symbol in symbols.values():
            if symbol.sort == "page" and symbol.name not in reached and start:
                self._blame(
                    symbol,
                    "unreachable-page",
                    f'nothing leads to the page "{symbol.name}"',
                    "jump to it from another page, or remove it",
                )
            elif symbol.name not in mentioned and _should_be_used(symbol):
                self._blame(
                    symbol,
                    "unused",
                    f'"{symbol.name}" is {symbol.noun} that is never used',
                    "use it, or remove it",
                )
        for facts in self.facts.values():
            for item, *where in facts.asks:
                declaration = symbols[item].declaration
                if item not in given and not (declaration and declaration.kit):
                    given.add(item)
                    self._add(
                        facts.file,
                        where,
                        "never-given",
                        f'"{item}" is asked for, but never given',
                        f"give it somewhere: ~ gain {item}",
                    )


def _passing_effects(callee: str, effects: set[str]) -> set[str]:
    """Reading a field never rolls it; and a handler that jumps for a guest only moves that guest."""
    return set() if callee[0] == "." else effects - {"leave"} if callee[0] == "!" else effects


def _should_be_used(symbol: Symbol) -> bool:
    if symbol.declaration is None or symbol.declaration.kit or symbol.declaration.replaces:
        return False
    on_sheet = symbol.sort in ("stat", "var") and symbol.head.label is not None
    return not on_sheet and symbol.sort not in ("appendix", "broken", "page")


def _reached(edges: dict[str, set[str]], roots: set[str]) -> set[str]:
    reached, pending = set(roots), list(roots)
    while pending:
        for name in edges.get(pending.pop(), ()):
            if name not in reached:
                reached.add(name)
                pending.append(name)
    return reached

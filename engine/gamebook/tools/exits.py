"""Where each routine can send the player, following pages through variables, fields and rules.

The analysis ignores the order of commands, so it may find a way that play never takes; it never misses one.
"""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple, TypeAlias

from ..runtime.program.program import Program
from ..runtime.values import Data

HERE = "@here"
Source: TypeAlias = str | tuple[str, int]  # a page, or a routine's parameter
_TESTS = frozenset(["==", "!=", "is", "in", "has", "not", "and", "or", "text", "vary", "<", "<=", ">", ">="])


class End(NamedTuple):
    outcome: str
    title: str


class Exit(NamedTuple):
    target: Source | End
    line: int  # in the routine itself: of the jump, or of the call that leads to it
    via: str | None = None


class Exits:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.routines = {
            name: program.data(name) for name in program.encoded if name not in program.interjections
        }
        self.holds: dict[object, set[Source]] = defaultdict(set)
        self.found: dict[str, set[Exit]] = defaultdict(set)
        self.handlers: dict[str, set[str]] = defaultdict(set)
        for handlers in (program.handlers, *(thing.handlers for thing in program.things.values())):
            for event, names in handlers.items():
                self.handlers[event].update(names)
        for thing in program.things.values():
            for name, field in thing.fields.items():
                self.holds["." + name] |= self._pages("", field.constant)
        for name, data in self.routines.items():
            for slot in range(data["arity"]):
                self.holds[name, slot].add((name, slot))
        size = -1
        while size != (size := sum(map(len, self.holds.values())) + sum(map(len, self.found.values()))):
            for name, data in self.routines.items():
                for instruction, line in zip(data["code"], data["lines"], strict=True):
                    self._follow(name, instruction, line)
            for thing in program.things.values():
                for name, field in thing.fields.items():
                    self.holds["." + name] |= self._settled(self.holds["return", field.routine])

    def of(self, routine: str) -> set[Exit]:
        """Return a routine's exits, with its parameters standing for all that is ever passed to them."""
        return {
            found._replace(target=target)
            for found in self.found[routine]
            for target in ([found.target] if isinstance(found.target, End) else self._settled({found.target}))
        }

    def _settled(self, sources: set[Source]) -> set[Source]:
        return {page for s in sources for page in ([s] if isinstance(s, str) else self.holds["passed", s])}

    def _pages(self, routine: str, data: Data) -> set[Source]:
        if type(data) is not list or data[0] in _TESTS:
            return set()
        match data:
            case ["page", name]:
                return {name}
            case ["local", slot]:
                return set(self.holds[routine, slot])
            case ["stat" | "var" | "initial", name]:
                return set(self.holds[name])
            case ["fn", "here"] | ["field", _, "here"]:
                return {HERE}
            case ["field", _, name]:
                return self.holds["." + name] | self.holds[name] | self.holds["return", name]
            case ["each", slot, source, _, element, _]:
                self.holds[routine, slot] |= self._pages(routine, source)
                return self._pages(routine, element)
            case ["pure", callee, *arguments]:
                return self._passed(
                    self.holds["return", callee], callee, self._pass(routine, callee, arguments)
                )
        return {page for part in data[1:] for page in self._pages(routine, part)}

    def _pass(self, routine: str, callee: str, arguments: list[Data]) -> list[set[Source]]:
        given = [self._pages(routine, argument) for argument in arguments]
        for slot, pages in enumerate(given):
            self.holds["passed", (callee, slot)] |= self._settled(pages)
        return given

    def _passed(self, sources: set[Source], callee: str, given: list[set[Source]]) -> set[Source]:
        """Put one call's arguments in place of the callee's parameters."""
        found: set[Source] = set()
        for source in sources:
            is_parameter = isinstance(source, tuple) and source[0] == callee and source[1] < len(given)
            found |= given[int(source[1])] if is_parameter else {source}
        return found

    def _store(self, place: str, routine: str, data: Data) -> None:
        pages = self._settled(self._pages(routine, data))
        if HERE in pages:  # remembered, to come back to from elsewhere
            pages = pages - {HERE} | (
                {routine} if routine in self.program.titles else set(self.program.titles)
            )
        self.holds[place] |= pages

    def _follow(self, routine: str, instruction: Data, line: int) -> None:
        match instruction:
            case ["let" | "set_local", slot, data]:
                self.holds[routine, slot] |= self._pages(routine, data)
            case ["set" | "first_value", name, data]:
                self._store(name, routine, data)
            case ["jump" | "end_turn", data] | ["set_field", _, "here", data]:
                self.found[routine] |= {Exit(page, line) for page in self._pages(routine, data)}
            case ["set_field", _, name, data]:
                self._store("." + name, routine, data)
            case ["return", data] | ["field_value", _, data]:
                self.holds["return", routine] |= self._pages(routine, data)
            case ["end", outcome, title]:
                parts = [title] if type(title) is str else title[1:]
                self.found[routine].add(
                    Exit(End(outcome, "".join(p if type(p) is str else "…" for p in parts)), line)
                )
            case ["menu", options, _]:
                for option in (option for option in options if "for" in option):
                    self.holds[routine, option["slot"]] |= self._pages(routine, option["for"])
            case ["call", slot, callee, _, _, _, *arguments]:
                given = self._call(routine, callee, callee, arguments, line)
                self.holds[routine, slot] |= self._passed(self.holds["return", callee], callee, given)
            case ["fire", event, *arguments]:
                for handler in self.handlers[event]:
                    self._call(routine, handler, event, [None, *arguments], line)

    def _call(
        self, routine: str, callee: str, via: str, arguments: list[Data], line: int
    ) -> list[set[Source]]:
        given = self._pass(routine, callee, arguments)
        for target in {found.target for found in self.found[callee]}:
            targets = [target] if isinstance(target, End) else self._passed({target}, callee, given)
            self.found[routine] |= {Exit(each, line, via) for each in targets}
        return given

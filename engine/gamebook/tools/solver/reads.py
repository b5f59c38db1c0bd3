"""What an expression reads, as names of parts of the state.

The parts are `$stat`, `^stat` (its first value), `.field`, `+item` (how many are held), `@page` (visits),
`turn` and `faces`. `=routine` is a routine's result, and `routine/3` a local.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ...runtime.program.liveness import evaluated, nodes
from ...runtime.program.program import Program
from ...runtime.values import ITEM, Data


class Reads:
    def __init__(self, program: Program, routines: Iterable[Data]) -> None:
        self.program = program
        self.items = [f"+{name}" for name, thing in program.things.items() if ITEM in thing.kind.lineage]
        self.pages = [f"@{name}" for name in program.titles]
        self.fields: dict[str, set[str]] = {}  # the routines behind each
        self.handlers = {event: set(names) for event, names in program.handlers.items()}
        for thing in program.things.values():
            for name, field in thing.fields.items():
                self.fields.setdefault(name, set()).update([field.routine] if field.routine else [])
            for event, names in thing.handlers.items():
                self.handlers.setdefault(event, set()).update(names)
        found = [node for data in routines for i in data["code"] for node in nodes(evaluated(i, quiet=True))]
        implied = sum(node[0] == "has" and node[1] == ["fn", "me"] for node in found)
        self.names_players = sum(node in (["fn", "me"], ["fn", "players"]) for node in found) > implied

    def assigned(self, field: str) -> set[str]:
        """Return what assigning a field may change. In most books, a dot never follows a player."""
        return {f".{field}", f"${field}"} if self.names_players else {f".{field}"}

    def held(self, pattern: Data) -> list[str]:
        """Return the items that a pattern may match."""
        match pattern:
            case ["thing", name]:
                return [f"+{name}"]
            case ["kind" | "things", name]:
                return [f"+{thing.name}" for thing in self.program.kinds[name].things]
            case ["list", *elements]:
                return [item for element in elements for item in self.held(element)]
        return self.items

    def of(self, routine: str, expressions: list[Data]) -> Iterator[str]:
        for node in nodes(expressions):
            match node:
                case ["local", slot]:
                    yield f"{routine}/{slot}"
                case ["stat" | "var", name]:
                    yield f"${name}"
                case ["initial", name]:
                    yield f"^{name}"
                case ["pure", callee, *_]:
                    yield f"={callee}"
                case ["field", _, name]:
                    yield from self._field(name)
                case ["has", _, pattern] | ["fn", "count", *_, pattern]:
                    yield from self.held(pattern)
                case ["fn", "pack"]:
                    yield from self.items
                case ["fn", "visits", page]:
                    yield from [f"@{page[1]}"] if type(page) is list and page[0] == "page" else self.pages
                case ["fn", "turn" | "faces" as name]:
                    yield name
                case ["fn", "listing" | "capital", *_] | ["text", _, *_]:
                    for name in ("label", "plural", "article"):
                        yield from self._field(name)

    def _field(self, name: str) -> Iterator[str]:
        yield f".{name}"
        yield from (f"={routine}" for routine in self.fields.get(name, ()))
        if self.names_players and (variable := self.program.variables.get(name)):
            yield f"={name}" if variable.derived else f"${name}"
        if name == "pack":
            yield from self.items

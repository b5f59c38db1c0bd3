"""Which locals can still matter at each instruction."""

from __future__ import annotations

from collections.abc import Iterator
from weakref import WeakKeyDictionary

from ..values import Data
from .program import Routine

_DEFINING = frozenset(["let", "set_local", "roll", "pick", "tried", "call", "new", "ask"])
_FINAL = frozenset(
    ["return", "jump", "end_turn", "pass_turn", "end", "start_turn", "first_value", "field_value"]
)
_known: WeakKeyDictionary[Routine, dict[bool, list[tuple[int, ...]]]] = WeakKeyDictionary()


def successors(code: list[Data]) -> list[list[int]]:
    found: list[list[int]] = []
    block_ends: list[int] = []
    for pc, instruction in enumerate(code):
        match instruction:
            case ["goto", target, _]:
                following = [target]
            case ["unless", _, target]:
                following = [pc + 1, target]
            case ["switch", _, spans, keys, otherwise]:
                following = [row[0] for row in spans + keys] + ([] if otherwise is None else [otherwise])
            case ["menu", options, skip]:
                following = [*(option["entry"] for option in options), skip]
            case _:
                following = [] if instruction[0] in _FINAL else [pc + 1]
        block_ends = [end for end in block_ends if end > pc]
        found.append(following + block_ends)  # a guest who is put out leaves an `as` block from anywhere
        if instruction[0] == "as":
            block_ends.append(instruction[2])
    return found


def evaluated(instruction: Data, quiet: bool) -> list[Data]:
    """Return the expressions that an instruction works out. A quiet machine skips all wording."""
    name = instruction[0]
    if name == "menu":
        parts = [option[key] for option in instruction[1] for key in ("for", "if", "needs") if key in option]
        return parts + [text for option in instruction[1] if not quiet for _, text in option["label"]]
    if name in ("say", "total"):
        return [] if quiet else [text for _, text in instruction[2]] if name == "say" else [instruction[1]]
    if name == "switch":
        return [instruction[1]]
    if name == "field_value":
        return [["local", 0], instruction[2]]
    label = {"roll": 3, "call": 4}.get(name) if quiet else None
    return [part for at, part in enumerate(instruction) if type(part) is list and at != label]


def nodes(expressions: list[Data]) -> Iterator[Data]:
    pending = list(expressions)
    while pending:
        node = pending.pop()
        if type(node) is list:
            yield node
            pending += node[1:]


def slots_read(instruction: Data, quiet: bool) -> set[int]:
    parts = list(nodes(evaluated(instruction, quiet)))
    return {node[1] for node in parts if node[0] == "local"} - {
        node[1] for node in parts if node[0] == "each"
    }


def slots_written(instruction: Data) -> set[int]:
    if instruction[0] == "menu":
        return {option["slot"] for option in instruction[1] if "slot" in option}
    return {instruction[1]} if instruction[0] in _DEFINING and instruction[1] is not None else set()


def live(routine: Routine, quiet: bool) -> list[tuple[int, ...]]:
    """Return, for each position, the slots that may be read before they are written."""
    known = _known.setdefault(routine, {})
    if quiet not in known:
        code = routine.source
        following = successors(code)
        writes = [slots_written(instruction) for instruction in code]
        reads = [
            slots_read(i, quiet) - (writes[pc] if i[0] == "menu" else set()) for pc, i in enumerate(code)
        ]
        alive: list[set[int]] = [set() for _ in code]
        changed = True
        while changed:
            changed = False
            for pc in reversed(range(len(code))):
                now = set().union(*(alive[after] for after in following[pc])) - writes[pc] | reads[pc]
                if now != alive[pc]:
                    alive[pc], changed = now, True
        known[quiet] = [tuple(sorted(slots)) for slots in alive]
    return known[quiet]

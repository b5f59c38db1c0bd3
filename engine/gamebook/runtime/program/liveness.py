"""Which locals can still matter at each instruction."""

from __future__ import annotations

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from .instruction_set import (
    Comprehension,
    EnterAs,
    GetLocal,
    Instruction,
    Menu,
    Routine,
    reads,
    shows,
    targets,
    walk,
    writes,
)

_known: WeakKeyDictionary[Routine, dict[bool, list[tuple[int, ...]]]] = WeakKeyDictionary()


def successors(code: Sequence[Instruction]) -> list[list[int]]:
    found: list[list[int]] = []
    block_ends: list[int] = []
    for position, instruction in enumerate(code):
        block_ends = [end for end in block_ends if end > position]
        # A guest who is put out leaves an `as` block from anywhere.
        found.append(targets(instruction, position) + block_ends)
        if isinstance(instruction, EnterAs):
            block_ends.append(instruction.end)
    return found


def slots_read(instruction: Instruction, quiet: bool) -> set[int]:
    """A quiet machine skips all wording. A slot that the instruction itself fills first does not count."""
    parts = list(walk(reads(instruction) if quiet else [*reads(instruction), *shows(instruction)]))
    own = {part.slot for part in parts if isinstance(part, Comprehension)}
    if isinstance(instruction, Menu):
        own.update(writes(instruction))
    return {part.slot for part in parts if isinstance(part, GetLocal)} - own


def live(routine: Routine, quiet: bool) -> list[tuple[int, ...]]:
    """Return, for each position, the slots that may be read before they are written."""
    known = _known.setdefault(routine, {})
    if quiet not in known:
        following = successors(routine.code)
        written = [set(writes(instruction)) for instruction in routine.code]
        read = [slots_read(instruction, quiet) for instruction in routine.code]
        alive: list[set[int]] = [set() for _ in routine.code]
        changed = True
        while changed:
            changed = False
            for position in reversed(range(len(alive))):
                later = set[int]().union(*(alive[after] for after in following[position]))
                now = (later - written[position]) | read[position]
                if now != alive[position]:
                    alive[position], changed = now, True
        known[quiet] = [tuple(sorted(slots)) for slots in alive]
    return known[quiet]

"""Packing the state that matters into one integer.

Each part of the state has a field of bits, holding a code for its value, so that forgetting dead parts
and comparing live ones are single operations. The lowest bits are left for the control: the stack, and
everything that involves copies.
"""

from __future__ import annotations

import re
import sys
from collections.abc import Hashable, Iterable
from typing import assert_never

from ...runtime.machine.state import Frame, State
from ...runtime.odds.distribution import TooManyOutcomes
from ...runtime.odds.explorer import Untold, named
from ...runtime.program import instruction_set as op
from ...runtime.values import Copy, Thing, Value
from ..routines import options_of
from .reads import Part
from .slicing import Slice

CONTROL_BITS, PART_BITS = 32, 20
CONTROL = (1 << CONTROL_BITS) - 1
_PART = (1 << PART_BITS) - 1
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_NO_CAP = sys.maxsize


def once_parts(routine: str, options: Iterable[op.Option]) -> list[Part]:
    return [Part("once", f"{routine} * {option.once}") for option in options if option.once is not None]


class Packing:
    def __init__(self, cut: Slice) -> None:
        self.program = program = cut.program
        self._own_things = [thing for thing in program.things.values() if thing.kind.each_player]
        self._own_fields = {
            field for thing in self._own_things for field in (*program.fields[thing], "label")
        }
        self._personal_whens = {when.key for when in program.whens if when.personal}
        self.parts = sorted(filter(self._is_packed, cut.matters))
        self.parts += [Part("when", when.key) for when in program.whens]
        for name, routine in cut.routines.items():
            self.parts += once_parts(name, options_of(routine))
        self._shifts = {part: CONTROL_BITS + PART_BITS * at for at, part in enumerate(self.parts)}
        self.everything = self.mask(self.parts)
        self._codes: dict[Part, dict[Hashable, int]] = {part: {None: 0} for part in self.parts}
        self._values: dict[Part, list[Value]] = {part: [None] for part in self.parts}  # by code
        self._layouts: dict[int, list[tuple[Part, int, dict[Hashable, int]]]] = {}  # by live mask
        self._caps = _caps(cut)

    def _is_packed(self, part: Part) -> bool:
        match part.kind:
            case "variable" | "initial" | "item" | "visits" | "turn" | "faces" | "when" | "once":
                return True
            case "field":  # those of copies are in the control
                return part.name in self._own_fields
            case "local" | "result" | "effect":
                return False
            case _:
                assert_never(part.kind)

    def mask(self, parts: Iterable[Part]) -> int:
        return sum(_PART << self._shifts[part] for part in set(parts) if part in self._shifts)

    def pack(self, state: State, frames: list[Frame], live: int) -> tuple[int, dict[Part, Value]]:
        """Return the live parts as bits, and apart from them those that hold copies."""
        if live not in self._layouts:
            self._layouts[live] = [
                (part, shift, self._codes[part]) for part, shift in self._shifts.items() if live >> shift & 1
            ]
        bits = 0
        with_copies: dict[Part, Value] = {}
        for part, shift, codes in self._layouts[live]:
            value = self._read(state, frames, part)
            if value is None:
                continue
            copies: dict[Copy, int] = {}
            key = value if type(value) is int else named(value, copies)
            if copies:
                with_copies[part] = value
                continue
            if key not in codes:
                if len(codes) > _PART:
                    raise TooManyOutcomes
                codes[key] = len(codes)
                self._values[part].append(value)
            bits |= codes[key] << shift
        return bits, with_copies

    def values(self, bits: int) -> dict[Part, Value]:
        """Return the parts that some bits hold."""
        codes = ((part, bits >> shift & _PART) for part, shift in self._shifts.items())
        return {part: self._values[part][code] for part, code in codes if code}

    def _read(self, state: State, frames: list[Frame], part: Part) -> Value:
        """Return a part's value; or None, if it is as in a blank state."""
        kind, name, player = part.kind, part.name, state.players[0]
        match kind:
            case "variable":
                return player.stats.get(name, state.vars.get(name))
            case "item":
                return player.pack.get(self.program.things[name])
            case "initial":
                return player.initial.get(name, state.initial.get(name))
            case "when":
                return player.whens.get(name, state.whens.get(name))
            case "once":
                return _once_marks(name, state, frames) or None
            case "field":
                owners = (thing for thing in self._own_things if name in player.own.get(thing, ()))
                return tuple((thing, player.own[thing][name]) for thing in owners) or None
            case "faces":
                return state.faces.key if isinstance(state.faces, Untold) else state.faces
            case "turn":
                return min(state.turn, self._caps.get(part, 1)) or None
            case "visits":
                return min(player.tallies.get(name, 0), self._caps.get(part, 1)) or None
            case "local" | "result" | "effect":
                raise AssertionError(f"{part} is never packed")
            case _:
                assert_never(kind)

    def unpack(self, values: dict[Part, Value], state: State) -> None:
        """Put parts into a blank state. Each value is as `_read` gave it."""
        player, variables = state.players[0], self.program.variables
        for (kind, name, _), value in values.items():
            match kind:
                case "variable":
                    (state.vars if variables[name].shared else player.stats)[name] = value
                case "item":
                    assert isinstance(value, int)
                    player.pack[self.program.things[name]] = value
                case "initial":
                    (state.initial if variables[name].shared else player.initial)[name] = value
                case "when":
                    assert isinstance(value, bool)
                    (player.whens if name in self._personal_whens else state.whens)[name] = value
                case "once":
                    for mark in _elements(value):
                        player.tallies[name + "".join(map(_piece_of_mark, _elements(mark)))] = 1
                case "field":
                    for thing, field in map(_elements, _elements(value)):
                        assert isinstance(thing, Thing)
                        player.own.setdefault(thing, {})[name] = field
                case "faces" if isinstance(value, str):
                    state.faces = Untold.of(value)
                case "faces":
                    state.faces = tuple(face for face in _elements(value) if isinstance(face, int))
                case "turn":
                    assert isinstance(value, int)
                    state.turn = value
                case "visits":
                    assert isinstance(value, int)
                    player.tallies[name] = value
                case "local" | "result" | "effect":
                    raise AssertionError(f"a {kind} is never packed")
                case _:
                    assert_never(kind)


def _caps(cut: Slice) -> dict[Part, int]:
    """Visits and turns only rise, so past the largest number they are compared with, all are alike."""
    caps: dict[Part, int] = {}
    for name, routine in cut.routines.items():
        found = list(op.walk(each for instruction in routine.code for each in op.reads(instruction)))
        cap_for = {
            each.left: each.right + 1
            for each in found
            if isinstance(each, op.Binary) and each.operator in _COMPARISONS and type(each.right) is int
        }
        for each in found:
            if isinstance(each, op.BuiltIn) and each.name in ("visits", "turn"):
                for part in (part for inner in op.walk([each]) for part in cut.reads.directly(name, inner)):
                    caps[part] = max(caps.get(part, 1), cap_for.get(each, _NO_CAP))
    return caps


def _elements(value: Value) -> tuple[Value, ...]:
    assert isinstance(value, tuple)
    return value


def _once_marks(choice: str, state: State, frames: list[Frame]) -> tuple[Value, ...]:
    """Return a `once` choice's marks, each as pieces of text and copies. A copy that is gone needs none."""
    tallies = state.players[0].tallies
    marks = sorted(key[len(choice) :] for key in tallies if key == choice or key.startswith(f"{choice} @ "))
    alive = {f"#{copy.number}": copy for copy in state.reachable(frames)} if "#" in "".join(marks) else {}
    split = [re.split(r"(#\d+)", mark) for mark in marks]
    kept = (pieces for pieces in split if all(number in alive for number in pieces[1::2]))
    return tuple(tuple(alive.get(piece, piece) for piece in pieces) for pieces in kept)


def _piece_of_mark(piece: Value) -> str:
    return f"#{piece.number}" if isinstance(piece, Copy) else str(piece)

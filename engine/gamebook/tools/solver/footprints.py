"""Packing the state that matters into one integer, and knowing which bits each instruction needs.

Each part of the state has a field of bits, holding a code for its value, so that forgetting dead parts
and comparing live ones are single operations. The lowest bits are left for the control: the stack, and
everything that involves copies.
"""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterable
from math import inf

from ...runtime.machine.state import Frame, State
from ...runtime.odds.distribution import TooManyOutcomes
from ...runtime.odds.explorer import Untold, named
from ...runtime.program.liveness import evaluated, nodes, successors
from ...runtime.program.program import BUILT_IN, PREPARE, TURN_END, TURN_START, Routine
from ...runtime.values import Copy, Data, Thing, Value
from .slicing import Slice

CONTROL_BITS, PART_BITS = 32, 20
CONTROL = (1 << CONTROL_BITS) - 1
_PART = (1 << PART_BITS) - 1
_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")


class Footprints:
    def __init__(self, cut: Slice) -> None:
        self.cut, self.program, self.reads = cut, cut.program, cut.reads
        self.code = {name: data["code"] for name, data in cut.routines.items()}
        self.code |= {name: self.program.data(name)["code"] for name in BUILT_IN}
        self.own = [thing for thing in self.program.things.values() if thing.kind.each_player]
        own_fields = {f".{field}" for thing in self.own for field in (*thing.fields, "label")}
        parts = [
            p for p in sorted(cut.matters) if p[0] in "$^+@" or p in ("turn", "faces") or p in own_fields
        ]
        parts += [f"?{when.key}" for when in self.program.whens]
        parts += [part for name, code in self.code.items() for i in code for part in _once_parts(name, i)]
        self.shifts = {part: CONTROL_BITS + PART_BITS * at for at, part in enumerate(parts)}
        self.everything = self.mask(parts)
        self._codes: dict[str, dict[Hashable, int]] = {part: {None: 0} for part in parts}
        self._values: dict[str, list[Value]] = {part: [None] for part in parts}
        self._fields: dict[int, list[tuple[str, int, dict[Hashable, int]]]] = {}  # for each live mask
        self._caps = self._find_caps()
        self._parts = {
            name: [self._instruction_parts(name, instruction) for instruction in code]
            for name, code in self.code.items()
        }
        self._masks = {
            name: [(self.mask(r), self.mask(w)) for r, w in parts] for name, parts in self._parts.items()
        }
        for when in self.program.whens:
            self._masks[when.condition] = [
                (r | self.mask([f"?{when.key}"]), w) for r, w in self._masks[when.condition]
            ]
        self._needed = {name: [0] * len(code) for name, code in self.code.items()}
        self._surviving = {name: [0] * len(code) for name, code in self.code.items()}
        self._always = 0
        self._solve_liveness()

    def mask(self, parts: Iterable[str]) -> int:
        return sum(_PART << self.shifts[part] for part in set(parts) if part in self.shifts)

    def _find_caps(self) -> dict[str, float]:
        """Visits and turns only rise, so past the largest number they are compared with, all are alike."""
        caps: dict[str, float] = {}
        for name, code in self.code.items():
            found = list(nodes([part for instruction in code for part in evaluated(instruction, quiet=True)]))
            bounds = {id(n[1]): n[2] for n in found if n[0] in _COMPARISONS and type(n[2]) is int}
            for node in (node for node in found if node[:2] in (["fn", "visits"], ["fn", "turn"])):
                for part in self.reads.of(name, [node]):
                    caps[part] = max(caps.get(part, 1), bounds.get(id(node), inf) + 1)
        return caps

    def _instruction_parts(self, name: str, instruction: Data) -> tuple[set[str], set[str]]:
        """Return what an instruction reads, and what it writes."""
        reads, writes = set(self.reads.of(name, evaluated(instruction, quiet=True))), set[str]()
        things = self.program.things.values()
        match instruction:
            case ["set" | "first_value", variable, _]:
                writes = {f"${variable}", f"^{variable}"} if instruction[0] != "set" else {f"${variable}"}
            case ["set_field", _, field, _] | ["field_value", field, _]:
                writes = self.reads.assigned(field)
            case ["gain" | "lose", what, _]:
                writes = set(self.reads.held(what))
            case ["roll", *_]:
                writes = {"faces"}
            case ["menu", *_]:
                reads |= {
                    *_once_parts(name, instruction),
                    *(f"+{thing.name}" for thing in things if thing.actions),
                }
            case ["fire", event, *_]:
                reads |= {f"+{thing.name}" for thing in things if event in thing.handlers}
            case ["jump", page]:
                writes = {f"@{page[1]}"} if page[0] == "page" else set(self.reads.pages)
            case ["pass_turn", _]:
                writes = {"turn"}
            case ["prepare"]:
                reads = set(self.shifts)
        changed = {part.lstrip("$") if part[0] in "$." else "pack" for part in writes if part[0] in "$.+"}
        changed |= {"here", "visits", "turn", "players"} if instruction[0] in ("jump", "settle") else set()
        if not changed.isdisjoint(self.program.watched):  # a stat whose range has moved is clamped
            reads |= {f"${variable.name}" for variable in self.program.elastic}
        return reads, writes

    def touched(self, trace: dict[Routine, set[int]]) -> int:
        """Return all that some instructions read or wrote."""
        mask = 0
        for routine, positions in trace.items():
            masks = self._masks[routine.name]
            for pc in positions:
                mask |= masks[pc][0] | masks[pc][1]
            if routine.form == "action":
                mask |= masks[0][0]
        return mask

    def offered(self, trace: dict[Routine, set[int]]) -> int:
        """Held things' choices are looked at, not run, so no trace shows what their conditions read."""
        if not self.program.has_actions or not any(
            r.source[pc][0] == "menu" for r, pcs in trace.items() for pc in pcs
        ):
            return 0
        return self._actions

    # Liveness: for each position, what may be read from there on, and what may last until the return.

    def _solve_liveness(self) -> None:
        program, needed = self.program, self._needed
        actions = {action for thing in program.things.values() for action in thing.actions}
        self._actions = 0
        for action in actions:
            self._actions |= self._masks[action][0][0]
        roaming = actions | {name for when in program.whens for name in (when.condition, when.body)}
        roaming |= {
            end for v in program.variables.values() for end in (v.low, v.high) if isinstance(end, str)
        }
        following = {name: successors(code) for name, code in self.code.items()}
        order, changed = list(reversed(self.code)), True
        while changed:
            any_page = 0
            for page in program.titles:
                any_page |= needed[page][0]
            changed = sum(self._pass(name, following[name], any_page) for name in order) > 0
            order.reverse()
        for name in roaming:
            self._always |= needed[name][0]

    def _pass(self, name: str, following: list[list[int]], any_page: int) -> bool:
        needed, surviving, changed = self._needed[name], self._surviving[name], False
        for pc in reversed(range(len(needed))):
            instruction = self.code[name][pc]
            need, survive = (
                0,
                self.everything if instruction[0] in ("return", "first_value", "field_value") else 0,
            )
            for after in following[pc]:
                need, survive = need | needed[after], survive | surviving[after]
            if instruction[0] in ("set", "roll"):
                need, survive = need & ~self._masks[name][pc][1], survive & ~self._masks[name][pc][1]
            elif instruction[0] == "call":
                through = self._surviving[instruction[2]][0]
                need, survive = need & through, survive & through
            elif instruction[0] == "jump" and instruction[1][0] != "page":
                need |= any_page
            need |= self._masks[name][pc][0]
            for callee in self._callees(name, pc):
                need |= self._needed[callee][0]
            if (need, survive) != (needed[pc], surviving[pc]):
                needed[pc], surviving[pc], changed = need, survive, True
        return changed

    def _callees(self, name: str, pc: int) -> Iterable[str]:
        yield from (part[1:] for part in self._parts[name][pc][0] if part[0] == "=")
        match self.code[name][pc]:
            case ["call", _, callee, *_] | ["jump", ["page", callee]]:
                yield callee
            case ["fire", event, *_]:
                yield from self.reads.handlers.get(event, ())
            case ["new", *_]:
                yield from (routine for routines in self.reads.fields.values() for routine in routines)
            case ["end_turn", _]:
                yield TURN_END
            case ["pass_turn", _] | ["start_turn"]:
                yield TURN_START

    def live(self, frames: list[Frame]) -> int:
        if len(frames) > 1 and frames[1].routine.name == PREPARE:
            return self.everything
        mask = 0
        for frame in frames:
            name = frame.routine.name
            mask = self._needed[name][frame.pc] | (self._surviving[name][frame.pc] & mask)
        if frames and frames[0].routine.name == TURN_END:  # a jump in there only changes where the turn ends
            mask |= self._needed[TURN_END][0]
        return mask | self._always

    # States

    def _read(self, state: State, frames: list[Frame], part: str) -> Value:
        sign, name, player = part[0], part[1:], state.players[0]
        if sign == "$":
            return player.stats.get(name, state.vars.get(name))
        if sign == "+":
            return player.pack.get(self.program.things[name])
        if sign == "^":
            return player.initial.get(name, state.initial.get(name))
        if sign == "?":
            return player.whens.get(name, state.whens.get(name))
        if sign == "*":
            return _spent(name, state, frames)
        if sign == ".":
            return tuple((t, player.own[t][name]) for t in self.own if name in player.own.get(t, ())) or None
        if part == "faces":
            return state.faces.key if isinstance(state.faces, Untold) else state.faces
        return (
            min(state.turn if part == "turn" else player.tallies.get(name, 0), self._caps.get(part, 1))
            or None
        )

    def pack(self, state: State, frames: list[Frame], live: int) -> tuple[int, dict[str, Value]]:
        """Return the live parts as bits, and apart from them those that hold copies."""
        bits, with_copies = 0, {}
        if live not in self._fields:
            parts = (part for part, shift in self.shifts.items() if live >> shift & 1)
            self._fields[live] = [(part, self.shifts[part], self._codes[part]) for part in parts]
        copies: dict[Copy, int] = {}
        for part, shift, codes in self._fields[live]:
            if (value := self._read(state, frames, part)) is not None:
                key = value if type(value) is int else named(value, copies := {})
                if copies:
                    with_copies[part], copies = value, {}
                    continue
                if key not in codes:
                    if len(codes) > _PART:
                        raise TooManyOutcomes
                    codes[key] = len(codes)
                    self._values[part].append(value)
                bits |= codes[key] << shift
        return bits, with_copies

    def values(self, bits: int) -> dict[str, Value]:
        codes = ((part, bits >> shift & _PART) for part, shift in self.shifts.items())
        return {part: self._values[part][code] for part, code in codes if code}

    def unpack(self, values: dict[str, Value], state: State) -> None:
        """Put parts into a blank state."""
        player, program = state.players[0], self.program
        personal = {when.key for when in program.whens if when.personal}
        for part, value in values.items():
            sign, name = part[0], part[1:]
            if sign in "$^":
                owner = state if program.variables[name].shared else player
                (owner.initial if sign == "^" else state.vars if owner is state else player.stats)[name] = (
                    value
                )
            elif sign == "+":
                player.pack[program.things[name]] = value
            elif sign == "?":
                (player if name in personal else state).whens[name] = value
            elif sign in "*@":
                player.tallies |= (
                    {name + "".join(map(_written, mark)): 1 for mark in value}
                    if sign == "*"
                    else {name: value}
                )
            elif sign == ".":
                for thing, field in value:
                    assert isinstance(thing, Thing)
                    player.own.setdefault(thing, {})[name] = field
            elif part == "turn":
                state.turn = value
            else:
                state.faces = Untold.of(value) if type(value) is str else value


def _once_parts(routine: str, instruction: Data) -> list[str]:
    options = instruction[1] if instruction[0] == "menu" else ()
    return [f"*{routine} * {option['once']}" for option in options if "once" in option]


def _spent(choice: str, state: State, frames: list[Frame]) -> Value:
    """Return a `once` choice's marks, each as pieces of text and copies. A copy that is gone needs none."""
    tallies = state.players[0].tallies
    marks = sorted(key[len(choice) :] for key in tallies if key == choice or key.startswith(f"{choice} @ "))
    alive = {f"#{copy.number}": copy for copy in state.reachable(frames)} if "#" in "".join(marks) else {}
    cut = [re.split(r"(#\d+)", mark) for mark in marks]
    kept = (pieces for pieces in cut if all(number in alive for number in pieces[1::2]))
    return tuple(tuple(alive.get(piece, piece) for piece in pieces) for pieces in kept) or None


def _written(piece: str | Copy) -> str:
    return piece if isinstance(piece, str) else f"#{piece.number}"

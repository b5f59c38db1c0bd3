"""Turning where the machine stands into cells and a numbered control, and back."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import NamedTuple, cast

from ...runtime.machine.state import Frame, State
from ...runtime.machine.stops import Arrived, Chance
from ...runtime.odds.explorer import Position, Untold, Way, fields_key, named
from ...runtime.program import instruction_set as op
from ...runtime.program.liveness import live as live_slots
from ...runtime.values import Copy, Thing, Value, pack_order, same
from ..odds import Outcome, outcome_of
from ..solver.footprints import Footprints
from ..solver.packing import Packing
from ..solver.reads import FACES, Part
from .cells import CELL, CONTROL, Cells, CopiesView, Known, LocalsView, Pack, PackView, View, mask_of
from .runner import BETWEEN_ROUTINES, NEXT_ROUND, Runner
from .scope import Scope

PASSING, ROUND, ROLL, CHOICE, OVER = range(5)  # the sorts of control


class Stretch(NamedTuple):
    """What running the machine from one control to the next does to a state."""

    touched: int
    kept: int  # the bits of the state that stay, and
    put: int  # those that are set
    changed: bool  # something other than locals was assigned


@dataclass(slots=True)
class Control:
    sort: int
    at: Position  # it has only what no cell holds
    height: int  # of its stack
    live: int  # the cells that may yet be read
    outcome: Outcome | None
    stretches: defaultdict[Way | None, Known[Stretch]]  # by way or answer


class _Layout(NamedTuple):
    """What may yet be read, from one series of places on the stack."""

    number: int
    live: int  # the cells of variables, locals and the pack
    reads_faces: bool
    locals: list[dict[int, int]]  # for each frame, the cell of each slot


class _Background(NamedTuple):
    """The parts of a state that have no cells, and seldom change."""

    parts: tuple[object, ...]  # held, so that their identities are not used again
    number: int
    copies: dict[Copy, int]  # that they refer to


class Controls(list[Control]):
    def __init__(self, scope: Scope, runner: Runner) -> None:
        self._program, self._runner = scope.program, runner
        variables = [name for name in scope.program.variables if Part("variable", name) in scope.cut.matters]
        fields = {each.name for each in scope.code if isinstance(each, op.SetField)}
        self.cells = Cells(variables, sorted(fields))
        self._pack_view = cast(Pack, PackView(self.cells))
        self._packing = Packing(scope.cut)
        self._footprints = Footprints(scope.cut, self._packing)
        self.at_stake = mask_of(self.cells.of_variables[variable.name] for variable in scope.stakes)
        self._numbers: dict[Hashable, int] = {}
        self._layouts: dict[Hashable, _Layout] = {}
        self._background_numbers: dict[Hashable, int] = {}
        self._backgrounds: dict[tuple[int, ...], _Background] = {}  # by the identities of their parts
        self._bits = self._written = 0  # of the state that is being packed

    def stand(self, key: int) -> None:
        """Put the machine at a state."""
        cells, at = self.cells, self[key & CONTROL].at
        cells.key, cells.touched = key, 0
        state = at.state.copy()
        state.players[0].stats = View(cells, cells.of_variables, state.players[0].stats)
        state.vars = View(cells, cells.of_variables, state.vars)
        state.copies = CopiesView(cells, state.copies)
        self._runner.stand(state, at.frames)

    def pack(self, at: Position) -> Stretch:
        """Move into cells all that they can hold. Return the stretch that has led here."""
        state, player, cells = at.state, at.state.players[0], self.cells
        is_paused = at.stop is BETWEEN_ROUTINES or at.stop is NEXT_ROUND
        outcome = None if is_paused else outcome_of(self._runner, at)
        layout = _Layout(-1, self.at_stake, False, []) if outcome else self._layout(at)
        self._bits = self._written = 0
        player.stats = self._store_variables(player.stats, layout.live)
        state.vars = self._store_variables(state.vars, layout.live)
        if outcome:
            return self._stretch(outcome, at, layout, outcome, bool(self._written))

        background = self._background_of(state)
        copies = background.copies.copy()
        if not layout.reads_faces or (isinstance(at.stop, Chance) and not at.stop.pick):
            state.faces = ()
        faces = state.faces.key if isinstance(state.faces, Untold) else state.faces
        name: list[Hashable] = [layout.number, background.number, faces, state.made]
        name += [fields_key(each, copies) if each else () for each in (player.stats, state.vars)]
        of_variables = self._written
        name.append(self._store_locals(at.frames, layout, copies))
        name.append(self._store_pack(state, copies))
        changed = of_variables != 0
        remaining: dict[Copy, dict[str, Value]] = {}
        while len(remaining) < len(copies):
            for copy in list(copies)[len(remaining) :]:
                before = self._written
                rest = remaining[copy] = self._store_fields(copy, state.copies[copy], cells.of_copy(copy))
                name += (copy.thing, copy.number, fields_key(rest, copies) if rest else ())
                changed = changed or self._written != before
        state.copies = remaining
        return self._stretch(tuple(name), at, layout, None, changed)

    def _stretch(
        self, name: Hashable, at: Position, layout: _Layout, outcome: Outcome | None, changed: bool
    ) -> Stretch:
        number = self._numbers.setdefault(name, len(self))
        if number == len(self):
            live = layout.live
            for copy in () if outcome else at.state.copies:
                live |= mask_of(self.cells.of_copy(copy).values())
            sort = OVER if outcome else _sort_of(at)
            self.append(Control(sort, at, len(at.frames), live, outcome, defaultdict(Known)))
        live, written = self[number].live, self._written
        return Stretch(self.cells.touched | written, live & ~written, self._bits & live | number, changed)

    # Each of these returns what is left over, or a name for it.

    def _store(self, shift: int, code: int) -> bool:
        self._written |= CELL << shift
        self._bits |= code << shift
        return code != 0

    def _store_variables(self, values: dict[str, Value], live: int) -> dict[str, Value]:
        rest, shifts = {}, self.cells.of_variables
        for name, value in values.items():
            shift = shifts.get(name)
            if shift is None or (not self._store(shift, self.cells.code(value)) and live >> shift & 1):
                rest[name] = value
        return rest

    def _store_fields(
        self, copy: Copy, values: dict[str, Value], shifts: Mapping[str, int]
    ) -> dict[str, Value]:
        rest = {}
        for name, value in values.items():
            if name not in shifts:
                rest[name] = value
            elif self._is_as_declared(copy, name, value):
                self._store(shifts[name], 0)
            elif not self._store(shifts[name], self.cells.code(value)):
                rest[name] = value
        return rest

    def _store_locals(self, frames: list[Frame], layout: _Layout, copies: dict[Copy, int]) -> Hashable:
        name: list[Hashable] = []
        for frame, shifts in zip(frames, layout.locals, strict=True):
            held = cast("LocalsView", frame.locals)  # or a plain list, if the frame is new
            is_new = type(frame.locals) is list
            if not is_new and not held and held.shifts == shifts:  # as are most, deep in the stack
                continue
            rest = LocalsView()
            rest.cells, rest.shifts = self.cells, shifts
            for slot, shift in shifts.items():
                if is_new or slot in held:
                    value = held[slot]
                    if not self._store(shift, 0 if type(value) is Copy else self.cells.code(value)):
                        rest[slot] = value
                        name += (shift, named(value, copies))
                elif slot not in held.shifts:  # it has never had a value
                    self._store(shift, self.cells.code(None))
            frame.locals = cast("list[Value]", rest)
        return tuple(name)

    def _store_pack(self, state: State, copies: dict[Copy, int]) -> Hashable:
        player = state.players[0]
        if player.pack is self._pack_view:
            return None
        if self._store(self.cells.of_pack, self.cells.code_of_pack(player.pack)):
            player.pack = self._pack_view
            return None
        return tuple((named(held, copies), player.pack[held]) for held in sorted(player.pack, key=pack_order))

    def _background_of(self, state: State) -> _Background:
        player = state.players[0]
        parts = (
            player.here,
            state.whens,
            player.whens,
            player.tallies,
            player.initial,
            state.initial,
            player.own,
        )
        identities = tuple(map(id, parts))
        if identities not in self._backgrounds:
            copies: dict[Copy, int] = {}
            name: list[Hashable] = [player.here, *state.whens.values(), *player.whens.values()]
            name.append(tuple(player.tallies.items()))
            name += [named(value, copies) for value in (*player.initial.values(), *state.initial.values())]
            for thing, fields in player.own.items():
                changed = {
                    f: value for f, value in fields.items() if not self._is_as_declared(thing, f, value)
                }
                name += [(thing, fields_key(changed, copies))] if changed else []
            number = self._background_numbers.setdefault(tuple(name), len(self._background_numbers))
            self._backgrounds[identities] = _Background(parts, number, copies)
        return self._backgrounds[identities]

    def _is_as_declared(self, owner: Thing | Copy, name: str, value: Value) -> bool:
        """A field that is put back as it was must not make a new state."""
        program = self._program
        field = program.fields[owner.thing].get(name)
        return field is not None and field.routine is None and same(program.constant(field.constant), value)

    def _layout(self, at: Position) -> _Layout:
        stop = at.stop[1:3] if type(at.stop) is Chance else _sort_of(at)
        places = stop, *[(f.routine, f.pc, f.seat, f.guests, f.result) for f in at.frames]
        if places not in self._layouts:
            parts = self._footprints.live(at.frames)
            shifts = [self.cells.of_pack]
            for name, shift in self.cells.of_variables.items():
                if parts & self._packing.mask([Part("variable", name)]):
                    shifts.append(shift)
            awaited = [f.result for f in at.frames[1:]] + [at.stop.slot if type(at.stop) is Chance else None]
            of_locals = []
            for height, frame in enumerate(at.frames):
                slots = live_slots(frame.routine, quiet=True)[frame.pc]
                of_locals.append({s: self.cells.of_local(height, s) for s in slots if s != awaited[height]})
                shifts += of_locals[-1].values()
            reads_faces = bool(parts & self._packing.mask([FACES]))
            live = mask_of(shifts) | self.at_stake
            self._layouts[places] = _Layout(len(self._layouts), live, reads_faces, of_locals)
        return self._layouts[places]


def _sort_of(at: Position) -> int:
    if isinstance(at.stop, Chance):
        return ROLL
    if isinstance(at.stop, Arrived):
        return ROUND if at.stop == NEXT_ROUND else PASSING
    return CHOICE

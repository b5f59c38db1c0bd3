"""Running the machine a stretch at a time: up to the next roll, menu, call, return or round of a loop.

A stretch is run once, and its result serves every state that has the same control and agrees on the cells
that it looked at. So a blow to the foe is worked out once, whatever the hero's wounds.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from ...runtime import limits
from ...runtime.machine import turns
from ...runtime.machine.opening import opening_state
from ...runtime.machine.presets import Presets
from ...runtime.machine.state import Frame, State
from ...runtime.machine.stops import Arrived, Asking, Chance, Offer
from ...runtime.odds import chains
from ...runtime.odds.explorer import Explorer, Position, Untold, Way, fields_key, named
from ...runtime.odds.graph import Budget, Graph
from ...runtime.program import instruction_set as op
from ...runtime.program.program import PREPARE
from ...runtime.values import Copy, Thing, Value, pack_order, same
from ..guesses import menu_for
from ..odds import Outcome, outcome_of
from ..solver.footprints import Footprints
from ..solver.packing import Packing
from ..solver.reads import FACES, Part
from .cells import CELL, CONTROL, Cells, CopiesView, View, mask_of
from .scope import Scope

PASSING, ROUND, ROLL, CHOICE, OVER = range(5)  # the sorts of control
_BETWEEN_ROUTINES, _NEXT_ROUND = Arrived("routine"), Arrived("round")
_BRANCHES_PER_STRETCH, _STEPS_PER_BRANCH = 3, 300


class Stretch(NamedTuple):
    touched: int
    kept: int  # the bits of the state that stay, and
    put: int  # those that are set
    changed: bool  # something other than locals was assigned


class Control(NamedTuple):
    sort: int
    at: Position  # its state has only what no cell holds
    live: int  # the cells that may yet be read
    outcome: Outcome | None
    stretches: dict[Way | None, dict[int, dict[int, Stretch]]]  # by way or answer, mask and masked bits


class _Stack(list[Frame]):
    """Stops its machine when a routine returns."""

    machine: _Runner

    def pop(self, index: Any = -1) -> Frame:
        frame = super().pop(index)
        self.machine.pause(frame)
        return frame


class _Runner(Explorer):
    def __init__(self, scope: Scope) -> None:
        super().__init__(scope.program, opening_state(scope.program, 1))
        self.rounds = scope.rounds
        self.with_effects = {PREPARE, *(part.name for part in scope.cut.matters if part.kind == "effect")}
        self.with_effects -= {when.body for when in scope.program.whens}

    def stand(self, state: State, frames: Iterable[Frame]) -> None:
        stack = _Stack([frame.copy() for frame in frames])
        stack.machine = self
        self.state, self.frames, self.me = state, stack, state.players[0]
        self.stop, self.showing, self.fuel = None, False, limits.STEPS

    def resume(self, state: State, frames: list[Frame]) -> None:
        super().resume(state, frames)
        self.stand(self.state, frames)

    def pause(self, frame: Frame) -> None:
        """A routine begins or ends. One that only gives a result is not worth a stretch of its own."""
        if self.nesting or frame.routine.name not in self.with_effects:
            return
        if self.armed and self.frames and self.stop is None:
            self.stop = _BETWEEN_ROUTINES

    def push(self, name: str, arguments: Iterable[Value], seat: int, depth: int) -> Frame:
        frame = super().push(name, arguments, seat, depth)
        self.pause(frame)
        return frame

    def go_round(self, f: Frame, start: int, cost: int) -> int:
        if not self.armed or self.nesting or (f.routine.name, f.pc) not in self.rounds:
            return super().go_round(f, start, cost)
        f.pc = start
        return self.wait(_NEXT_ROUND)

    def answers(self, at: Position) -> list[Offer | int | str]:
        menu = menu_for(self.program, at.state, at.frames, at.stop) if isinstance(at.stop, Asking) else None
        return [*(menu or super().answers(at))]


class Stretches:
    def __init__(self, scope: Scope, budget: Budget, by_faces: set[str]) -> None:
        self.scope, self.budget, self.runner = scope, budget, _Runner(scope)
        self.runner.by_faces = by_faces
        variables = [name for name in scope.program.variables if Part("variable", name) in scope.cut.matters]
        fields = {each.name for each in scope.code if isinstance(each, op.SetField)}
        self.cells = Cells(variables, sorted(fields))
        self.controls: list[Control] = []
        self._numbers: dict[Hashable, int] = {}
        self._packing = Packing(scope.cut)
        self._footprints = Footprints(scope.cut, self._packing)
        self._at_stake = mask_of(self.cells.of_variables[variable.name] for variable in scope.stakes)
        self._live: dict[int, tuple[int, bool]] = {}
        self._answers: dict[int, dict[int, dict[int, list[Offer | int | str]]]] = {}

    def openings(self, presets: Presets) -> dict[int, Fraction]:
        """Return each state in which the expression may begin, with its chance."""
        runner, program = self.runner, self.scope.program
        runner.presets = presets
        runner.resume(opening_state(program, 1), [])
        runner.armed = False
        turns.push_opening(runner, self.scope.expression)
        graph = Graph(runner, lambda at: None if isinstance(at.stop, Chance) else runner.key(at), self.budget)
        root = graph.node(runner.go())
        graph.grow()
        found: dict[int, Fraction] = {}
        for node, chance in chains.absorb(root, graph.rows, self.budget.spend).items():
            key = self._pack(graph.exits[node][1])[0]
            found[key] = found.get(key, 0) + chance
        runner.armed = True
        return found

    def value(self, key: int, variable: str) -> Value:
        return self.cells.values[key >> self.cells.of_variables[variable] & CELL]

    def ways(self, key: int) -> Mapping[Any, int]:
        chance = self.controls[key & CONTROL].at.stop
        assert isinstance(chance, Chance)
        return self.runner.ways(chance)

    def answers(self, key: int) -> list[Offer | int | str]:
        known = self._answers.setdefault(key & CONTROL, {})
        for mask, by_bits in known.items():
            if (found := by_bits.get(key & mask)) is not None:
                return found
        self._stand(key)
        found = self.runner.answers(self.runner.go())
        known.setdefault(self.cells.touched, {})[key & self.cells.touched] = found
        return found

    def follow(self, key: int, way: Way | None) -> tuple[int, int, bool]:
        """Go to the next control that is not passed through, after a roll's way or an answer's position.

        Return the state there, the cells touched on the way, and whether any was changed.
        """
        controls, touched, changed = self.controls, 0, False
        control = controls[key & CONTROL]
        while True:
            for mask, by_bits in control.stretches.setdefault(way, {}).items():
                if stretch := by_bits.get(key & mask):
                    break
            else:
                stretch = self._run(key, way)
                control.stretches[way].setdefault(stretch.touched, {})[key & stretch.touched] = stretch
            key = key & stretch.kept | stretch.put
            touched, changed = touched | stretch.touched, changed or stretch.changed
            control, way = controls[key & CONTROL], None
            if control.sort != PASSING:
                return key, touched, changed
            self.budget.spend(0.02)  # a loop of calls may never end

    def _stand(self, key: int) -> None:
        cells, at = self.cells, self.controls[key & CONTROL].at
        cells.key, cells.touched = key, 0
        state = at.state.copy()
        state.players[0].stats = View(cells, cells.of_variables, state.players[0].stats)
        state.vars = View(cells, cells.of_variables, state.vars)
        state.copies = CopiesView(cells, state.copies)
        self.runner.stand(state, at.frames)

    def _run(self, key: int, way: Way | None) -> Stretch:
        runner, stop = self.runner, self.controls[key & CONTROL].at.stop
        self._stand(key)
        if isinstance(stop, Chance):
            assert way is not None
            if not stop.pick:
                runner.state.faces = way if isinstance(way, tuple) else Untold.of(stop.key)
            runner.frames[-1].locals[stop.slot] = stop.dice.total(way) if isinstance(way, tuple) else way
        elif isinstance(way, int):
            shown = runner.go()
            runner.stop = None
            runner.give(shown, runner.answers(shown)[way])
        at = runner.go()
        self.budget.spend(_BRANCHES_PER_STRETCH + (limits.STEPS - runner.fuel) // _STEPS_PER_BRANCH)
        put, written = self._pack(at)
        kept = self.controls[put & CONTROL].live & ~written
        return Stretch(self.cells.touched | written, kept, put, bool(written))

    def _pack(self, at: Position) -> tuple[int, int]:
        """Move into cells all that they can hold. Return the bits and control, and the cells written."""
        state, player, cells = at.state, at.state.players[0], self.cells
        outcome = None if at.stop in (_BETWEEN_ROUTINES, _NEXT_ROUND) else outcome_of(self.runner, at)
        live, reads_faces = (self._at_stake, False) if outcome else self._live_variables(at.frames)
        bits = written = 0

        def store(
            values: dict[str, Value], shifts: Mapping[str, int], owner: Copy | None
        ) -> dict[str, Value]:
            nonlocal bits, written
            rest = {}
            for name, value in values.items():
                shift = shifts.get(name)
                if shift is None:
                    rest[name] = value
                    continue
                written |= CELL << shift
                if owner and self._is_as_declared(owner, name, value):
                    continue
                if code := cells.code(value):
                    bits |= code << shift
                elif owner or live >> shift & 1:
                    rest[name] = value
            return rest

        player.stats = store(player.stats, cells.of_variables, None)
        state.vars = store(state.vars, cells.of_variables, None)
        if outcome:
            return bits & live | self._number(outcome, OVER, at, live, outcome), written

        copies: dict[Copy, int] = {}
        name = self.runner.stack_key(at, copies)
        if not reads_faces or (isinstance(at.stop, Chance) and not at.stop.pick):
            state.faces = ()
        name += (state.faces.key if isinstance(state.faces, Untold) else state.faces, player.here)
        name += (*state.whens.values(), *player.whens.values(), tuple(player.tallies.items()))
        name += [fields_key(each, copies) if each else () for each in (player.stats, state.vars)]
        name += [named(value, copies) for value in (*player.initial.values(), *state.initial.values())]
        name += [(named(held, copies), player.pack[held]) for held in sorted(player.pack, key=pack_order)]
        for thing, fields in player.own.items():
            changed = {f: value for f, value in fields.items() if not self._is_as_declared(thing, f, value)}
            name += [(thing, fields_key(changed, copies))] if changed else []
        remaining: dict[Copy, dict[str, Value]] = {}
        while len(remaining) < len(copies):
            for copy in list(copies)[len(remaining) :]:
                remaining[copy] = store(state.copies[copy], cells.of_copy(copy), copy)
                name += (copy.thing, copy.number, fields_key(remaining[copy], copies))
                live |= mask_of(cells.of_copy(copy).values())
        state.copies = remaining
        name.append(state.made)
        return bits & live | self._number(tuple(name), _sort_of(at), at, live, None), written

    def _is_as_declared(self, owner: Thing | Copy, name: str, value: Value) -> bool:
        """A field that is put back as it was must not make a new state."""
        program = self.scope.program
        field = program.fields[owner.thing].get(name)
        return field is not None and field.routine is None and same(program.constant(field.constant), value)

    def _live_variables(self, frames: list[Frame]) -> tuple[int, bool]:
        """Return the cells of the variables that may yet be read, and whether the faces may be."""
        parts = self._footprints.live(frames)
        if parts not in self._live:
            shifts = [
                shift
                for name, shift in self.cells.of_variables.items()
                if parts & self._packing.mask([Part("variable", name)])
            ]
            self._live[parts] = mask_of(shifts) | self._at_stake, bool(parts & self._packing.mask([FACES]))
        return self._live[parts]

    def _number(self, name: Hashable, sort: int, at: Position, live: int, outcome: Outcome | None) -> int:
        number = self._numbers.setdefault(name, len(self.controls))
        if number == len(self.controls):
            self.controls.append(Control(sort, at, live, outcome, {}))
        return number


def _sort_of(at: Position) -> int:
    if isinstance(at.stop, Chance):
        return ROLL
    if isinstance(at.stop, Arrived):
        return ROUND if at.stop == _NEXT_ROUND else PASSING
    return CHOICE

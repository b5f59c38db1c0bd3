"""Running the machine a stretch at a time: up to the next roll, menu, call, return or round of a loop.

A stretch is run once, and its result serves every state that has the same control and agrees on the cells
that it looked at. So a blow to the foe is worked out once, whatever the hero's wounds.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction

from ...runtime import limits
from ...runtime.machine import turns
from ...runtime.machine.opening import opening_state
from ...runtime.machine.presets import Presets
from ...runtime.machine.stops import Asking, Chance, Offer
from ...runtime.odds import chains
from ...runtime.odds.explorer import Untold, Way
from ...runtime.odds.graph import Budget, Graph
from ...runtime.values import Value
from .cells import CELL, CONTROL, Known, SeveralPacks
from .controls import PASSING, Controls, Stretch
from .packs import Packs
from .runner import Runner
from .scope import Scope

_BRANCHES_PER_STRETCH, _STEPS_PER_BRANCH = 3, 300


class Stretches:
    def __init__(self, scope: Scope, budget: Budget, by_faces: set[str]) -> None:
        self.scope, self.budget, self.runner = scope, budget, Runner(scope)
        self.runner.by_faces = by_faces
        self.controls = Controls(scope, self.runner)
        self.cells = self.controls.cells
        self.packs = Packs(self.cells)
        self._leaps: defaultdict[tuple[int, Way | None], Known[Stretch]] = defaultdict(Known)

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
            key = self.controls.pack(graph.exits[node][1]).put
            found[key] = found.get(key, 0) + chance
        runner.armed = True
        return found

    def value(self, key: int, variable: str) -> Value:
        value: Value = self.cells.values[key >> self.cells.of_variables[variable] & CELL]
        return value

    def ways(self, key: int) -> Mapping[int, int] | Mapping[tuple[int, ...], int]:
        chance = self.controls[key & CONTROL].at.stop
        assert isinstance(chance, Chance)
        return self.runner.ways(chance)

    def answers(self, key: int) -> tuple[list[Offer | int | str], int]:
        """Return those that are open, and the cells that decide it."""
        self.controls.stand(key)
        at = self.runner.go()  # with a pack that is only being tried, it may pass the menu by
        return self.runner.answers(at) if isinstance(at.stop, list | Asking) else [], self.cells.touched

    def stretch(self, key: int, way: Way | None) -> Stretch:
        """Return what follows a roll's way, an answer's position, the truth of a loop's test, or None."""
        known = self.controls[key & CONTROL].stretches[way]
        if stretch := known.find(key):
            return stretch
        try:
            stretch = self._run(key, way)
        except SeveralPacks:
            stretch = self._run_with_each_pack(key, way)
        return known.keep(key, stretch.touched, stretch)

    def follow(self, key: int, way: Way | None, height: int = 0) -> tuple[int, int, bool]:
        """Take a stretch, and go on to a control that is not passed through, or is no higher than this.

        Return the state there, the cells touched on the way, and whether any was changed.
        """
        touched, changed, control = 0, False, self.controls[key & CONTROL]
        while True:
            looked_at, kept, put, assigned = control.stretches[way].find(key) or self.stretch(key, way)
            key, touched, changed, way = key & kept | put, touched | looked_at, changed or assigned, None
            control = self.controls[put & CONTROL]
            if control.sort != PASSING or control.height <= height:
                return key, touched, changed
            self.budget.spend(0.02)  # a loop of calls may never end

    def leap(self, key: int, way: Way | None) -> Stretch:
        """Return all that `follow` does as one stretch, for a way that many states take alike."""
        known = self._leaps[key & CONTROL, way]
        if leap := known.find(key):
            return leap
        reached, touched, changed = self.follow(key, way)
        return known.keep(key, touched, self._stretch_to(reached, touched, changed))

    def _stretch_to(self, reached: int, touched: int, changed: bool) -> Stretch:
        kept = self.controls[reached & CONTROL].live & ~touched
        return Stretch(touched, kept, reached & (touched | CONTROL), changed)

    def _run_with_each_pack(self, key: int, way: Way | None) -> Stretch:
        touched, reached, changed = self.packs.cell, [], False
        for own, stretch in self.packs.with_each(key, lambda each: (each, self.stretch(each, way))):
            touched, changed = touched | stretch.touched, changed or stretch.changed
            reached.append(own & stretch.kept | stretch.put)
        return self._stretch_to(self.packs.joined(reached), touched, changed)

    def _run(self, key: int, way: Way | None) -> Stretch:
        runner, stop = self.runner, self.controls[key & CONTROL].at.stop
        self.controls.stand(key)
        if isinstance(stop, Chance):
            assert way is not None
            runner.rolling = runner.frames[-1]
            if not stop.pick:
                runner.state.faces = way if isinstance(way, tuple) else Untold.of(stop.key)
            runner.frames[-1].locals[stop.slot] = stop.dice.total(way) if isinstance(way, tuple) else way
        elif isinstance(way, bool):
            runner.pass_test(way)
        elif isinstance(way, int):
            shown = runner.go()
            runner.stop = None
            runner.give(shown, runner.answers(shown)[way])
        at = runner.go()
        self.budget.spend(_BRANCHES_PER_STRETCH + (limits.STEPS - runner.fuel) // _STEPS_PER_BRANCH)
        return self.controls.pack(at)

"""Where a roll may lead, worked out once for all the states that agree on what it looks at."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable
from functools import cache
from math import lcm
from typing import NamedTuple, TypeAlias

from ...runtime.machine.stops import Chance
from .cells import CONTROL, Known
from .controls import PASSING, ROLL
from .rounds import Rounds
from .stretches import Stretches

_ROLLS_IN_A_THROW = 8
_BRANCHES_PER_STEP = 0.05


class Step:
    """The bits of a state that stay, and those that are set. No two are alike, so it is a quick key."""

    __slots__ = ("kept", "put")

    def __init__(self, kept: int, put: int) -> None:
        self.kept, self.put = kept, put


class Throw(NamedTuple):
    touched: int
    steps: list[Step]  # one for each successor
    weights: list[int]
    whole: int
    chances: list[float]
    changed: list[bool]  # for each successor: something other than locals was assigned on the way


def throw_of(touched: int, steps: list[Step], weights: list[int], changed: list[bool] | None = None) -> Throw:
    whole = sum(weights)
    return Throw(touched, steps, weights, whole, [weight / whole for weight in weights], changed or [])


Weights: TypeAlias = dict[tuple[int, bool], int]  # by the state reached, and whether anything was changed


class Throws:
    def __init__(self, stretches: Stretches, rounds: Rounds) -> None:
        self._stretches, self._controls, self._rounds = stretches, stretches.controls, rounds
        self._step = cache(Step)
        self.hidden = False  # a secret roll was met
        self._runs: defaultdict[int, Known[Throw]] = defaultdict(Known)  # by control
        self._calls: defaultdict[int, Known[Throw]] = defaultdict(Known)  # by control
        self._throws: defaultdict[int, Known[Throw]] = defaultdict(Known)  # by control

    def at(self, key: int, rolls: int = _ROLLS_IN_A_THROW) -> Throw:
        """Follow a roll to the next round or choice, or to the first roll after something is changed."""
        known = self._throws[key & CONTROL]
        if throw := known.find(key):
            return throw
        run = self._call_at(key, rolls)
        self._stretches.budget.spend(_BRANCHES_PER_STEP * len(run.steps))
        touched, stopped, going_on = run.touched, Weights(), Weights()
        for step, weight, changed in zip(run.steps, run.weights, run.changed, strict=True):
            reached = key & step.kept | step.put
            if self._controls[reached & CONTROL].sort == PASSING:
                reached, looked_at, assigned = self._stretches.follow(reached, None)
                touched, changed = touched | looked_at, changed or assigned
            goes_on = rolls > 1 and not changed and self._controls[reached & CONTROL].sort == ROLL
            group, reached = (
                (going_on, reached) if goes_on else (stopped, self._rounds.lump(reached, touched))
            )
            group[reached, False] = group.get((reached, False), 0) + weight
        throw = self._joined(touched, stopped, going_on, lambda later: self.at(later, rolls - 1))
        return known.keep(key, throw.touched, throw)

    def step_to(self, key: int, touched: int) -> Step:
        """Return the step that has led to a state, as it is for all that agree on the touched cells."""
        return self._step(self._controls[key & CONTROL].live & ~touched, key & (touched | CONTROL))

    def _call_at(self, key: int, rolls: int) -> Throw:
        """Follow a roll to the end of the call that comes next, as damage is dealt by one.

        That is the same whatever the caller will go on to look at.
        """
        known, height = self._calls[key & CONTROL], self._controls[key & CONTROL].height
        if throw := known.find(key):
            return throw
        run = self._run_at(key, rolls)
        touched, stopped = run.touched, Weights()
        for step, weight, changed in zip(run.steps, run.weights, run.changed, strict=True):
            reached = key & step.kept | step.put
            control = self._controls[reached & CONTROL]
            if control.sort == PASSING and control.height > height:
                reached, looked_at, assigned = self._stretches.follow(reached, None, height)
                touched, changed = touched | looked_at, changed or assigned
            stopped[reached, changed] = stopped.get((reached, changed), 0) + weight
        return known.keep(key, touched, self._throw(touched, stopped))

    def _run_at(self, key: int, rolls: int) -> Throw:
        """Follow a roll, and those straight after it, to the first call, return, round or choice.

        Most ways for them to fall have met again by then, before much of the state has been looked at.
        """
        known = self._runs[key & CONTROL]
        if throw := known.find(key):
            return throw
        chance, ways = self._controls[key & CONTROL].at.stop, self._stretches.ways(key)
        self.hidden = self.hidden or (isinstance(chance, Chance) and chance.secret)
        self._stretches.budget.spend(_BRANCHES_PER_STEP * len(ways))
        touched, stopped, going_on = 0, Weights(), Weights()
        for way, weight in ways.items():
            looked_at, kept, put, changed = self._stretches.stretch(key, way)
            touched |= looked_at
            group = going_on if rolls > 1 and self._controls[put & CONTROL].sort == ROLL else stopped
            reached = key & kept | put, changed
            group[reached] = group.get(reached, 0) + weight
        throw = self._joined(touched, stopped, going_on, lambda later: self._run_at(later, rolls - 1))
        return known.keep(key, throw.touched, throw)

    def _joined(
        self, touched: int, stopped: Weights, going_on: Weights, throw_at: Callable[[int], Throw]
    ) -> Throw:
        """Make one throw of the ways that have stopped, and of all that follows the others."""
        later = [throw_at(reached) for reached, _ in going_on]
        scale = lcm(*(each.whole for each in later))
        weights = {reached: weight * scale for reached, weight in stopped.items()}
        for ((reached, changed), weight), each in zip(going_on.items(), later, strict=True):
            touched |= each.touched
            share = weight * scale // each.whole
            self._stretches.budget.spend(_BRANCHES_PER_STEP * len(each.steps))
            for step, part, assigned in zip(each.steps, each.weights, each.changed, strict=True):
                final = reached & step.kept | step.put, changed or assigned
                weights[final] = weights.get(final, 0) + share * part
        return self._throw(touched, weights)

    def _throw(self, touched: int, weights: Weights) -> Throw:
        steps = [self.step_to(key, touched) for key, _ in weights]
        return throw_of(touched, steps, list(weights.values()), [changed for _, changed in weights])

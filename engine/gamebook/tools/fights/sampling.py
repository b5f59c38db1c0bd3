"""An estimate, from playing an expression many times with plain choices."""

from __future__ import annotations

from collections import Counter
from fractions import Fraction
from math import sqrt
from statistics import fmean, pstdev

from ...runtime import limits
from ...runtime.machine import turns
from ...runtime.machine.machine import Machine
from ...runtime.machine.opening import opening_state
from ...runtime.machine.presets import Presets
from ...runtime.machine.stops import Chance
from ...runtime.odds.distribution import TooManyOutcomes
from ...runtime.odds.explorer import Explorer
from ...runtime.values import Value
from ..odds import BUDGET, NEVER_FINISHES, Distribution, Outcome, in_order, outcome_of
from .plain import plain_answer
from .result import LONG_CHART, Play
from .scope import Scope

_TRIALS, _FEWEST_TRIALS = 10_000, 30
_STEPS = 5_000_000  # in all, at the usual budget; a long fight gets fewer trials, and a wider margin
_ANSWERS = 2_000  # in one trial
_MOST_RESULTS = 200  # other than numbers; past this, a sample says nothing of any one
_Z = 1.96


class _Thrower(Explorer):
    """Throws the dice as a game does."""

    roll, pick = Machine.roll, Machine.pick


def estimate(scope: Scope, presets: Presets, plain: list[str], budget: int) -> Play:
    """The same question always gets the same estimate. A budget past the usual buys more trials."""
    program, steps, effort = scope.program, 0, max(1, budget / BUDGET)
    thrower = _Thrower(program, opening_state(program, None))
    thrower.presets, blank = presets, thrower.state
    counts: Counter[Outcome] = Counter()
    falls: dict[str, list[int]] = {variable.name: [] for variable in scope.stakes}
    most, fewest = _TRIALS * effort, _FEWEST_TRIALS * effort
    while counts.total() < most and (steps < _STEPS * effort or counts.total() < fewest):
        thrower.resume(blank, [])
        thrower.armed = False
        turns.push_opening(thrower, None)
        opened = thrower.go().state
        before = _values(thrower)
        steps += limits.STEPS - thrower.fuel
        thrower.resume(opened, [])
        thrower.push(scope.expression, (), 0, 0)
        at = thrower.go()
        for _ in range(_ANSWERS):
            steps += limits.STEPS - thrower.fuel
            if outcome := outcome_of(thrower, at):
                break
            assert not isinstance(at.stop, Chance)
            answers = thrower.answers(at)
            at = thrower.answer(at, answers[plain_answer(answers, plain)])
        counts[outcome or NEVER_FINISHES] += 1
        after = _values(thrower)
        for name, fall in falls.items():
            if type(old := before.get(name)) is int and type(new := after.get(name)) is int:
                fall.append(old - new)

    trials = counts.total()
    results = Distribution(in_order({o: Fraction(n, trials) for o, n in counts.items()}), False, False)
    if results.mean is None and len(counts) > _MOST_RESULTS:
        raise TooManyOutcomes
    falls = {name: fall for name, fall in falls.items() if len(fall) == trials}
    deaths = sum(count for outcome, count in counts.items() if outcome.is_death)
    widest = max(n / trials * (1 - n / trials) for n in (*counts.values(), deaths))
    if len(counts) > LONG_CHART:  # its numbers are shown in ranges, so allow for a chance of one half
        widest = 0.25
    return Play(
        results,
        {name: fmean(fall) for name, fall in falls.items()},
        "estimate",
        trials,
        max(_Z * sqrt(widest / trials), 3 / trials),  # the second is for what never came up
        0 if results.mean is None else _margin([outcome.rank for outcome in counts.elements()]),
        {name: _margin(fall) for name, fall in falls.items()},
    )


def _values(m: Machine) -> dict[str, Value]:
    return m.state.vars | m.state.players[0].stats


def _margin(sample: list[int]) -> float:
    return _Z * pstdev(sample) / sqrt(len(sample))

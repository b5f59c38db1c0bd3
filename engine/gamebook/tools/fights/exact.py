"""A fight worked out in full, with best play and with plain play."""

from __future__ import annotations

from collections import defaultdict
from fractions import Fraction

from ...errors import GamebookError
from ...garbage import collector_paused
from ...runtime.machine.presets import Presets
from ...runtime.odds.distribution import TooManyOutcomes
from ...runtime.odds.explorer import FacesNeeded
from ...runtime.odds.graph import Budget
from ...text import loosely
from ..odds import FALSE, NEVER_FINISHES, TRUE, Distribution, Outcome, in_order, no_aim
from .cells import CONTROL, SpentValueNeeded
from .course import Course
from .cycles import Number
from .network import Network
from .result import SURVIVAL, Odds, Play
from .scope import Scope
from .stretches import Stretches
from .weighing import Weighing


@collector_paused()  # which saves a tenth of the time
def work_out(
    scope: Scope, presets: Presets, plain: list[str], aim: str | None, budget: int, fraction_edges: int
) -> Odds:
    """Raises TooManyOutcomes if not even plain play fits. Past `fraction_edges`, chances are floats."""
    by_faces: set[str] = set()
    moving = scope.program.with_moving_range
    while True:
        try:
            stretches = Stretches(scope, Budget(budget), by_faces)
            openings = stretches.openings(presets)
            # Clamping reads a stat, so that every wound would seem to depend on all that have a range.
            scope.program.with_moving_range = list(filter(scope.range_can_move, moving))
            try:
                return _fit(Course(stretches, openings, plain, lumping=True), budget, aim, fraction_edges)
            except SpentValueNeeded:  # the stretches that have been run still hold
                stretches.budget.left = budget
                return _fit(Course(stretches, openings, plain, lumping=False), budget, aim, fraction_edges)
        except FacesNeeded:
            continue
        finally:
            scope.program.with_moving_range = moving


def _fit(course: Course, budget: int, aim: str | None, fraction_edges: int) -> Odds:
    try:
        return _weigh(course, True, aim, fraction_edges)
    except TooManyOutcomes:
        if not course.stretches.scope.has_choices:
            raise
        course.stretches.budget.left = budget / 4
        return _weigh(course, False, aim, fraction_edges)


def _weigh(course: Course, every_choice: bool, aim: str | None, fraction_edges: int) -> Odds:
    course.explore(every_choice)
    stretches, in_fractions = course.stretches, course.size <= fraction_edges
    network = Network(course, in_fractions)
    weighing = Weighing(network, in_fractions, stretches.budget.spend)
    controls = {node: stretches.controls[key & CONTROL] for node, key in network.ends.items()}
    outcomes = {node: control.outcome for node, control in controls.items() if control.outcome}

    def play(policy: dict[int, int], is_best: bool) -> Play:
        endings = weighing.endings(policy)
        chances: dict[Outcome, Number] = defaultdict(int)
        for node, chance in endings.items():
            chances[outcomes.get(node, NEVER_FINISHES)] += chance
        ordered = in_order({outcome: Fraction(chance) for outcome, chance in chances.items()})
        results = Distribution(ordered, is_best, is_best and course.hidden)
        losses = {} if NEVER_FINISHES in chances else _losses(course, network, endings)
        return Play(results, losses, "fraction" if in_fractions else "float")

    plain = play(network.plain, False)
    if not network.plain or not every_choice:
        return Odds(None, plain, has_choices=bool(network.plain))
    aim = _aim(set(outcomes.values()), aim)
    goals = {
        node
        for node, outcome in outcomes.items()
        if (not outcome.is_death if aim == SURVIVAL else outcome.name == aim)
    }
    return Odds(play(weighing.best_play(goals), True), plain, aim, True)


def _aim(outcomes: set[Outcome], asked: str | None) -> str:
    values = {outcome for outcome in outcomes if outcome.is_value}
    if values <= {TRUE, FALSE}:
        return TRUE.name
    if asked:
        for outcome in outcomes:
            if loosely(outcome.name) == loosely(asked):
                return outcome.name
        raise GamebookError(
            f'"{asked}" is never the result; there are {", ".join(sorted(o.name for o in outcomes)[:12])}'
        )
    if any(outcome.is_death for outcome in outcomes):
        return SURVIVAL
    raise no_aim({outcome.name for outcome in values - {TRUE, FALSE}})


def _losses(course: Course, network: Network, endings: dict[int, Number]) -> dict[str, float]:
    found, stretches = {}, course.stretches
    states = [(key, float(chance)) for key, chance in course.openings.items()]
    states += [(network.ends[node], -float(chance)) for node, chance in endings.items()]
    for variable in stretches.scope.stakes:
        values = [(stretches.value(key, variable.name), chance) for key, chance in states]
        numbers = [value * chance for value, chance in values if type(value) is int]
        if len(numbers) == len(values):
            found[variable.name] = round(sum(numbers), 11) + 0.0  # never minus zero
    return found

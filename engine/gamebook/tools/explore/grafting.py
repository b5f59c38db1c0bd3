"""Playing a game over again from another opening, for a guard that reads what was settled at the start."""

from __future__ import annotations

from .gauge import Test
from .journey import Journey
from .runner import Runner
from .scout import Goal, Visit
from .walker import Node

_OPENING = 10  # moves


def opening_for(runner: Runner, goal: Goal, visit: Visit) -> Node | None:
    """Return a game just begun in which the guard is nearer to open than it ever was in the visit's."""
    scout, tests = runner.scout, [Test(visit.frames[-1], goal.condition, goal.lets)]
    own: Node = visit.origin
    while own.earlier and own.earlier.depth and own.depth > _OPENING:
        own = own.earlier
    least = min(scout.gauge.gap(each.state, each.seat, tests) for each in (own, visit.origin))
    early = [each for each in scout.archive.all_having(goal.names) if each.depth <= _OPENING]
    early = [each for each in early if len(each.state.players) > visit.trail.active]
    early = runner.random.sample(early, min(len(early), 12))
    nearer = [each for each in early if scout.gauge.gap(each.state, each.seat, tests) <= least - 0.5]
    return min(nearer, key=lambda each: each.weight, default=None)


def graft(runner: Runner, goal: Goal, visit: Visit, opening: Node) -> None:
    """Give the opening's answers, with the visit's own dice where they serve, and then make its moves."""
    scout, habits = runner.scout, runner.habits()
    assert opening.trail
    moves = opening.trail.moves()
    own = [draw for move in visit.trail.moves()[: len(moves)] for draw in move.draws]
    node = scout.walker.root(int(moves[0].given))
    for move in moves:
        given = node.answer_for(move)
        after = given and runner.move(node, habits, (move.name, given), [*own, *move.draws])
        if not after:
            node = opening
            break
        node = after
    scout.loud |= visit.loud
    journey = Journey(runner, visit.trail, lambda _: goal.spot not in scout.goals, seat=visit.trail.active)
    if end := journey.retrace(node, most=visit.trail.length):
        runner.roam(end, 6)

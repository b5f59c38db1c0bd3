"""What must hold to come to a line, going by a game that came there."""

from __future__ import annotations

from ...runtime.machine.state import Frame
from ...runtime.values import Thing, Word
from .gauge import Test
from .guards import Spot, locals_in
from .roads import sort_of
from .scout import Goal, Scout, Visit
from .walker import Node, Trail

_GATES = 4  # moves before a visit, whose conditions are taken to be needed for it
_RESTLESS = 0.08  # what changes in so many of all moves comes right by itself


def tests_for(scout: Scout, goal: Goal, visit: Visit | None) -> list[Test]:
    """Return the guard, which counts twice, and then the conditions on the way to it."""
    if visit is None:
        frame = Frame(goal.spot[0], [None] * goal.spot[0].arity, 0, 0)
        return [Test(frame, goal.condition, goal.lets)] * 2
    tests = [Test(visit.frames[-1], goal.condition, goal.lets)] * 2
    tests += on_the_way(scout, visit.frames, visit.trail, visit.origin)
    # If it wants another thing or word than was in hand, suppose that one to be.
    slots = locals_in([goal.condition])
    chosen = [each for slot in slots if isinstance(each := visit.frames[-1].locals[slot], (Thing, Word))]
    elements, things = scout.archive.elements, scout.program.things
    wanted = [elements.get(name) or things.get(name) for name in sorted(goal.constants)]
    if len(chosen) == len(wanted) == 1 and wanted[0] and sort_of(chosen[0]) == sort_of(wanted[0]):
        frames = {test.frame: test.frame.copy() for test in tests}
        for frame in frames.values():
            frame.locals = [wanted[0] if each is chosen[0] else each for each in frame.locals]
        return [test._replace(frame=frames[test.frame]) for test in tests]
    return tests


def milestones(scout: Scout, visit: Visit) -> list[Test]:
    """Return the conditions that a game came nearer to over time, and met only with its last move."""
    gap, origin, first = scout.gauge.gap, visit.origin, visit.origin
    while first.earlier and first.earlier.depth:
        first = first.earlier
    return [
        test
        for test in _conditions(scout, visit.frames, visit.trail)
        if 0 < gap(origin.state, origin.seat, [test]) < gap(first.state, first.seat, [test])
    ]


def on_the_way(scout: Scout, frames: list[Frame], last: Trail, origin: Node) -> list[Test]:
    """What failed even before the last move was changed by it, as an item is that a choice takes."""
    gap = scout.gauge.gap
    return [test for test in _conditions(scout, frames, last) if not gap(origin.state, origin.seat, [test])]


def _conditions(scout: Scout, frames: list[Frame], last: Trail) -> list[Test]:
    """Return the conditions on the way to a line: in the routines running, and in the last moves."""
    code, tests = scout.code, []
    for frame in frames:
        position = frame.pc if frame is frames[-1] else max(0, frame.pc - 1)
        for guard in code.on_the_way(frame.routine, position):
            tests.append(Test(frame, guard.condition, code.definitions(frame.routine, guard.condition)))
    trail: Trail | None = last
    gates: dict[Spot, None] = {}
    while trail and last.length - trail.length < _GATES:
        gates, trail = gates | dict.fromkeys(trail.gates[: None if trail is last else 1]), trail.before
    guards = {(each, guard): None for each, position in gates for guard in code.on_the_way(each, position)}
    for routine, (_, _, condition) in guards:
        lets = code.definitions(routine, condition)
        if locals_in([condition, *(let.value for let in lets)]) <= {let.slot for let in lets}:
            tests.append(Test(Frame(routine, [None] * routine.arity, 0, 0), condition, lets))
    restless = _RESTLESS * scout.walker.moves_made
    return [
        test
        for test in tests
        if (names := code.names_read([test.condition, *(let.value for let in test.lets)]))
        and scout.roads.stat not in names
        and min(scout.deeds.often[name] for name in names) < restless
    ]

"""The conditions on the way to a line, what lies behind it, and which lines write what they read."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Set
from functools import reduce
from typing import NamedTuple, TypeAlias

from ...runtime.program import instruction_set as op
from ...runtime.program.instruction_set import Expression, Routine
from ...runtime.program.program import Program
from ..routines import handlers_of, routines_of

Spot: TypeAlias = tuple[Routine, int]
Reached: TypeAlias = Mapping[Routine, Set[int]]
BRANCHES = op.Unless, op.Switch, op.Menu
_MOST_THINGS = 20  # of a kind that has a handler


class Guard(NamedTuple):
    """One way on from a branch, and what must hold to go that way."""

    position: int
    target: int
    condition: Expression


def guards_at(routine: Routine, position: int) -> list[Guard]:
    ways: list[tuple[int, Expression]] = []
    match routine.code[position]:
        case op.Unless(condition, target):
            condition = _as_written(routine, position, condition)
            ways = [(position + 1, condition), (target, op.Not(condition))]
        case op.Switch(subject, spans, keys, otherwise):
            ways = [(row.target, _within(subject, row)) for row in spans]
            ways += [(row.target, op.Binary("is", subject, row.key)) for row in keys]
            if otherwise is not None:
                ways.append((otherwise, op.Not(_any(test for _, test in ways))))
        case op.Menu(options, skip):
            ways = [(option.entry, _is_open(option)) for option in options]
            ways.append((skip, op.Not(_any(test for _, test in ways))))
    targets = dict.fromkeys(target for target, _ in ways)
    return [Guard(position, target, _any(test for to, test in ways if to == target)) for target in targets]


def _as_written(routine: Routine, position: int, condition: Expression) -> Expression:
    """An `and` or an `or` with a roll in it is worked out in steps, in a local. Put it together again."""
    if isinstance(condition, op.Not):
        return op.Not(_as_written(routine, position, condition.value))
    last = routine.code[position - 1]
    if not (position and isinstance(condition, op.GetLocal) and isinstance(last, op.Let)):
        return condition
    if last.slot != condition.slot or routine.names[last.slot]:
        return condition
    right = _as_written(routine, position - 1, last.value)
    for at, skip in enumerate(routine.code[:position]):
        if isinstance(skip, op.Unless) and skip.target == position:
            left = _as_written(routine, at, condition)
            return op.Or(left, right) if isinstance(skip.condition, op.Not) else op.And(left, right)
    return right


def guard_of_handler(program: Program, fire: op.Fire, handler: str) -> Expression:
    """A thing handles an event if it is held, or is one of the arguments."""
    things = [
        op.NamedThing(t.name) for t in program.things.values() if handler in t.handlers.get(fire.event, ())
    ]
    tests: list[Expression] = [op.Holds(thing) for thing in things[:_MOST_THINGS]]
    tests += [op.Binary("is", given, thing) for thing in things[:_MOST_THINGS] for given in fire.arguments]
    return _any(tests)


def _any(tests: Iterable[Expression]) -> Expression:
    return reduce(op.Or, list(tests) or [False])


def _within(subject: Expression, row: op.SpanRow) -> Expression:
    above = True if row.low is None else op.Binary(">=", subject, row.low)
    return op.And(above, True if row.high is None else op.Binary("<=", subject, row.high))


def _is_open(option: op.Option) -> Expression:
    test = op.And(option.shown, option.needs)
    if option.slot is None:
        return test
    return op.Binary("!=", op.Comprehension(option.slot, option.elements, test, 1, 1), op.MakeList([]))


class Code:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.routines = routines_of(program)
        self.handlers = {event: sorted(names) for event, names in handlers_of(program).items()}
        self.writers: dict[str, list[Spot]] = {}  # by what `names_read` gives
        self._on_the_way: dict[Routine, dict[int, frozenset[Guard]]] = {}
        self._read_by: dict[str, set[str]] = {}
        for routine in self.routines.values():
            for position, instruction in enumerate(routine.code):
                for name in self._written(routine, instruction):
                    self.writers.setdefault(name, []).append((routine, position))

    def _written(self, routine: Routine, instruction: op.Instruction) -> Iterable[str]:
        match instruction:
            case op.SetVariable(name):
                return [name]
            case op.SetField(_, name):
                return [name, f".{name}"]
            case op.Gain(what) | op.Lose(what):
                parts = op.walk([what, *(let.value for let in self.definitions(routine, what))])
                things = [self.program.things[p.name] for p in parts if isinstance(p, op.NamedThing)]
                names = [name for thing in things for name in (thing.name, *thing.kind.lineage)]
                return dict.fromkeys(names or ["pack"])
        return []

    def kin(self, handler: Routine) -> list[Spot]:
        """Return the start of each other handler of the things that have this one."""
        each_things = (
            [name for names in t.handlers.values() for name in names] for t in self.program.things.values()
        )
        names = {name for own in each_things if handler.name in own for name in own} - {handler.name}
        return [(self.routines[name], 0) for name in sorted(names)]

    def definitions(self, routine: Routine, expression: Expression) -> list[op.Let]:
        """Return, in order, the `let`s behind an expression's locals, where nothing else sets them."""
        slots = {part.slot for part in op.walk([expression]) if isinstance(part, op.GetLocal)}
        found = []
        for let in reversed(routine.code if slots else ()):
            is_read = isinstance(let, op.Let) and let.slot in slots
            if (
                isinstance(let, op.Let)
                and is_read
                and sum(let.slot in op.writes(i) for i in routine.code) == 1
            ):
                found.append(let)
                slots |= {part.slot for part in op.walk([let.value]) if isinstance(part, op.GetLocal)}
        return found[::-1]

    def names_read(self, expressions: Iterable[Expression]) -> set[str]:
        """Return the stats, vars, `.field`s, things and kinds that these read, through any rule."""
        names: set[str] = set()
        for part in op.walk(expressions):
            match part:
                case op.GetStat(name) | op.GetVar(name) | op.NamedThing(name) | op.NamedKind(name):
                    names.add(name)
                case op.GetField(_, name):
                    names |= {name, f".{name}"}
                case op.BuiltIn("pack") | op.Holds(op.GetLocal()):
                    names.add("pack")
                case op.PureCall(name):
                    if name not in self._read_by:
                        self._read_by[name] = set()  # it may call itself
                        code = self.program.routine(name).code
                        self._read_by[name] = self.names_read(e for each in code for e in op.reads(each))
                    names |= self._read_by[name]
        return names

    def on_the_way(self, routine: Routine, position: int) -> list[Guard]:
        """Return the guards that every way from the top of a routine to a position must pass."""
        if routine not in self._on_the_way:
            ways = [{g.target: g for g in guards_at(routine, at)} for at in range(len(routine.code))]
            passed: dict[int, frozenset[Guard]] = {0: frozenset()}
            pending = {0}
            while pending:
                pending.remove(at := min(pending))
                for target in op.targets(routine.code[at], at):
                    now = passed[at] | {ways[at][target]} if target in ways[at] else passed[at]
                    now &= passed.get(target, now)
                    if now != passed.get(target):
                        passed[target] = now
                        pending.add(target)
            self._on_the_way[routine] = passed
        return sorted(self._on_the_way[routine].get(position, ()), key=lambda guard: guard.position)

    def behind(self, start: Spot, reached: Reached, far: bool) -> Iterator[Spot]:
        """Yield the unreached code that a spot leads to: in its routine, or if `far` in any."""
        pending, seen = [start], {start}
        while pending:
            routine, position = spot = pending.pop()
            if position in reached.get(routine, ()):
                continue
            yield spot
            instruction = routine.code[position]
            following = [(routine, target) for target in op.targets(instruction, position)]
            if far:
                following += [(self.program.routine(name), 0) for name in _named(instruction)]
                if isinstance(instruction, op.Fire):
                    following += [
                        (self.routines[name], 0) for name in self.handlers.get(instruction.event, ())
                    ]
            pending += [each for each in following if each not in seen]
            seen.update(following)


def _named(instruction: op.Instruction) -> Iterator[str]:
    """Yield the routines that an instruction runs or turns to."""
    if isinstance(instruction, op.Call):
        yield instruction.routine
    is_a_test = isinstance(instruction, BRANCHES)
    for part in op.walk([*op.reads(instruction), *op.shows(instruction)]):
        if isinstance(part, op.PureCall):
            yield part.routine
        elif isinstance(part, op.NamedPage) and not is_a_test:
            yield part.name

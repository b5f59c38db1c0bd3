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
_PURE = op.Let, op.SetLocal, op.Unless, op.Switch, op.Goto, op.Return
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


def constants(expressions: Iterable[Expression]) -> set[str]:
    """Return the names of the things and words in these."""
    return {part.name for part in op.walk(expressions) if isinstance(part, (op.NamedThing, op.NamedWord))}


def locals_in(expressions: Iterable[Expression]) -> set[int]:
    """Return the slots that these read, but for those of their own `for`s."""
    parts = list(op.walk(expressions))
    own = {part.slot for part in parts if isinstance(part, op.Comprehension)}
    return {part.slot for part in parts if isinstance(part, op.GetLocal)} - own


class Code:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.routines = routines_of(program)
        self.handlers = {event: sorted(names) for event, names in handlers_of(program).items()}
        self.writers: dict[str, list[Spot]] = {}  # by what `names_read` gives
        self._on_the_way: dict[Routine, dict[int, frozenset[Guard]]] = {}
        self._pure: dict[str, bool] = {}
        self._read_by: dict[str, set[str]] = {}
        self._arguments: dict[str, list[list[Expression]]] = {}  # of each call to a routine
        self._definitions: dict[tuple[Routine, frozenset[int]], list[op.Let]] = {}
        for routine in self.routines.values():
            for instruction in routine.code:
                for call in (instruction, *op.walk([*op.reads(instruction), *op.shows(instruction)])):
                    if isinstance(call, (op.Call, op.PureCall)):
                        self._arguments.setdefault(call.routine, []).append(call.arguments)
        for routine in self.routines.values():
            for position, instruction in enumerate(routine.code):
                for name in self.written(routine, instruction):
                    self.writers.setdefault(name, []).append((routine, position))

    def written(self, routine: Routine, instruction: op.Instruction) -> Iterable[str]:
        match instruction:
            case op.SetVariable(name):
                return [name]
            case op.SetField(_, name):
                return [name, f".{name}"]
            case op.FieldValue(name):
                return [f".{name}"]
            case op.Gain(what) | op.Lose(what):
                parts = op.walk([what, *(let.value for let in self.definitions(routine, what))])
                things = [self.program.things[p.name] for p in parts if isinstance(p, op.NamedThing)]
                names = [name for thing in things for name in (thing.name, *thing.kind.lineage)]
                return dict.fromkeys(names or ["pack"])
        return []

    def setters(self, names: Iterable[str]) -> set[str]:
        """Return the routines that write any of these."""
        return {routine.name for name in names for routine, _ in self.writers.get(name, ())} | set(names)

    def definitions(self, routine: Routine, expression: Expression) -> list[op.Let]:
        """Return, in order, the `let`s behind an expression's locals, where nothing else sets them."""
        slots = locals_in([expression])
        key = routine, frozenset(slots)
        if key not in self._definitions:
            self._definitions[key] = self._define(routine, slots)
        return self._definitions[key]

    def calls_behind(self, routine: Routine, condition: Expression) -> list[tuple[list[str], bool]]:
        """Return each rule whose truth a condition tests, followed by those it calls; and what it wants."""
        match condition:
            case op.Not(inner):
                return [(rules, not wanted) for rules, wanted in self.calls_behind(routine, inner)]
            case op.And(left, right) | op.Or(left, right):
                return self.calls_behind(routine, left) + self.calls_behind(routine, right)
        found, slots = [], locals_in([condition])
        for call in routine.code if slots else ():
            if isinstance(call, op.Call) and call.slot in slots and not self._is_pure(call.routine):
                rules = [call.routine]
                for name in rules:
                    called = (i.routine for i in self.program.routine(name).code if isinstance(i, op.Call))
                    rules += [each for each in dict.fromkeys(called) if each not in rules and len(rules) < 30]
                found.append((rules, True))
        return found

    def as_a_let(self, instruction: op.Instruction) -> op.Let | None:
        """A call of a rule that has no effect only names a value, as a `let` does."""
        if isinstance(instruction, op.Call) and instruction.slot is not None:
            call = op.PureCall(instruction.routine, instruction.arguments)
            return op.Let(instruction.slot, call) if self._is_pure(instruction.routine) else None
        return instruction if isinstance(instruction, op.Let) else None

    def _is_pure(self, name: str) -> bool:
        if name not in self._pure:
            self._pure[name] = False  # it may call itself
            self._pure[name] = all(
                self._is_pure(each.routine) if isinstance(each, op.Call) else isinstance(each, _PURE)
                for each in self.program.routine(name).code
            )
        return self._pure[name]

    def _define(self, routine: Routine, slots: set[int]) -> list[op.Let]:
        found = []
        for instruction in reversed(routine.code if slots else ()):
            let = self.as_a_let(instruction)
            if let and let.slot in slots and sum(let.slot in op.writes(i) for i in routine.code) == 1:
                found.append(let)
                slots |= locals_in([let.value])
        calls = self._arguments.get(routine.name, [])
        for slot, given in enumerate(calls[0] if len(calls) == 1 else ()):  # so its parameters are known too
            if slot in slots and not locals_in([given]):
                found.append(op.Let(slot, given))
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
                case op.BuiltIn("turn" | "players" as name):
                    names.add(name)
                case op.PureCall(name):
                    if name not in self._read_by:
                        self._read_by[name] = set()  # it may call itself
                        code = [self.as_a_let(each) or each for each in self.program.routine(name).code]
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

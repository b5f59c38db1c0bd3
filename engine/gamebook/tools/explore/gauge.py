"""How near a condition is to holding, in some state."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ...errors import Fault
from ...runtime import limits
from ...runtime.machine.expressions import holds, value, values
from ...runtime.machine.machine import Machine
from ...runtime.machine.opening import opening_state
from ...runtime.machine.prose import styled
from ...runtime.machine.state import Frame, State
from ...runtime.machine.steps import STEPS
from ...runtime.program import instruction_set as op
from ...runtime.program.instruction_set import Expression
from ...runtime.values import THINGS, Value, Word
from .guards import Code
from .walker import SEEDS

_FUEL = 20_000
_DEEPEST = 7  # rules and `let`s, one within another
_MOST_COUNTED = 12  # elements of a list, each of which is measured
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


class Test(NamedTuple):
    """A condition, with the locals that it once had. Its `lets` are worked out afresh."""

    frame: Frame
    condition: Expression
    lets: list[op.Let]


class Gauge:
    """A gap is 0 for a condition that holds, and from a half to 1 for each part that stands in its way."""

    def __init__(self, code: Code) -> None:
        self.code, program = code, code.program
        self.m = Machine(program, opening_state(program, None))  # its own, so that nothing counts as reached
        self.m.quiet = self.m.showing = True
        self.unmet: list[Expression] = []  # those parts, as last measured
        self._named: dict[tuple[Frame, int], Expression] = {}  # what each `let` stands for
        self.failing: set[int] = set()  # their identities
        self._mentions: dict[Value, Expression] = {}  # one for each thing, so that its identity lasts
        self.shortfall = 0  # of the last number among them

    def gap(self, state: State, seat: int, tests: Iterable[Test], as_it_stands: bool = False) -> float:
        """With `as_it_stands`, the locals are this game's own, and are not worked out afresh."""
        m, total = self.m, 0.0
        m.state, m.me, m.fuel, self.unmet = state, state.players[seat], _FUEL, []
        self.shortfall, self.failing = 0, set()
        last, gap = None, 0.0
        for test in tests:
            if test is last:  # it is given twice, to count double
                total += gap
                continue
            last, self._named = test, {}
            f, before = test.frame.copy(), len(self.unmet)
            try:
                for let in () if as_it_stands else test.lets:
                    self._let(f, let)
                gap = self._gap(f, test.condition, True, 0)
            except (Fault, LookupError, RecursionError):  # the locals are another game's, and may not suit
                gap = 1
            total += gap
            if len(self.unmet) > before:
                self.failing.update(map(id, self.unmet[before:]))
                self.unmet += self._named.values()
        return total

    def has_a_faulty_wording(self, state: State, f: Frame, prose: op.Prose) -> bool:
        """Try a paragraph with each `vary` in it begun at several places."""
        m = self.m
        m.state, m.me, m.fuel, m.met = state, state.players[f.seat], limits.STEPS, []
        try:
            for m.seed in SEEDS[:8]:
                styled(m, f.copy(), prose)
        except (Fault, RecursionError):
            return True
        return False

    def _let(self, f: Frame, let: op.Let) -> None:
        f.locals[let.slot] = value(self.m, f, let.value)
        self._named[f, let.slot] = let.value

    def _gap(self, f: Frame, condition: Expression, wanted: bool, depth: int) -> float:
        match condition:
            case op.GetLocal(slot) if (f, slot) in self._named and depth < _DEEPEST:
                return self._gap(f, self._named[f, slot], wanted, depth + 1)
            case op.Not(inner):
                return self._gap(f, inner, not wanted, depth)
            case op.And(left, right) | op.Or(left, right):
                before = len(self.unmet)
                first = self._gap(f, left, wanted, depth)
                needs_both = isinstance(condition, op.And) == wanted
                if not first and not needs_both:
                    return 0
                try:
                    second = self._gap(f, right, wanted, depth)
                except Fault:  # the left side was there to prevent it
                    second = 1
                if not second and not needs_both:
                    del self.unmet[before:]
                return first + second if needs_both else min(first, second)
            case op.Conditional(test, then, otherwise):
                either = op.Or(op.And(test, _as(then, wanted)), op.And(op.Not(test), _as(otherwise, wanted)))
                return self._gap(f, either, True, depth)
            case op.Between(number, low, high) if type(value(self.m, f, number)) is int:
                both = op.And(op.Binary(">=", number, low), op.Binary("<=", number, high))
                before, gap = len(self.unmet), self._gap(f, both, wanted, depth)
                self.unmet[before:] = [condition] if gap else []
                return gap
            case op.Binary(operator, left, right) if operator in _OPPOSITES:
                a, b = values(self.m, f, (left, right))
                if isinstance(a, tuple) and b == ():
                    a, b = len(a), 0
                if type(a) is int and type(b) is int:
                    sign = operator if wanted else _OPPOSITES[operator]
                    if not (short := _shortfall(sign, a, b)):
                        return 0
                    self.shortfall = short
                    wants_more = _shortfall(sign, a + 1, b) < short
                    gaps = self._gaps_of_elements(f, left, wants_more, depth)
                    if len(gaps) >= short:
                        return sum(sorted(gaps)[:short])
                    return self._failed(condition, 1 - 5 / (short + 9))
            case op.Holds(op.GetLocal() | op.GetField() as pattern) if wanted:
                if not holds(self.m, f, condition):
                    self._mention(value(self.m, f, pattern))
            case op.PureCall() if depth < _DEEPEST:
                if (found := self._through(f, condition, wanted, depth)) is not None:
                    return found
        return 0 if holds(self.m, f, condition) == wanted else self._failed(condition, 1)

    def _failed(self, part: Expression, gap: float) -> float:
        self.unmet.append(part)
        return gap

    def _mention(self, thing: Value) -> None:
        """Count among the unmet parts a thing that the condition does not name."""
        if isinstance(thing, THINGS):
            self.unmet.append(self._mentions.setdefault(thing.thing, op.NamedThing(thing.thing.name)))
        elif isinstance(thing, Word):
            self.unmet.append(self._mentions.setdefault(thing, op.NamedWord(thing.family, thing.name)))

    def _gaps_of_elements(self, f: Frame, counted: Expression, wanted: bool, depth: int) -> list[float]:
        """If this counts the elements that pass a test, return the gap of each that is not as wanted."""
        match counted if depth < _DEEPEST else None:
            case op.GetLocal(slot) if (f, slot) in self._named:
                return self._gaps_of_elements(f, self._named[f, slot], wanted, depth + 1)
            case op.BuiltIn("count" | "length", [listed]) | op.BuiltIn("length", [listed, _]):
                return self._gaps_of_elements(f, listed, wanted, depth)
            case op.Binary("+", left, right):
                return [
                    gap for each in (left, right) for gap in self._gaps_of_elements(f, each, wanted, depth)
                ]
            case op.PureCall(name, arguments):
                routine = self.m.program.routine(name)
                if isinstance(first := routine.code[0], op.Return):
                    inner = Frame(routine, values(self.m, f, arguments), f.seat, 0)
                    return self._gaps_of_elements(inner, first.value, wanted, depth + 1)
            case op.Comprehension(slot, source, test) if not op.is_constant(test):
                elements, gaps = value(self.m, f, source), []
                if isinstance(elements, tuple) and len(elements) <= _MOST_COUNTED:
                    for f.locals[slot] in elements:
                        if gap := self._gap(f, test, wanted, depth + 1):
                            gaps.append(gap)
                            self._mention(f.locals[slot])
                return gaps
        return []

    def _through(self, f: Frame, call: op.PureCall, wanted: bool, depth: int) -> float | None:
        """Measure what a rule returns, if it only tests and names things on its way there."""
        inner = Frame(self.m.program.routine(call.routine), values(self.m, f, call.arguments), f.seat, 0)
        position, last = 0, None
        while True:
            instruction = inner.routine.code[position]
            match self.code.as_a_let(instruction) or instruction:
                case op.Return(bool() as result) if last is not None and result != wanted:
                    return self._gap(inner, last, False, depth + 1)  # the last test must go the other way
                case op.Return(result) if not op.is_constant(result):
                    return self._gap(inner, result, wanted, depth + 1)
                case op.Let() as let:
                    self._let(inner, let)
                    position += 1
                case op.Unless(test, target) if target > position:
                    has_held = holds(self.m, inner, test)
                    position, last = position + 1 if has_held else target, _as(test, has_held)
                case op.Switch() as switch:
                    position = STEPS[op.Switch](self.m, inner, switch, position + 1)
                case _:
                    return None


def _as(condition: Expression, wanted: bool) -> Expression:
    return condition if wanted else op.Not(condition)


def _shortfall(operator: str, a: int, b: int) -> int:
    by = {"==": abs(a - b), "!=": int(a == b), "<": a - b + 1, "<=": a - b, ">": b - a + 1, ">=": b - a}
    return max(0, by[operator])

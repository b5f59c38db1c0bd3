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
from ...runtime.program import instruction_set as op
from ...runtime.program.instruction_set import Expression
from ...runtime.program.program import Program
from .walker import SEEDS

_FUEL = 20_000
_DEEPEST = 4  # rules within rules
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


class Test(NamedTuple):
    """A condition, with the locals that it once had. Its `lets` are worked out afresh."""

    frame: Frame
    condition: Expression
    lets: list[op.Let]


class Gauge:
    """A gap is 0 for a condition that holds, and from a half to 1 for each part that stands in its way."""

    def __init__(self, program: Program) -> None:
        self.m = Machine(program, opening_state(program, None))  # its own, so that nothing counts as reached
        self.m.quiet = self.m.showing = True
        self.unmet: list[Expression] = []  # those parts, as last measured
        self.shortfall = 0  # of the last number among them

    def gap(self, state: State, seat: int, tests: Iterable[Test]) -> float:
        m, total = self.m, 0.0
        m.state, m.me, m.fuel, self.unmet = state, state.players[seat], _FUEL, []
        self.shortfall = 0
        for test in tests:
            f, before = test.frame.copy(), len(self.unmet)
            try:
                for let in test.lets:
                    f.locals[let.slot] = value(m, f, let.value)
                total += self._gap(f, test.condition, True, 0)
            except (Fault, LookupError, RecursionError):  # the locals are another game's, and may not suit
                total += 1
            if len(self.unmet) > before:
                self.unmet += [let.value for let in test.lets]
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

    def _gap(self, f: Frame, condition: Expression, wanted: bool, depth: int) -> float:
        match condition:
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
                return self._gap(f, both, wanted, depth)
            case op.Binary(operator, left, right) if operator in _OPPOSITES:
                a, b = values(self.m, f, (left, right))
                if type(a) is int and type(b) is int:
                    short = _shortfall(operator if wanted else _OPPOSITES[operator], a, b)
                    self.shortfall = short or self.shortfall
                    return self._failed(condition, 1 - 5 / (short + 9)) if short else 0
            case op.PureCall() if depth < _DEEPEST:
                if (found := self._through(f, condition, wanted, depth)) is not None:
                    return found
        return 0 if holds(self.m, f, condition) == wanted else self._failed(condition, 1)

    def _failed(self, part: Expression, gap: float) -> float:
        self.unmet.append(part)
        return gap

    def _through(self, f: Frame, call: op.PureCall, wanted: bool, depth: int) -> float | None:
        """Measure what a rule returns, if it only tests and names things on its way there."""
        inner = Frame(self.m.program.routine(call.routine), values(self.m, f, call.arguments), f.seat, 0)
        position = 0
        while True:
            match inner.routine.code[position]:
                case op.Return(result) if not op.is_constant(result):
                    return self._gap(inner, result, wanted, depth + 1)
                case op.Let(slot, given):
                    inner.locals[slot] = value(self.m, inner, given)
                    position += 1
                case op.Unless(test, target) if target > position:
                    position = position + 1 if holds(self.m, inner, test) else target
                case _:
                    return None


def _as(condition: Expression, wanted: bool) -> Expression:
    return condition if wanted else op.Not(condition)


def _shortfall(operator: str, a: int, b: int) -> int:
    by = {"==": abs(a - b), "!=": int(a == b), "<": a - b + 1, "<=": a - b, ">": b - a + 1, ">=": b - a}
    return max(0, by[operator])

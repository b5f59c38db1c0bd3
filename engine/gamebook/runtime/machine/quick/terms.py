"""Expressions and prose, as Python. All but the common cases are left to the real operators."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import assert_never

from ... import limits
from ...program import instruction_set as code
from ...program.instruction_set import Expression, Routine
from ...program.program import Program
from ...values import Copy, Kind, Page, Thing, Value, Word, matches
from ..context import Context
from ..expressions import next_wording, numbered_page
from ..functions import FUNCTIONS
from ..operators import OPERATORS, between, size
from ..prose import is_first
from .source import Doubt, Source, Term

_MEASURED = frozenset((str, tuple))


def sized(m: Context, values: tuple[Value, ...]) -> tuple[Value, ...]:
    """As the operators' own, but the fuel is looked at later."""
    length = len(values)
    m.fuel -= (
        length if length <= limits.LIST and _MEASURED.isdisjoint(map(type, values)) else size(values)
    ) // 3
    return values


HELPERS: dict[str, object] = {
    each.__name__: each
    for each in (
        *(Copy, Doubt, Thing, Word, between, is_first, matches),
        *(next_wording, numbered_page, sized),
    )
}
_SUMS = {"+": "+", "+=": "+", "-": "-", "-=": "-", "*": "*"}
_DIVISIONS = {"/": "//", "%": "%"}
_ORDERS = {"<": "<", "<=": "<=", ">": ">", ">=": ">="}


def all_are(wanted: type, *terms: Term) -> str:
    """Return Python that tests the type of some terms."""
    if any(term.type not in (None, wanted) for term in terms):
        return "False"
    return " and ".join(f"type({t}) is {wanted.__name__}" for t in terms if t.type is None) or "True"


class Terms(Source):
    """Each method writes the lines that work something out, and returns the term that then holds it."""

    def __init__(
        self,
        names: dict[str, object],
        program: Program,
        routine: Routine,
        pure_function: Callable[[str], str],
        has_frame: bool,
    ) -> None:
        super().__init__(names)
        self.program, self.routine, self.has_frame = program, routine, has_frame
        self._pure_function = pure_function  # gives the Python name of a routine

    def local(self, slot: int) -> str:
        return f"slots[{slot:d}]" if self.has_frame else f"slot{slot:d}"

    def listed(self, expressions: Iterable[Expression]) -> str:
        return "".join([f"{self.value(each)}, " for each in expressions])

    def of_type(self, wanted: type, expression: Expression) -> Term:
        found = self.value(expression)
        if found.type is not wanted:
            self.line(f"if type({found}) is not {wanted.__name__}: raise Doubt")
        return Term(found.code, wanted)

    def truth(self, condition: Expression) -> Term:
        return self.of_type(bool, condition)

    def shown(self, found: Term) -> Term:
        if found.type is str:
            return found
        return self.let(f"{found} if type({found}) is str else m.show({found})", str)

    def value(self, expression: Expression) -> Term:
        if isinstance(expression, code.Constant):
            return self.constant(self.program.constant(expression))
        match expression:
            case code.GetLocal(slot):
                return Term(self.local(slot))
            case code.GetStat(name):
                return self.let(f"m.me.stats.get({self.constant(name)})")
            case code.GetVar(name):
                return self.let(f"m.state.vars.get({self.constant(name)})")
            case code.GetInitial(name):
                holder = "m.state" if self.program.variables[name].shared else "m.me"
                return self.let(f"{holder}.initial.get({self.constant(name)})")
            case code.GetField(owner, name):
                return self.let(f"m.field({self.value(owner)}, {self.constant(name)})")
            case code.Holds(pattern):
                return self.let(f"m.holds({self.value(pattern)})", bool)
            case code.BuiltIn(name, arguments):
                return self._built_in(name, arguments)
            case code.PureCall(routine, arguments):
                return self.let(f"{self._pure_function(routine)}(m, {self.listed(arguments)})")
            case code.Binary():
                return self._binary(expression)
            case code.Between(what, low, high):
                a, b, c = map(self.value, (what, low, high))
                return self.let(
                    f"{b} <= {a} <= {c} if {all_are(int, a, b, c)} else between({a}, {b}, {c})", bool
                )
            case code.And(left, right) | code.Or(left, right):
                found = self.let(self.truth(left).code, bool)
                with self.block(f"if {found}" if type(expression) is code.And else f"if not {found}"):
                    self.line(f"{found} = {self.truth(right)}")
                return found
            case code.Not(inner):
                return self.let(f"not {self.truth(inner)}", bool)
            case code.Conditional(test, then, otherwise):
                with self.block(f"if {self.truth(test)}"):
                    first = self.value(then)
                    found = self.let(first.code)
                with self.block("else"):
                    second = self.value(otherwise)
                    self.line(f"{found} = {second}")
                return Term(found.code, first.type if first.type is second.type else None)
            case code.MakeList(elements):
                return self.let(f"sized(m, ({self.listed(elements)}))", tuple)
            case code.Comprehension(slot, source, test, element, cost):
                made = self.let("[]")
                with self.block(f"for {self.local(slot)} in {self.of_type(tuple, source)}"):
                    self.spend(cost)
                    with self.block(f"if {self.truth(test)}"):
                        self.line(f"{made}.append({self.value(element)})")
                return self.let(f"sized(m, tuple({made}))", tuple)
            case code.JoinText(parts):
                texts = "".join([f"{self.shown(self.value(part))}, " for part in parts])
                return self.let(f"m.join(({texts}))", str)
            case code.Vary(key, wordings):
                turn, found = self._wording(key, len(wordings)), self.let("None")
                for position, wording in enumerate(wordings):
                    with self.block(f"if {turn} == {position}"):
                        self.line(f"{found} = {self.value(wording)}")
                return self.shown(found)
            case code.NumberedPage(number, _, otherwise):
                found = self.let(f"numbered_page(m, {self.name(expression)}, {self.value(number)})")
                with self.block(f"if {found} is None"):
                    self.line(f"{found} = {self.value(otherwise)}")
                return found
            case _:
                assert_never(expression)

    def _wording(self, key: str, wordings: int) -> Term:
        return self.let(f"next_wording(m, {self.constant(key)}, {wordings})")

    def _built_in(self, name: str, arguments: list[Expression]) -> Term:
        if name in ("here", "pack"):
            return self.let("m.me.here") if name == "here" else self.let("m.pack()", tuple)
        terms = [self.value(argument) for argument in arguments]
        call = f"{self.name(FUNCTIONS[name])}(m, {', '.join(map(str, terms))})"
        match name, terms:
            case "min" | "max", [a, b]:
                sign = "<" if name == "min" else ">"
                return self.let(f"({a} if {a} {sign} {b} else {b}) if {all_are(int, a, b)} else {call}")
            case "count" | "length", [a, *_] if a.type in (None, tuple) and (
                name == "length" or len(terms) == 1
            ):
                return self.let(f"len({a}) if type({a}) is tuple else {call}", int)
        return self.let(call, int if name in ("count", "sum", "abs", "position", "visits") else None)

    def _binary(self, binary: code.Binary) -> Term:
        sign, a, b = binary.operator, self.value(binary.left), self.value(binary.right)
        real, numbers = f"{self.name(OPERATORS[sign])}(m, {a}, {b})", all_are(int, a, b)
        if sign in _SUMS:
            fits = f"{-limits.NUMBER} <= (n := {a} {_SUMS[sign]} {b}) <= {limits.NUMBER}"
            certain = int if a.type is int or sign == "*" or (b.type is int and sign in ("+", "-")) else None
            return self.let(f"n if {numbers} and {fits} else {real}", certain)
        if sign in _DIVISIONS:
            return self.let(f"{a} {_DIVISIONS[sign]} {b} if {numbers} and {b} else {real}", int)
        if sign in _ORDERS:
            return self.let(f"{a} {_ORDERS[sign]} {b} if {numbers} else {real}", bool)
        if sign in ("==", "!=", "is"):
            same = f"{a} == {b}"
            if sign == "is" and b.type is Thing:
                same = (
                    f"({a}.thing if type({a}) is Copy else {a}) is {b}" if a.type is None else f"{a} == {b}"
                )
            elif sign == "is" and b.type is Kind and a.type is None:
                is_thing = f"type({a}) is Thing or type({a}) is Copy"
                same = f"({b}.name in {a}.thing.kind.lineage if {is_thing} else {a} is {b})"
            elif sign == "is" and b.type not in (Word, Page):
                same = f"matches({a}, {b})"
            elif b.type in (None, int, bool):  # Python takes true for 1
                same += f" and type({a}) is type({b})"
            test = f"not ({same})" if sign == "!=" else same
            return self.let(f"{real} if type({a}) is tuple else {test}", bool)
        if sign == "index" and a.type in (None, tuple) and b.type in (None, int):
            fits = f"{all_are(tuple, a)} and {all_are(int, b)} and 0 < {b} <= len({a})"
            return self.let(f"{a}[{b} - 1] if {fits} else {real}")
        if sign == "in" and isinstance(binary.right, code.ConstantList | code.AllWords):
            listed = self.program.constant_list(binary.right)
            if len(listed) <= limits.LIST and all(type(each) in (Word, Page, Thing) for each in listed):
                self.line(f"m.fuel -= {len(listed)}")
                return self.let(f"{a} in {self.name(frozenset(listed))}", bool)
        return self.let(real, bool if sign in ("in", "has") else None)

    def prose(
        self, prose: code.Prose | code.IfProse | code.FirstProse | code.VaryProse, add: Callable[[Term], None]
    ) -> None:
        """`add` writes a line that takes one piece of the text. An empty piece is a gap."""
        match prose:
            case str():
                add(self.constant(prose))
            case code.JoinText(parts):
                for part in parts or [""]:
                    add(self.shown(self.value(part)))
            case code.StyledText(runs):
                for text in [run.text for run in runs] or [""]:
                    self.prose(text, add)
            case code.IfProse(test, then, otherwise):
                with self.block(f"if {self.truth(test)}"):
                    self.prose(then, add)
                with self.block("else"):
                    self.prose(otherwise, add)
            case code.FirstProse(key, first, later):
                with self.block(f"if is_first(m, {self.constant(f'{self.routine.name} {key}')})"):
                    self.prose(first, add)
                with self.block("else"):
                    self.prose(later, add)
            case code.VaryProse(key, wordings):
                turn = self._wording(key, len(wordings))
                for position, wording in enumerate(wordings):
                    with self.block(f"if {turn} == {position}"):
                        self.prose(wording, add)
            case _:
                assert_never(prose)

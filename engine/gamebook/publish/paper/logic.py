"""Making conditions and sums in their simplest form, and splitting on one that only the reader knows."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Generic, TypeAlias, TypeGuard, TypeVar, cast

from ...diagnostics import paper_messages as messages
from ...diagnostics.message import Message
from ...runtime.values import Value
from . import model
from .model import Amount, Comparison, Condition

T = TypeVar("T")

AMOUNTS = (model.Score, model.Initial, model.Count, model.Noted, model.Described, model.Sum)
CONDITIONS = (model.Compare, model.Has, model.HasCodeword, model.Ticked, model.AllOf, model.AnyOf)
_ON_THE_SHEET = (model.Score, model.Count)
_MOST_CASES = 400

OPPOSITE: dict[str, Comparison] = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
_MIRRORED: dict[str, Comparison] = {"==": "==", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}


class Unprintable(Exception):
    """A pencil cannot do what the instruction at hand does."""

    def __init__(self, message: Message) -> None:
        self.message = message


class Undecided(Exception):
    """The work at hand must be done twice: for a reader of whom this is true, and for one of whom not."""

    def __init__(self, condition: Condition) -> None:
        self.condition = condition


def negated(condition: Condition) -> Condition:
    match condition:
        case bool():
            return not condition
        case model.Compare():
            return replace(condition, operator=OPPOSITE[condition.operator])
        case model.AllOf(parts):
            return any_of(map(negated, parts))
        case model.AnyOf(parts):
            return all_of(map(negated, parts))
    return replace(condition, wanted=not condition.wanted)


def all_of(conditions: Iterable[Condition]) -> Condition:
    return _joined(conditions, model.AllOf, decisive=False)


def any_of(conditions: Iterable[Condition]) -> Condition:
    return _joined(conditions, model.AnyOf, decisive=True)


def _joined(
    conditions: Iterable[Condition], form: type[model.AllOf | model.AnyOf], decisive: bool
) -> Condition:
    parts: dict[Condition, None] = {}
    for condition in conditions:
        if condition is decisive:
            return decisive
        if isinstance(condition, model.AllOf | model.AnyOf) and type(condition) is form:
            parts.update(dict.fromkeys(condition.parts))
        elif not isinstance(condition, bool):
            parts[condition] = None
    return form(tuple(parts)) if len(parts) > 1 else next(iter(parts), not decisive)


def conjuncts(condition: Condition) -> tuple[Condition, ...]:
    return condition.parts if isinstance(condition, model.AllOf) else (condition,)


def compared(operator: Comparison, left: Amount, right: Amount) -> Condition:
    """At least one side is the reader's to work out. A plain number goes on the right."""
    if left == right:
        return operator in ("==", "<=", ">=")
    if isinstance(left, int):
        operator, left, right = _MIRRORED[operator], right, left
    return model.Compare(operator, left, right)


def added(left: Amount, right: Amount, sign: int) -> Amount:
    if not isinstance(right, int):
        if sign > 0 and isinstance(left, int):
            return added(right, left, 1)
        return model.Sum("+" if sign > 0 else "-", left, right)
    number = sign * right
    if isinstance(left, int):
        return left + number
    if isinstance(left, model.Sum) and left.operator in ("+", "-") and isinstance(left.right, int):
        number += left.right if left.operator == "+" else -left.right
        left = left.left
    return model.Sum("+" if number > 0 else "-", left, abs(number)) if number else left


Partial: TypeAlias = "Value | Amount | Condition | tuple[Partial, ...]"  # what the printer knows of a value


def is_known(value: object) -> TypeGuard[Value]:
    return next(model.walk(value), None) is None


def as_value(value: Partial) -> Value:
    """For the machine's own functions, which name what they cannot take, and only carry a list's elements."""
    return cast(Value, value)


def reads_the_sheet(value: object) -> bool:
    return any(isinstance(part, _ON_THE_SHEET) for part in model.walk(value))


@dataclass(frozen=True)
class Split(Generic[T]):
    condition: Condition
    then: Cases[T]
    otherwise: Cases[T]


Cases: TypeAlias = "Split[T] | T"


class Assumptions:
    """What is taken to be true of the reader, within the case being worked out."""

    def __init__(self) -> None:
        self._taken: list[Condition] = []
        self._cases = 0

    def decide(self, condition: Condition) -> bool:
        if isinstance(condition, bool):
            return condition
        if condition in self._taken:
            return True
        if negated(condition) in self._taken:
            return False
        raise Undecided(condition)

    def cases(self, work: Callable[[], T]) -> Cases[T]:
        """Do some work once for each way in which the conditions that it asks about can fall."""
        try:
            return work()
        except Undecided as undecided:
            condition = undecided.condition
        self._cases = self._cases + 1 if self._taken else 1
        if self._cases > _MOST_CASES or len(self._taken) > 60:
            raise Unprintable(messages.TOO_BRANCHED)
        return Split(condition, self._taking(condition, work), self._taking(negated(condition), work))

    def _taking(self, condition: Condition, work: Callable[[], T]) -> Cases[T]:
        self._taken.append(condition)
        try:
            return self.cases(work)
        finally:
            self._taken.pop()


def as_condition(cases: Cases[Condition]) -> Condition:
    if not isinstance(cases, Split):
        return cases
    test, then, otherwise = cases.condition, as_condition(cases.then), as_condition(cases.otherwise)
    if then == otherwise:
        return then
    if then is True:
        return any_of([test, otherwise])
    if otherwise is True:
        return any_of([negated(test), then])
    return any_of([all_of([test, then]), all_of([negated(test), otherwise])])


def leaves(cases: Cases[T], given: Condition = True) -> Iterator[tuple[Condition, T]]:
    if isinstance(cases, Split):
        split: Split[T] = cases
        yield from leaves(split.then, all_of([given, cases.condition]))
        yield from leaves(split.otherwise, all_of([given, negated(cases.condition)]))
    else:
        yield given, cases

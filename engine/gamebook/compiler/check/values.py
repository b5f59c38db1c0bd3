"""Expressions as the checker leaves them, with every name resolved.

One that only reads the game is an `Expression` of the instruction set already. One that rolls, calls or
makes a copy is an `Effect`, which `emit` turns into instructions. A `slot` is the local for its result.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from ...runtime.program.instruction_set import Expression


class Step:
    """The base of every `Effect`, so that telling one from an `Expression` takes one test."""

    __slots__ = ()


@dataclass(slots=True, eq=False)
class Roll(Step):
    slot: int
    source: str  # its text, by which a save knows it
    number: Value
    sides: Value
    keep: int
    keep_lowest: bool
    explodes: bool
    explodes_from: int | None
    tens: bool


@dataclass(slots=True, eq=False)
class RuleCall(Step):
    slot: int | None  # None if the result is not wanted
    source: str
    routine: str
    arguments: list[Value]


@dataclass(slots=True, eq=False)
class NewCopy(Step):
    """`new goblin`, or `3 of goblin`."""

    slot: int
    thing: Value
    amount: Value  # None for one copy, not in a list


@dataclass(slots=True, eq=False)
class PickOne(Step):
    """`pick(among)`. The slot is for the position that is drawn."""

    slot: int
    source: str
    among: Value


@dataclass(slots=True, eq=False)
class Shuffle(Step):
    slot: int
    rest_slot: int  # for the elements that are still to be dealt
    drawn_slot: int
    source: str
    among: Value


@dataclass(slots=True, eq=False)
class Kept(Step):
    """A value that is worked out at once, since an effect that comes later might change it."""

    slot: int
    value: Value


@dataclass(slots=True, eq=False)
class EitherOr(Step):
    """`then if test else otherwise`, where only the side that is taken may have its effects."""

    slot: int
    test: Value
    then: Value
    otherwise: Value


@dataclass(slots=True, eq=False)
class ShortCircuit(Step):
    """`and` or `or`, where the right side has its effects only if the left does not settle it."""

    slot: int
    is_and: bool
    left: Value
    right: Value


@dataclass(slots=True, eq=False)
class Labelled(Step):
    """A value whose rolls are shown under a label, or under none."""

    label: Value
    value: Value


@dataclass(slots=True, eq=False)
class Hidden(Step):
    """A value whose rolls and changes the player is not shown."""

    value: Value


@dataclass(slots=True, eq=False)
class WithTotal(Step):
    """One roll and its modifier, which are shown together."""

    value: Value


@dataclass(slots=True, eq=False)
class OnLine(Step):
    """A value in a paragraph, which need not be on the paragraph's first line."""

    line: int
    value: Value


@dataclass(slots=True, eq=False)
class Combined(Step):
    """An expression with an effect among its operands. `build` makes it from their results."""

    build: Callable[[list[Expression]], Expression]
    operands: Sequence[Value]


Effect: TypeAlias = (
    Roll
    | RuleCall
    | NewCopy
    | PickOne
    | Shuffle
    | Kept
    | EitherOr
    | ShortCircuit
    | Labelled
    | Hidden
    | WithTotal
    | OnLine
    | Combined
)
Value: TypeAlias = Expression | Effect


def combine(build: Callable[[list[Expression]], Expression], operands: Sequence[Value]) -> Value:
    """Make an expression of some operands: now if none has an effect, and otherwise when it is emitted."""
    expressions: list[Expression] = []
    for operand in operands:
        if isinstance(operand, Step):
            return Combined(build, operands)
        expressions.append(operand)
    return build(expressions)


def without_effects(value: Value) -> Expression:
    """For a place that allows no effect. If there is one, it has been reported, and nothing stands in."""
    return None if isinstance(value, Step) else value

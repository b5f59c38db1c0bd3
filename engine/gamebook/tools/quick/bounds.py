"""Bounds so far below the real limits that a game within them cannot have met one."""

from __future__ import annotations

from typing import NoReturn, TypeVar

from ...runtime import limits
from ...runtime.machine import size
from ...runtime.machine.operators import is_flat
from ...runtime.values import Value

SMALL = 2_000  # the largest value, as `size` measures it. So no text, list or paragraph is too long
PACK = 60  # different things in the pack
SLACK = 8  # no step that is counted stands for more of the real machine's than this
STEPS = limits.STEPS // SLACK
EVENT = 200  # steps that stand for one event, or for SMALL characters of output
SEARCH = SMALL // size.VALUE // 3 // SLACK  # steps that stand for comparing a list, or searching the pack
DEPTH = limits.NESTING  # of all the routines in progress, each by its `depth_of`
STATE = limits.STATE // 2  # the other half is for locals

_Value = TypeVar("_Value", bound=Value)


class Doubt(Exception):
    """Only the real machine can say how this game goes."""


def doubt() -> NoReturn:
    raise Doubt


def depth_of(nesting: int, slots: int) -> int:
    """One measure for three limits: on calls, on the nesting of expressions, and on the size of locals."""
    return max(DEPTH // limits.CALL_DEPTH, nesting, slots * SMALL * DEPTH // STATE)


def small(value: _Value) -> _Value:
    if isinstance(value, tuple):
        measure = size.VALUE * len(value) if is_flat(value) else size.of_values([value], SMALL)
        if measure > SMALL:
            raise Doubt
    elif isinstance(value, str) and len(value) > SMALL:
        raise Doubt
    return value

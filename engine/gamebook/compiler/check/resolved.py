"""Routines as the checker leaves them, and as `emit` takes them: blocks of statements, still nested.

Names have become slots, stats, pages and so on. Each statement has the number of its line.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from ...runtime.program.instruction_set import (
    Constant,
    Expression,
    GetInitial,
    GetLocal,
    GetStat,
    GetVar,
    Reason,
)
from ..syntax import tree
from .values import Value

# Prose


@dataclass(slots=True, eq=False)
class IfWording:
    test: Value
    then: Wording
    otherwise: Wording
    acts: bool  # a branch may have effects, and the test is steady


@dataclass(slots=True, eq=False)
class FirstWording:
    key: str
    first: Wording
    later: Wording


@dataclass(slots=True, eq=False)
class VaryWording:
    key: str
    wordings: list[Wording]


Branching: TypeAlias = IfWording | FirstWording | VaryWording


class Run(NamedTuple):
    style: int
    content: list[Value] | Branching


Wording: TypeAlias = str | list[Run]  # text alone, if it has no style and no {expression}


@dataclass(slots=True, eq=False)
class Paragraph:
    line: int
    layout: str
    wording: Wording
    first_line: str  # as written: a save knows the next menu by it


@dataclass(slots=True, eq=False)
class Picture:
    line: int
    path: str
    alt: str


@dataclass(slots=True, eq=False)
class SceneBreak:
    line: int


# Commands


@dataclass(slots=True, eq=False)
class FieldOf:
    owner: Value
    name: str


Place: TypeAlias = GetLocal | GetStat | GetVar | GetInitial | FieldOf  # what can be assigned to


@dataclass(slots=True, eq=False)
class Define:
    """`let`."""

    line: int
    slot: int
    value: Value


@dataclass(slots=True, eq=False)
class Assign:
    line: int
    place: Place
    operator: tree.AssignmentOperator
    value: Value


@dataclass(slots=True, eq=False)
class Perform:
    """A call on a line of its own."""

    line: int
    call: Value


@dataclass(slots=True, eq=False)
class ChangePack:
    line: int
    gains: bool
    amount: Value
    what: Value


@dataclass(slots=True, eq=False)
class Question:
    line: int
    slot: int
    source: str
    kind: str
    prompt: Value
    low: Value
    high: Value
    expecting: Value
    place: Place | None  # where the answer goes from the slot, unless that is a new local


@dataclass(slots=True, eq=False)
class FireEvent:
    line: int
    event: str
    arguments: list[Value]


@dataclass(slots=True, eq=False)
class Award:
    line: int
    achievement: str


@dataclass(slots=True, eq=False)
class GoToPage:
    line: int
    page: Value
    ends_turn: bool


@dataclass(slots=True, eq=False)
class EndGame:
    line: int
    outcome: str
    title: Value


@dataclass(slots=True, eq=False)
class Result:
    """`return`, a table's cell, or the value of a derived stat or field."""

    line: int
    value: Value


@dataclass(slots=True, eq=False)
class Initialise:
    """The first value of a stat, a var or a field."""

    line: int
    name: str
    value: Value
    is_field: bool


@dataclass(slots=True, eq=False)
class Break:
    line: int


@dataclass(slots=True, eq=False)
class Again:
    line: int


# Statements that hold others


class Block(NamedTuple):
    statements: Sequence[Statement]
    carries_on: bool  # play can reach its end


EMPTY = Block((), carries_on=True)


class Branch(NamedTuple):
    line: int
    test: Value
    body: Block


@dataclass(slots=True, eq=False)
class If:
    line: int
    branches: list[Branch]
    otherwise: Block | None


@dataclass(slots=True, eq=False)
class While:
    line: int
    test: Value
    body: Block


@dataclass(slots=True, eq=False)
class For:
    line: int
    source: Value
    list_slot: int
    count_slot: int
    element_slot: int
    body: Block


@dataclass(slots=True, eq=False)
class As:
    line: int
    player: Value
    body: Block


@dataclass(slots=True, eq=False)
class Secret:
    line: int
    body: Block


@dataclass(slots=True, eq=False)
class Facing:
    line: int
    foes: Expression
    body: Block


@dataclass(slots=True, eq=False)
class Fold:
    line: int
    test: Expression
    body: Block


class Cases(NamedTuple):
    """Which row takes which values. A row is known by its position."""

    spans: list[tuple[int, int | None, int | None]]
    keys: list[tuple[int, Constant]]
    otherwise: int | None


@dataclass(slots=True, eq=False)
class Rows:
    """A `roll`, a `match`, or the rows or the columns of a table."""

    line: int
    subject: Value
    cases: Cases
    bodies: list[Block]


class Attempt(NamedTuple):
    """A choice's `try`."""

    label_slot: int  # for the choice's label, under which its roll is shown
    test: Value
    passed_slot: int


@dataclass(slots=True, eq=False)
class Choice:
    line: int
    written: tree.Choice  # a save knows a choice by its source
    label: Wording = ""
    shown: Expression = True
    needs: Expression = True
    elements: Expression = None
    element_slot: int | None = None
    once: bool = False
    once_here: bool = False
    reasons: Sequence[Reason] = ()
    attempt: Attempt | None = None
    body: Block = EMPTY


@dataclass(slots=True, eq=False)
class Menu:
    line: int
    choices: list[Choice]


Statement: TypeAlias = (
    Paragraph
    | Picture
    | SceneBreak
    | Define
    | Assign
    | Perform
    | ChangePack
    | Question
    | FireEvent
    | Award
    | GoToPage
    | EndGame
    | Result
    | Initialise
    | Break
    | Again
    | If
    | While
    | For
    | As
    | Secret
    | Facing
    | Fold
    | Rows
    | Menu
)


class Routine(NamedTuple):
    name: str
    sort: str
    file: str
    title: str | None
    arity: int
    names: list[str]  # of the slots
    size: int  # how many expressions it has, counting their parts
    statements: Sequence[Statement]

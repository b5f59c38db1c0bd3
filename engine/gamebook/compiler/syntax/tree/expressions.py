"""Expressions. Each starts with `start` and `end`, which take in any brackets written round it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal, TypeAlias, assert_never

from .source import Stretch

# Calls of these only look at the game. Any other call may roll, wait or change it.
QUIET_FUNCTIONS = frozenset(
    [
        *("visits", "count", "all", "min", "max", "clamp", "sum", "abs", "divide_up", "next", "previous"),
        *("position", "original", "plural", "listing", "in_words", "capital", "vary", "initial", "page"),
    ]
)
FUNCTIONS = QUIET_FUNCTIONS | {"pick", "shuffle"}

UnaryOperator: TypeAlias = Literal["not", "-", "+", "has", "new", "secret"]
BinaryOperator: TypeAlias = Literal[
    "or", "and", "==", "!=", "<", "<=", ">", ">=", "in", "is", "has", "..", "+", "-", "*", "/", "%", "of"
]


@dataclass(slots=True, eq=False)
class Constant(Stretch):
    """A number with its sign, text with no braces, `true`, `false` or `nothing`."""

    value: int | str | bool | None


@dataclass(slots=True, eq=False)
class Name(Stretch):
    """A name, wherever it is used or declared."""

    name: str  # folded: see `text.fold`


@dataclass(slots=True, eq=False)
class Template(Stretch):
    """`"You have {gold} coins"`"""

    parts: tuple[str | Expression, ...]  # text, which may be empty, before and after each expression


@dataclass(slots=True, eq=False)
class ListOf(Stretch):
    """`[rope, lamp]`"""

    items: tuple[Expression, ...]


@dataclass(slots=True, eq=False)
class Comprehension(Stretch):
    """`[element for variable in source if condition]`"""

    element: Expression
    variable: Name
    source: Expression
    condition: Expression | None


@dataclass(slots=True, eq=False)
class Unary(Stretch):
    """`not tired`, `has rope`, `new wolf`. Also `a not in b` and `a is not b`, as `not` round a Binary."""

    operator: UnaryOperator
    operand: Expression


@dataclass(slots=True, eq=False)
class Binary(Stretch):
    """`gold + 1`, `1..6`, `2 of wolf`"""

    operator: BinaryOperator
    left: Expression
    right: Expression


@dataclass(slots=True, eq=False)
class Conditional(Stretch):
    """`then if condition else otherwise`"""

    condition: Expression
    then: Expression
    otherwise: Expression


@dataclass(slots=True, eq=False)
class Labelled(Stretch):
    """`2d6 as "The crossing"`"""

    value: Expression
    label: Text


@dataclass(slots=True, eq=False)
class Dice(Stretch):
    """`d6`, `4d6kh3`, `d8!7`, `(n)d(sides)`"""

    number: Expression  # the constant 1 where it is left out
    sides: Expression  # the constant 6 for d66
    keep: int  # how many of the highest count; 0 for all
    keep_lowest: bool
    explodes: bool
    explodes_from: int | None  # None for the top face
    tens: bool  # d66


@dataclass(slots=True, eq=False)
class Call(Stretch):
    """`fight(wolf)`: of a rule, a table or a built-in function."""

    function: Name
    arguments: tuple[Expression, ...]


@dataclass(slots=True, eq=False)
class Member(Stretch):
    """`foe.health`, or a word with its list: `weather.calm`."""

    owner: Expression
    field: Name


@dataclass(slots=True, eq=False)
class Index(Stretch):
    """`faces[1]`"""

    sequence: Expression
    index: Expression


Text: TypeAlias = Constant | Template  # something written in quotes
Expression: TypeAlias = (
    Constant
    | Name
    | Template
    | ListOf
    | Comprehension
    | Unary
    | Binary
    | Conditional
    | Labelled
    | Dice
    | Call
    | Member
    | Index
)


@dataclass(slots=True, eq=False)
class Bounds:
    """`1..gold`, after the `in` of a stat or a question. Either end may be left out."""

    low: Expression | None
    high: Expression | None


def operands(node: Expression) -> tuple[Expression, ...]:
    """Return the expressions whose values a node is made from, in the order that they are worked out."""
    match node:
        case Constant() | Name():
            return ()
        case Binary():
            return node.left, node.right
        case Unary():
            return (node.operand,)
        case Call():
            return node.arguments
        case Member():
            return (node.owner,)
        case Dice():
            return node.number, node.sides
        case Labelled():
            return node.value, node.label
        case Template():
            return tuple(part for part in node.parts if not isinstance(part, str))
        case ListOf():
            return node.items
        case Conditional():
            return node.condition, node.then, node.otherwise
        case Index():
            return node.sequence, node.index
        case Comprehension():
            if node.condition is None:
                return node.source, node.element
            return node.source, node.condition, node.element
        case _:
            assert_never(node)


def may_act(node: Expression) -> bool:
    """Might working this out roll dice, make a thing, wait or change the game?"""
    match node:
        case Constant() | Name():
            return False
        case Dice() | Unary(operator="new") | Binary(operator="of"):
            return True
        case Call() if node.function.name not in QUIET_FUNCTIONS:
            return True
    return any(map(may_act, operands(node)))

"""What Lark builds as it reduces each rule of the grammar."""

from __future__ import annotations

from typing import Any, NamedTuple

from lark import Transformer

from ..runtime import limits
from .old_syntax import Command, Expr, Head, Key, Mistake

Children = list[Any]
_CONSTANTS = {"true": True, "false": False, "nothing": None}


class Token(NamedTuple):
    kind: str
    value: Any
    start: int
    end: int


def _end(children: Children) -> int:
    last = children[-1]
    if type(last) is not Expr:
        last = next(child for child in reversed(children) if type(child) in (Token, Expr))
    return int(last.end)


def _nodes(children: Children) -> Children:
    return [child for child in children if type(child) is not Token and child is not None]


def _expr(form: str, value: Any, children: Children, *parts: Expr) -> Expr:
    node = Expr(form, value, children[0].start, _end(children), *parts)
    if node.depth > limits.EXPRESSION_DEPTH:
        message = f"this expression is nested more than {limits.EXPRESSION_DEPTH} deep"
        raise Mistake("limit", node.start, node.end, message, "work out part of it first, with `~ let`")
    return node


def _constant(value: Any, token: Token) -> Expr:
    return Expr("constant", value, token.start, token.end)


class TreeBuilder(Transformer[Any, Any]):
    # Expressions

    def name(self, c: Children) -> Expr:
        return Expr("name", c[0].value, c[0].start, c[0].end)

    def number(self, c: Children) -> Expr:
        return Expr("constant", c[0].value, c[0].start, c[0].end)

    def text(self, c: Children) -> Any:
        return c[0].value

    def constant(self, c: Children) -> Expr:
        return _constant(_CONSTANTS[c[0].value], c[0])

    def group(self, c: Children) -> Expr:
        return _expr(c[1].form, c[1].value, c, *c[1].parts)

    def prefix(self, c: Children) -> Expr:
        sign, operand = c[0].value, c[1]
        if sign in "+-" and operand.form == "constant" and type(operand.value) is int:
            return _expr("constant", -operand.value if sign == "-" else operand.value, c)
        return _expr(sign, None, c, operand)

    def binary(self, c: Children) -> Expr:
        left, operator, right = c
        if right.form == "label" and left.busy and not right.parts[0].busy:  # `2d6 <= luck as "Luck"`
            whole = _expr("binary", operator.value, [left, right.parts[0]], left, right.parts[0])
            return _expr("label", None, c, whole, right.parts[1])
        return _expr("binary", operator.value, c, left, right)

    def negated(self, c: Children) -> Expr:
        operator = "is" if c[1].value == "is" else "in"
        return _expr("not", None, c, _expr("binary", operator, c, c[0], c[3]))

    def conditional(self, c: Children) -> Expr:
        return _expr("if", None, c, c[2], c[0], c[4])

    def label(self, c: Children) -> Expr:
        return _expr("label", None, c, c[0], c[2])

    def dice(self, c: Children) -> Expr:
        number, sides, keep, explode = c[-1].value
        shape = keep, explode, sides == 66
        size = _constant(6 if sides == 66 else sides, c[-1])
        return _expr("dice", shape, c, self._how_many(c, c[-1], number), size)

    def open_dice(self, c: Children) -> Expr:
        keep, explode = c[-1].value if c[-1] is not None else (0, 0)
        return _expr("dice", (keep, explode, False), c, self._how_many(c, c[-4], c[-4].value), c[-3])

    def _how_many(self, c: Children, die: Token, number: int | None) -> Any:
        if c[0] is die:
            return _constant(1 if number is None else number, die)
        if number is not None:
            raise Mistake("dice", c[0].start, _end(c), "these dice are counted twice", "write (n)d6 or 2d6")
        return c[1]

    def call(self, c: Children) -> Expr:
        return _expr("call", c[0], c, *c[1].parts)

    def member(self, c: Children) -> Expr:
        return _expr("member", c[2], c, c[0])

    def index(self, c: Children) -> Expr:
        return _expr("binary", "index", c, c[0], c[2])

    def list(self, c: Children) -> Expr:
        return _expr("list", None, c, *_nodes(c))

    def comprehension(self, c: Children) -> Expr:
        return _expr("each", c[3], c, c[5], c[7] or _constant(True, c[-1]), c[1])

    # Pieces

    def series(self, c: Children) -> tuple[Any, ...]:
        return tuple(_nodes(c))

    def pair(self, c: Children) -> tuple[Any, Any]:
        return c[0], c[-1]

    def field(self, c: Children) -> tuple[Expr, bool, Expr]:
        return c[0], c[1].value == "is", c[2]

    def key_one(self, c: Children) -> Key:
        return Key("one", c[0], c[0], c[0].start, c[0].end)

    def key_span(self, c: Children) -> Key:
        return Key("span", c[0], c[2] if len(c) > 2 else None, c[0].start, _end(c))

    def key_beyond(self, c: Children) -> Key:
        sign = c[0].value
        edge = _constant(c[1].value + {"<": -1, ">": 1}.get(sign, 0), c[0])
        low, high = (None, edge) if sign[0] == "<" else (edge, None)
        return Key("span", low, high, c[0].start, c[1].end)

    def key_else(self, c: Children) -> Key:
        return Key("else", None, None, c[0].start, _end(c))

    # Commands

    def bare(self, c: Children) -> Command:
        return Command("call", (c[0],), c[0].start, c[0].end)

    def assignment(self, c: Children) -> Command:
        return Command(c[1].value, (c[0], c[2]), c[0].start, c[2].end)

    def verb(self, c: Children) -> Command:
        operands = _nodes(c)
        verb = "elif" if c[0].value == "else" and operands else c[0].value
        return Command(verb, (*operands, None, None), c[0].start, _end(c))

    def ending(self, c: Children) -> Command:
        return Command(f"end {c[1].value}", (c[-1],), c[0].start, _end(c))

    # Declarations

    def use(self, c: Children) -> Head:
        return Head("use", c[1])

    def variable(self, c: Children) -> Head:
        derived = c[3].value == "is"
        return Head(c[0].value, c[1], c[2], c[4], bounds=None if derived else c[-1], derived=derived)

    def words(self, c: Children) -> Head:
        return Head("words", c[1])

    def kind(self, c: Children) -> Head:
        return Head("kind", c[1], c[2], kind=c[4], each_player=c[-1] is not None)

    def thing(self, c: Children) -> Head:
        return Head("thing", c[1], c[2], kind=c[0])

    def page(self, c: Children) -> Head:
        return Head("page", c[1], c[2], was=c[-1] or ())

    def appendix(self, c: Children) -> Head:
        return Head("appendix", c[1], c[2])

    def routine(self, c: Children) -> Head:
        return Head(c[0].value, c[1], parameters=c[2], value=c[-1] if len(c) > 3 else None)

    def when(self, c: Children) -> Head:
        return Head("when", value=c[1])

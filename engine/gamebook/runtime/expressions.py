"""Turn an expression, which is plain data, into a function of the machine and a frame.

An expression is a constant, or a list of an operator and its operands. None can roll, wait or change
the game: the compiler has moved all that into instructions of their own.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from . import limits
from .dice import draw
from .functions import FUNCTIONS
from .operators import OPERATORS, ORDERINGS, rank, sized
from .scene import Styles
from .values import Data, Value, need
from .wording import bounded, show

if TYPE_CHECKING:
    from .machine import Machine
    from .program import Expression, Program
    from .state import Frame

_NAMED = ("word", "words", "page", "thing", "things", "kind")


def is_constant(data: Data) -> bool:
    if type(data) is not list:
        return True
    return data[0] in _NAMED or (data[0] == "list" and all(map(is_constant, data[1:])))


def constant(program: Program, data: Data) -> Value:
    match data:
        case ["word", family, name]:
            return program.words[family][name]
        case ["words", family]:
            return tuple(program.words[family].values())
        case ["page", name]:
            return program.page(name)
        case ["thing", name]:
            return program.things[name]
        case ["things", kind]:
            return program.kinds[kind].things
        case ["kind", name]:
            return program.kinds[name]
        case ["list", *elements]:
            return tuple(constant(program, element) for element in elements)
    return data


def expression(program: Program, data: Data) -> Expression:
    if type(data) is not list:
        return lambda m, f: data
    if is_constant(data):
        value = constant(program, data)
        return lambda m, f: value
    name = data[0]
    if name in ORDERINGS:
        return _ordering(program, *data)
    if name in OPERATORS:
        return _binary(program, *data)
    return _FORMS[name](program, *data[1:])


def condition(program: Program, data: Data) -> Callable[[Machine, Frame], bool]:
    """Like `expression`, for a place that takes only true or false."""
    value = expression(program, data)
    if type(data) is list and (data[0] in ORDERINGS or data[0] in _ALWAYS_TRUTH):
        return value
    return lambda m, f: bool(need(value(m, f), "truth", "a condition"))


_ALWAYS_TRUTH = frozenset(["==", "!=", "is", "in", "has", "and", "or", "not", "between"])


def styled(program: Program, data: Data) -> Callable[[Machine, Frame], tuple[str, Styles]]:
    """Link prose, which is a list of runs: each a style and the expression for its text."""
    if len(data) == 1 and not data[0][0]:
        only = expression(program, data[0][1])
        return lambda m, f: (only(m, f), ())
    runs = [(style, expression(program, text)) for style, text in data]

    def run(m: Machine, f: Frame) -> tuple[str, Styles]:
        whole, styles = "", []
        for style, text in runs:
            start = len(whole)
            whole = bounded(whole + text(m, f))
            if style:
                styles.append((start, len(whole), style))
        return whole, tuple(styles)

    return run


def _binary(program: Program, name: str, left: Data, right: Data) -> Expression:
    operate, a = OPERATORS[name], expression(program, left)
    if type(right) is list:
        b = expression(program, right)
        return lambda m, f: operate(m, a(m, f), b(m, f))
    if name in ("+", "+=") and type(right) is int:
        most = limits.NUMBER - abs(right)

        def plus(m: Machine, f: Frame) -> Value:
            value = a(m, f)
            return value + right if type(value) is int and -most < value < most else operate(m, value, right)

        return plus
    return lambda m, f: operate(m, a(m, f), right)


def _ordering(program: Program, name: str, left: Data, right: Data) -> Expression:
    compare, a, b = ORDERINGS[name], expression(program, left), expression(program, right)

    def run(m: Machine, f: Frame) -> Value:
        x, y = a(m, f), b(m, f)
        return compare(x, y) if type(x) is int and type(y) is int else compare(*rank(x, y))

    return run


def _between(program: Program, *operands: Data) -> Expression:
    value, low, high = (expression(program, operand) for operand in operands)

    def run(m: Machine, f: Frame) -> Value:
        found = value(m, f)
        if found is None:
            return False
        (at, first), (_, last) = rank(found, low(m, f)), rank(found, high(m, f))
        return first <= at <= last

    return run


def _and(program: Program, left: Data, right: Data) -> Expression:
    a, b = condition(program, left), condition(program, right)
    return lambda m, f: a(m, f) and b(m, f)


def _or(program: Program, left: Data, right: Data) -> Expression:
    a, b = condition(program, left), condition(program, right)
    return lambda m, f: a(m, f) or b(m, f)


def _not(program: Program, operand: Data) -> Expression:
    a = condition(program, operand)
    return lambda m, f: not a(m, f)


def _if(program: Program, test: Data, then: Data, otherwise: Data) -> Expression:
    holds, a, b = condition(program, test), expression(program, then), expression(program, otherwise)
    return lambda m, f: a(m, f) if holds(m, f) else b(m, f)


def _list(program: Program, *elements: Data) -> Expression:
    parts = [expression(program, element) for element in elements]
    return lambda m, f: sized(m, tuple([part(m, f) for part in parts]))


def _each(program: Program, slot: int, source: Data, test: Data, element: Data) -> Expression:
    values, holds, make = expression(program, source), condition(program, test), expression(program, element)
    cost = len(str([test, element])) // 10

    def run(m: Machine, f: Frame) -> Value:
        made = []
        for value in need(values(m, f), "list", '"for"'):
            f.locals[slot] = value
            m.spend(cost)
            if holds(m, f):
                made.append(make(m, f))
        return sized(m, tuple(made))

    return run


def _text(program: Program, *pieces: Data) -> Expression:
    parts = [piece if type(piece) is str else expression(program, piece) for piece in pieces]

    def run(m: Machine, f: Frame) -> Value:
        text = ""
        for part in parts:
            text += part if isinstance(part, str) else show(m, part(m, f))
            if len(text) > limits.TEXT:
                bounded(text)
        m.fuel -= len(text) >> 5
        return text

    return run


def _vary(program: Program, key: str, *wordings: Data) -> Expression:
    """Take the wordings in turn from a seeded start, so that none comes twice running."""
    parts = [expression(program, wording) for wording in wordings]
    salt = int(key[1:], 16)

    def run(m: Machine, f: Frame) -> Value:
        if m.showing or m.quiet:  # a label must not change the game, so it goes by visits
            used = m.me.tallies.get(m.me.here.name, 0) if m.me.here else 0
        else:
            used = m.me.tallies.get(key, 0)
            m.tally(key)
        return show(m, parts[(draw(m.seed ^ salt, len(parts))[1] + used) % len(parts)](m, f))

    return run


def _function(program: Program, name: str, *arguments: Data) -> Expression:
    function, parts = FUNCTIONS[name], [expression(program, argument) for argument in arguments]
    if not parts:
        return lambda m, f: function(m)
    return lambda m, f: function(m, *[part(m, f) for part in parts])


def _pure(program: Program, name: str, *arguments: Data) -> Expression:
    parts = [expression(program, argument) for argument in arguments]
    return lambda m, f: m.evaluate(name, [part(m, f) for part in parts])


def _field(program: Program, owner: Data, name: str) -> Expression:
    value = expression(program, owner)
    return lambda m, f: m.field(value(m, f), name)


def _initial(program: Program, name: str) -> Expression:
    if program.variables[name].shared:
        return lambda m, f: m.state.initial.get(name)
    return lambda m, f: m.me.initial.get(name)


_FORMS: dict[str, Callable[..., Expression]] = {
    "local": lambda program, slot: lambda m, f: f.locals[slot],
    "stat": lambda program, name: lambda m, f: m.me.stats.get(name),
    "var": lambda program, name: lambda m, f: m.state.vars.get(name),
    "initial": _initial,
    "between": _between,
    "and": _and,
    "or": _or,
    "not": _not,
    "if": _if,
    "list": _list,
    "each": _each,
    "text": _text,
    "vary": _vary,
    "fn": _function,
    "pure": _pure,
    "field": _field,
}

"""Working out an expression.

An expression is a constant, or a tuple of an operator and its operands. None can roll, wait or change
the game: the compiler has moved all that into instructions of their own.

Code is interpreted as it stands. Turning it into closures runs no faster, and leaves Python's garbage
collector a million objects to search in a large book; tuples of plain values it ignores.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeAlias

from ...presentation.scene import Styles
from .. import limits
from ..dice import draw
from ..values import Data, Thing, Value, need
from .functions import FUNCTIONS
from .operators import ON_NUMBERS, OPERATORS, ORDERINGS, Measure, rank, sized
from .wording import bounded, show

if TYPE_CHECKING:
    from .machine import Machine
    from .state import Frame

Code: TypeAlias = tuple[Any, ...]
_ME = ("fn", "me")


def value(m: Machine, f: Frame, code: Data) -> Value:
    return _FORMS[code[0]](m, f, code) if type(code) is tuple else code


def values(m: Machine, f: Frame, codes: Code) -> list[Value]:
    return [_FORMS[code[0]](m, f, code) if type(code) is tuple else code for code in codes]


def holds(m: Machine, f: Frame, code: Data) -> bool:
    """Like `value`, for a place that takes only true or false."""
    found: bool = _FORMS[code[0]](m, f, code) if type(code) is tuple else code
    if found is not True and found is not False:
        need(found, "truth", "a condition")
    return found


def styled(m: Machine, f: Frame, code: Code) -> tuple[str, Styles]:
    """Work out prose that is not fixed: a `text`, or runs that are each a style and a text."""
    if code[0] == "text":
        return _text(m, f, code), ()
    whole, styles = "", []
    for style, text in code[1]:
        start = len(whole)
        whole = bounded(whole + value(m, f, text))
        if style:
            styles.append((start, len(whole), style))
    return whole, tuple(styles)


def _binary(m: Machine, f: Frame, code: Code) -> Value:
    name, a, b = code
    if type(a) is tuple:
        a = _FORMS[a[0]](m, f, a)
    if type(b) is tuple:
        b = _FORMS[b[0]](m, f, b)
    if type(a) is int and type(b) is int and name in ON_NUMBERS and (b or name not in "/%"):
        found = ON_NUMBERS[name](a, b)
        if -limits.NUMBER <= found <= limits.NUMBER:
            return found
    return ORDERINGS[name](*rank(a, b)) if name in ORDERINGS else OPERATORS[name](m, a, b)


def _has(m: Machine, f: Frame, code: Code) -> Value:
    """Most conditions in most books are `has` an item, so that comes first."""
    _, holder, wanted = code
    if holder == _ME and type(wanted) is tuple and type(thing := wanted[-1]) is Thing:
        m.fuel -= len(m.me.pack) >> 2
        return thing in m.me.pack or (bool(m.state.copies) and thing in [held.thing for held in m.me.pack])
    return _binary(m, f, code)


def _between(m: Machine, f: Frame, code: Code) -> Value:
    found, low, high = values(m, f, code[1:])
    if found is None:
        return False
    (at, first), (_, last) = rank(found, low), rank(found, high)
    return first <= at <= last


def _each(m: Machine, f: Frame, code: Code) -> Value:
    _, slot, source, test, element, cost = code
    made, measure = [], Measure()
    for each in need(value(m, f, source), "list", '"for"'):
        f.locals[slot] = each
        m.spend(cost)
        if holds(m, f, test):
            made.append(found := value(m, f, element))
            if type(found) is tuple or type(found) is str:  # refuse too much before all of it is made
                measure.add((found,))
    return sized(m, tuple(made))


def _text(m: Machine, f: Frame, code: Code) -> str:
    text = ""
    for part in code[1:]:
        if type(part) is tuple:
            part = _FORMS[part[0]](m, f, part)
        text += part if type(part) is str else str(part) if type(part) is int else show(m, part)
        if len(text) > limits.TEXT:
            bounded(text)
    m.fuel -= len(text) >> 5
    return text


def _vary(m: Machine, f: Frame, code: Code) -> Value:
    """Take the wordings in turn from a seeded start, so that none comes twice running."""
    _, key, *wordings = code
    if m.showing or m.quiet:  # a label must not change the game, so it goes by visits
        used = m.me.tallies.get(m.me.here.name, 0) if m.me.here else 0
    else:
        used = sum(player.tallies.get(key, 0) for player in m.state.players)  # they all read one screen
        m.tally(key)
    start = draw(m.seed ^ int(key[1:], 16), len(wordings))[1]
    return show(m, value(m, f, wordings[(start + used) % len(wordings)]))


def _initial(m: Machine, f: Frame, code: Code) -> Value:
    return (m.state if m.program.variables[code[1]].shared else m.me).initial.get(code[1])


_FORMS: dict[str, Callable[[Machine, Frame, Code], Value]] = {
    **dict.fromkeys([*OPERATORS, *ORDERINGS], _binary),
    "has": _has,
    "constant": lambda m, f, code: code[1],
    "page": lambda m, f, code: m.program.page(code[1]),
    "local": lambda m, f, code: f.locals[code[1]],
    "stat": lambda m, f, code: m.me.stats.get(code[1]),
    "var": lambda m, f, code: m.state.vars.get(code[1]),
    "initial": _initial,
    "between": _between,
    "and": lambda m, f, code: holds(m, f, code[1]) and holds(m, f, code[2]),
    "or": lambda m, f, code: holds(m, f, code[1]) or holds(m, f, code[2]),
    "not": lambda m, f, code: not holds(m, f, code[1]),
    "if": lambda m, f, code: value(m, f, code[2] if holds(m, f, code[1]) else code[3]),
    "list": lambda m, f, code: sized(m, tuple(values(m, f, code[1:]))),
    "each": _each,
    "text": _text,
    "vary": _vary,
    "fn": lambda m, f, code: FUNCTIONS[code[1]](m, *values(m, f, code[2:])),
    "pure": lambda m, f, code: m.evaluate(code[1], values(m, f, code[2:])),
    "field": lambda m, f, code: m.field(value(m, f, code[1]), code[2]),
}

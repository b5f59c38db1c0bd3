"""The built-in values and functions that neither roll nor change anything."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ...errors import Fault
from ..values import SEATS, Value, need, pack_order
from . import wording
from .operators import count_in, divisor, number, position, rank, sized

if TYPE_CHECKING:
    from .machine import Machine
    from .state import Player


def pack_of(m: Machine, player: Player) -> tuple[Value, ...]:
    """Declaration order, not the order of finding: two ways to the same pack are one state."""
    m.spend(len(player.pack))
    held = sorted(player.pack, key=pack_order)
    return sized(m, tuple(thing for thing in held for _ in range(player.pack[thing])))


def _count(m: Machine, what: Value, *pattern: Value) -> int:
    if pattern:
        return count_in(m, what, pattern[0])
    return len(what) if type(what) is tuple else count_in(m, SEATS[m.me.index], what)


def _extreme(name: str, sign: int) -> Callable[..., Value]:
    def extreme(m: Machine, *values: Value) -> Value:
        if len(values) == 1:
            values = need(values[0], "list", f"{name}() of one value")
            m.spend(len(values))
        if not values:
            raise Fault(f"{name}() needs a list with something in it")
        best = values[0]
        for value in values:
            a, b = rank(value, best)
            if (a - b) * sign > 0:
                best = value
        return best

    return extreme


_min, _max = _extreme("min", -1), _extreme("max", 1)


def _sum(m: Machine, *values: Value) -> int:
    if len(values) == 1:
        values = need(values[0], "list", "sum() of one value")
        m.spend(len(values))
    return number(sum(need(value, "number", "sum()") for value in values))


def _neighbour(name: str, step: int) -> Callable[..., Value]:
    def neighbour(m: Machine, word: Value) -> Value:
        siblings = need(word, "word", f"{name}()").siblings
        return siblings[max(0, min(len(siblings) - 1, word.index + step))]

    return neighbour


def _divide_up(m: Machine, a: Value, b: Value) -> int:
    by = divisor("divide_up", a, b)
    return -(-int(a) // by)


def _capital(m: Machine, value: Value) -> str:
    text = wording.show(m, value)
    m.spend(len(text) // 20)
    return text[:1].upper() + text[1:]


def _without(m: Machine, values: Value, at: int) -> Value:
    return sized(m, values[: at - 1] + values[at:])


FUNCTIONS: dict[str, Callable[..., Value]] = {
    "here": lambda m: m.me.here,
    "turn": lambda m: m.state.turn,
    "me": lambda m: SEATS[m.me.index],
    "players": lambda m: tuple(SEATS[player.index] for player in m.state.players if not player.out),
    "pack": lambda m: pack_of(m, m.me),
    "faces": lambda m: m.faces(),
    "visits": lambda m, page: m.me.tallies.get(need(page, "page", "visits()").name, 0),
    "count": _count,
    "min": _min,
    "max": _max,
    "clamp": lambda m, value, low, high: _max(m, low, _min(m, value, high)),
    "sum": _sum,
    "abs": lambda m, value: abs(need(value, "number", "abs()")),
    "divide_up": _divide_up,
    "next": _neighbour("next", 1),
    "previous": _neighbour("previous", -1),
    "position": position,
    "original": lambda m, thing: need(thing, "thing", "original()").thing,
    "plural": lambda m, n, one, many: one if need(n, "number", "plural()") == 1 else many,
    "listing": lambda m, values: wording.listing(m, values if type(values) is tuple else (values,)),
    "in_words": lambda m, n: wording.in_words(need(n, "number", "in_words()")),
    "capital": _capital,
    # Only the compiler calls these, for `for`, `pick` and `shuffle`.
    "length": lambda m, values, purpose: len(need(values, "list", purpose)),
    "without": _without,
}

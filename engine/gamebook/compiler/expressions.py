"""Checking an expression, and lowering it to data.

What the machine evaluates in one go cannot roll or wait. So dice, calls and `new` become instructions
that leave their result in a local, and whatever stands to their left is worked out before them.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial, reduce

from ..runtime.dice import Dice
from ..runtime.values import ITEM
from . import names
from .legacy import Data
from .old_syntax import Expr
from .types import (
    ANY,
    LIST,
    NOTHING,
    NUMBER,
    OWNER,
    PAGE,
    TEXT,
    THING,
    TRUTH,
    UNKNOWN,
    Type,
    Typed,
    fits,
    join,
    list_of,
)
from .unit import Unit

_CONSTANT_TYPES: dict[type, Type] = {int: NUMBER, bool: TRUTH, str: TEXT, type(None): NOTHING}
Form = Callable[[Unit, Expr, Type], Typed]


def lower(unit: Unit, node: Expr, hint: Type = ANY, mention: bool = False) -> Typed:
    """The hint is the type that the place suggests. It settles shared words and numbered pages."""
    unit.weight += 1
    if node.form == "constant":
        if hint == PAGE and type(node.value) is int:
            return names.lower_numbered_page(unit, node, mention)
        return node.value, _CONSTANT_TYPES[type(node.value)]
    if node.form == "name":
        return names.lower_name(unit, node, hint, mention)
    return FORMS[node.form](unit, node, hint)


def typed(unit: Unit, node: Expr, wanted: Type, purpose: str) -> Data:
    data, got = lower(unit, node, wanted)
    if got is not wanted:
        unit.expect(node, got, wanted, purpose)
    return data


def operands(
    unit: Unit, nodes: Sequence[Expr], hints: Sequence[Type] = (), mention: bool = False
) -> list[Typed]:
    """Lower expressions that must be worked out from left to right."""
    last_busy = max((at for at, node in enumerate(nodes) if node.busy), default=-1) if not unit.pure else -1
    found = []
    for at, node in enumerate(nodes):
        data, got = lower(unit, node, hints[at] if at < len(hints) else ANY, mention)
        found.append((unit.keep(data) if at < last_busy else data, got))
    return found


def pattern(unit: Unit, node: Expr, purpose: str, asks: bool = True) -> Data:
    """Lower what `has`, `count` or `lose` looks for in the pack."""
    data, got = lower(unit, node, THING, mention=True)
    check_pattern(unit, node, (data, got), purpose, asks)
    return data


def check_pattern(unit: Unit, node: Expr, value: Typed, purpose: str, asks: bool = True) -> None:
    data, got = value
    unit.facts.reads.update(("pack", "me"))
    if got.name == "kind" or unit.expect(node, got, THING, purpose):
        kind = unit.symbols.names.get(got.of or "")
        if kind and not kind.descends(ITEM):
            hint = f'to let players hold it, declare "kind {kind.name} is item"'
            unit.error("type", node, f"{purpose} needs an item, and this is not one", hint)
        elif asks and type(data) is list and data[0] == "thing":
            unit.facts.asks.append([data[1], *unit.line.place(node.start, node.end)])


def _text(unit: Unit, node: Expr, hint: Type) -> Typed:
    return ["text", *(data for data, _ in operands(unit, node.parts, mention=True) if data != "")], TEXT


def _list(unit: Unit, node: Expr, hint: Type) -> Typed:
    values = operands(unit, node.parts, [hint.inner] * len(node.parts))
    element = reduce(lambda a, b: common(unit, a, b), (got for _, got in values), NOTHING)
    return ["list", *(data for data, _ in values)], list_of(element)


def common(unit: Unit, a: Type, b: Type) -> Type:
    """Like `join`, but two things keep the nearest kind that they share."""
    if a != b and a.name == b.name == "thing" and a.of and b.of:
        other = unit.symbols.names[b.of]
        return Type(
            "thing",
            next((k.name for k in unit.symbols.names[a.of].lineage() if other.descends(k.name)), None),
        )
    return join(a, b)


def elements(unit: Unit, node: Expr) -> Typed:
    """Lower what a `for` goes through, and return the type of one element."""
    data, got = lower(unit, node)
    if not unit.expect(node, got, LIST, '"for"'):
        return UNKNOWN
    return data, got.inner


def _each(unit: Unit, node: Expr, hint: Type) -> Typed:
    source, element = elements(unit, node.parts[0])
    unit.scopes.append({})
    slot, weight = unit.declare(node.value, element).slot, unit.weight
    with unit.within("each", pure=True):
        test = typed(unit, node.parts[1], TRUTH, '"if"')
        made, got = lower(unit, node.parts[2], hint.inner)
    unit.scopes.pop()
    return ["each", slot, source, test, made, unit.weight - weight], list_of(got)


def _member(unit: Unit, node: Expr, hint: Type) -> Typed:
    if word := names.qualified_word(unit, node):
        return word
    owner, got = owner_of(unit, node)
    found = names.field_type(unit, node.value, got) if got != NOTHING else ANY
    if type(owner) is list and owner[0] == "thing":
        _refuse_unrolled(unit, node, owner[1])
    return ["field", owner, node.value.value], found


def owner_of(unit: Unit, node: Expr) -> Typed:
    """Lower what stands before a dot. The type is NOTHING if that is a mistake."""
    data, got = lower(unit, node.parts[0], mention=True)
    if not unit.expect(node.parts[0], got, OWNER, f'".{node.value.value}"') or (data, got) == UNKNOWN:
        return None, NOTHING
    if type(data) is list and data[:2] == ["fn", "me"]:
        unit.facts.reads.add("me")
    return data, got


def _refuse_unrolled(unit: Unit, node: Expr, thing: str) -> None:
    symbol = unit.symbols.names[thing]
    layers = [layer.declaration for layer in symbol.lineage() if layer.declaration]
    field = next((f for layer in layers for f in layer.fields if f.name.value == node.value.value), None)
    if field and field.value and not symbol.each_player and any(n.form == "dice" for n in field.value.walk()):
        message = f'"{field.name.value}" is rolled, so only a copy of "{thing}" has it'
        unit.error("type", node, message, f"make one first: ~ let foe = new {thing}")


def _not(unit: Unit, node: Expr, hint: Type) -> Typed:
    return ["not", typed(unit, node.parts[0], TRUTH, '"not"')], TRUTH


def _sign(unit: Unit, node: Expr, hint: Type) -> Typed:
    return [node.form, 0, typed(unit, node.parts[0], NUMBER, f'"{node.form}"')], NUMBER


def _has(unit: Unit, node: Expr, hint: Type) -> Typed:
    return ["has", ["fn", "me"], pattern(unit, node.parts[0], '"has"')], TRUTH


def _new(unit: Unit, node: Expr, hint: Type) -> Typed:
    data, got = lower(unit, node.parts[0], THING)
    sound = unit.expect(node.parts[0], got, THING, '"new"')
    return make(unit, node, data), got if sound and got.name == "thing" else THING


def make(unit: Unit, node: Expr, thing: Data, *amount: Data) -> Data:
    unit.effect("make", node)
    slot = unit.slot()
    unit.emit("new", slot, unit.secret, thing, *amount)
    return ["local", slot]


def _secret(unit: Unit, node: Expr, hint: Type) -> Typed:
    before, unit.secret = unit.secret, True
    found = lower(unit, node.parts[0], hint)
    unit.secret = before
    return found


def _label(unit: Unit, node: Expr, hint: Type) -> Typed:
    if not node.parts[0].busy:
        unit.error(
            "dice", node, "this label has no roll to name", 'put it after the dice: 2d6 + 1 as "Morale"'
        )
    return labelled(unit, node.parts[0], hint, unit.keep(lower(unit, node.parts[1])[0]))


def labelled(unit: Unit, node: Expr, hint: Type, label: Data) -> Typed:
    before = unit.label, unit.totals
    unit.label, unit.totals = label, True
    found = lower(unit, node, hint)
    unit.label, unit.totals = before
    return found


def _dice(unit: Unit, node: Expr, hint: Type) -> Typed:
    shape = operands(unit, node.parts)
    for part, (_, got) in zip(node.parts, shape, strict=True):
        unit.expect(part, got, NUMBER, "a roll")
    (number, _), (sides, _) = shape
    keep, explode, tens = node.value
    known = Dice(
        number if type(number) is int else abs(keep), sides if type(sides) is int else max(explode, 2)
    )
    problem = known._replace(keep=keep, explode=known.sides if explode < 0 else explode, tens=tens).problem()
    if not problem and abs(keep) > known.number:
        problem = f"{abs(keep)} dice cannot be kept out of {known.number}"
    if problem:
        unit.error("dice", node, problem, "dice look like 2d6, 4d6kh3, d6! or d8!7")
    unit.effect("roll", node)
    slot = unit.slot()
    unit.emit("roll", slot, site(unit, node), unit.label, unit.secret, number, sides, keep, explode, tens)
    return ["local", slot], NUMBER


def site(unit: Unit, node: Expr) -> str:
    """How a save knows a roll or a call: by its command, or by itself where it stands among words."""
    text = unit.line.text
    return " ".join((text[1:].partition("//")[0][:120] if text[0] == "~" else unit.source(node)).split())


def _if(unit: Unit, node: Expr, hint: Type) -> Typed:
    test, then, otherwise = node.parts
    holds = typed(unit, test, TRUTH, '"if"')
    if unit.pure or not (then.busy or otherwise.busy):
        (a, first), (b, second) = lower(unit, then, hint), lower(unit, otherwise, hint)
        return ["if", holds, a, b], common(unit, first, second)
    slot, skip = unit.slot(), unit.emit("unless", holds, None)
    a, first = lower(unit, then, hint)
    unit.emit("let", slot, a)
    done = unit.emit("goto", None, 0)
    unit.land(skip)
    b, second = lower(unit, otherwise, hint)
    unit.emit("let", slot, b)
    unit.land(done)
    return ["local", slot], common(unit, first, second)


def _logic(unit: Unit, node: Expr) -> Typed:
    name, (left, right) = node.value, node.parts
    a = typed(unit, left, TRUTH, f'"{name}"')
    if unit.pure or not right.busy:
        return [name, a, typed(unit, right, TRUTH, f'"{name}"')], TRUTH
    slot = unit.slot()
    unit.emit("let", slot, a)
    skip = unit.emit("unless", ["local", slot] if name == "and" else ["not", ["local", slot]], None)
    unit.emit("let", slot, [name, name == "and", typed(unit, right, TRUTH, f'"{name}"')])
    unit.land(skip)
    return ["local", slot], TRUTH


def _is_die_with_modifier(node: Expr) -> bool:
    if node.form != "binary" or node.value not in ("+", "-"):
        return node.form == "dice"
    left, right = node.parts
    on_left, on_right = (any(part.form == "dice" for part in side.walk()) for side in (left, right))
    if on_left:
        return not on_right and _is_die_with_modifier(left)
    return node.value == "+" and _is_die_with_modifier(right)


def _binary(unit: Unit, node: Expr, hint: Type) -> Typed:
    name, (left, right) = node.value, node.parts
    if name in ("and", "or"):
        return _logic(unit, node)
    if unit.totals and name in ("+", "-") and _is_die_with_modifier(node):
        unit.totals = False
        total = unit.keep(_binary(unit, node, hint)[0])
        unit.totals = True
        unit.emit("total", total, next(each[1] for each in reversed(unit.code) if each[0] == "roll"))
        return total, NUMBER
    compares = name in ("==", "!=", "is")
    a, first = lower(
        unit, left, hint if name in ("+", "-") and hint != PAGE else ANY, compares or name == "in"
    )
    if right.busy and not unit.pure:
        a = unit.keep(a)
    b, second = lower(unit, right, list_of(first) if name == "in" else first, compares or name == "has")
    if first is NUMBER and second is NUMBER and name in _ON_NUMBERS:
        return [name, a, b], _ON_NUMBERS[name]
    if name == "of":
        unit.expect(left, first, NUMBER, '"of"')
        sound = unit.expect(right, second, THING, '"of"')
        return make(unit, node, b, a), list_of(second if sound and second.name == "thing" else THING)
    result = _CHECKS[name](unit, node, first, second)
    if name == "in" and type(b) is list and b[0] == "..":
        return ["between", a, *b[1:]], TRUTH
    return [name, a, b], result


_ON_NUMBERS = dict.fromkeys("+-*/%", NUMBER) | dict.fromkeys(["<", "<=", ">", ">=", "==", "!="], TRUTH)


def _both(unit: Unit, node: Expr, first: Type, second: Type, allowed: Sequence[str]) -> Type:
    """Check that two operands have one type, from among those allowed, and return it."""
    known = next((t for t in (first, second) if t.name in allowed), None)
    wanted = known or (ANY if first == second == ANY and len(allowed) > 1 else Type(allowed[0]))
    wanted = LIST if wanted.name == "list" else wanted
    purpose = f'"{node.value}" with {known}' if known and len(allowed) > 1 else f'"{node.value}"'
    if not (
        unit.expect(node.parts[0], first, wanted, purpose)
        and unit.expect(node.parts[1], second, wanted, purpose)
    ):
        return ANY
    return list_of(common(unit, first.inner, second.inner)) if wanted == LIST else wanted


def _ordering(unit: Unit, node: Expr, first: Type, second: Type) -> Type:
    _both(unit, node, first, second, ("number", "word"))
    return TRUTH


def _equality(unit: Unit, node: Expr, first: Type, second: Type) -> Type:
    if any(part.form == "call" and part.value.value == "vary" for part in node.parts):
        unit.error("impure", node, "vary() is for wording, and cannot decide anything", "use dice or pick()")
    elif node.value == "is" and second.name == "kind":
        unit.expect(node.parts[0], first, THING, '"is"')
    elif not fits(first, second):
        hint = 'to test a thing\'s kind, write "is"' if second.name == "kind" else "these can never be equal"
        unit.error("type", node, f"this compares {first} with {second}", hint)
    return TRUTH


def _membership(unit: Unit, node: Expr, first: Type, second: Type) -> Type:
    if unit.expect(node.parts[1], second, LIST, '"in"') and not fits(second.inner, first):
        unit.error(
            "type", node, f"this looks for {first} in a list that holds {second.inner}", "it is never there"
        )
    return TRUTH


def _holding(unit: Unit, node: Expr, first: Type, second: Type) -> Type:
    unit.facts.reads.add("pack")
    if first.name not in ("player", "list", "any"):
        unit.error("type", node.parts[0], 'only a player or a list goes before "has"', f"this is {first}")
    elif first.name == "player" and second.name != "kind":
        unit.expect(node.parts[1], second, THING, '"has"')
    return TRUTH


def _index(unit: Unit, node: Expr, first: Type, second: Type) -> Type:
    unit.expect(node.parts[0], first, LIST, "an index")
    unit.expect(node.parts[1], second, NUMBER, "an index")
    return first.inner


_CHECKS: dict[str, Callable[[Unit, Expr, Type, Type], Type]] = {
    "+": partial(_both, allowed=("number", "text", "list")),
    "-": partial(_both, allowed=("number", "list")),
    **dict.fromkeys("*/%", partial(_both, allowed=("number",))),
    **dict.fromkeys(["<", "<=", ">", ">="], _ordering),
    **dict.fromkeys(["==", "!=", "is"], _equality),
    "..": lambda unit, node, a, b: list_of(_both(unit, node, a, b, ("number", "word"))),
    "in": _membership,
    "has": _holding,
    "index": _index,
}


def _call(unit: Unit, node: Expr, hint: Type) -> Typed:
    from .calls import lower_call  # its arguments are expressions in turn

    return lower_call(unit, node, hint)


FORMS: dict[str, Form] = {
    "text": _text,
    "list": _list,
    "each": _each,
    "member": _member,
    "not": _not,
    "-": _sign,
    "+": _sign,
    "has": _has,
    "new": _new,
    "secret": _secret,
    "label": _label,
    "dice": _dice,
    "if": _if,
    "binary": _binary,
    "call": _call,
}

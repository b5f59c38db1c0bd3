"""Checking and lowering calls of rules, tables and built-in functions."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from .expressions import check_pattern, operands, site, typed
from .legacy import Data
from .old_syntax import FUNCTIONS, Expr
from .symbols import Parameter, Symbol
from .types import ANY, LIST, NUMBER, PAGE, TEXT, THING, UNKNOWN, WORD, Type, Typed, list_of
from .unit import Unit, checksum

# For each plain function: its parameters, and its result. No result means that of the first argument.
SIGNATURES: dict[str, tuple[dict[str, Type], Type | None]] = {
    "visits": ({"page": PAGE}, NUMBER),
    "abs": ({"number": NUMBER}, NUMBER),
    "divide_up": ({"number": NUMBER, "divisor": NUMBER}, NUMBER),
    "clamp": ({"value": ANY, "lowest": ANY, "highest": ANY}, None),
    "next": ({"word": WORD}, None),
    "previous": ({"word": WORD}, None),
    "position": ({"list": LIST, "element": ANY}, NUMBER),
    "original": ({"thing": THING}, None),
    "plural": ({"number": NUMBER, "one": TEXT, "many": TEXT}, TEXT),
    "listing": ({"list": ANY}, TEXT),
    "in_words": ({"number": NUMBER}, TEXT),
    "capital": ({"value": ANY}, TEXT),
}


def lower_call(unit: Unit, node: Expr, hint: Type) -> Typed:
    at, name = node.value, node.value.value
    if name in SIGNATURES:
        return _plain(unit, node, hint)
    if name in _SPECIAL:
        return _SPECIAL[name](unit, node, hint)
    symbol = unit.symbols.names.get(name)
    if symbol and symbol.sort in ("rule", "table"):
        return _rule(unit, node, symbol, wanted=node is not unit.discarded)
    if symbol is None:
        known = [*(symbol.name for symbol in unit.symbols.of_sort("rule", "table")), *FUNCTIONS]
        unit.unknown(at, "no rule or table", known, f'write it, starting with "rule {name}(...):"')
    elif symbol.sort != "broken" and name not in unit.symbols.pardoned:
        advice = {"event": f"write ~ fire {name}(...)", "page": f"to go there, write -> {name}"}
        unit.use(symbol, at)
        message = f'"{name}" is {symbol.noun}, so it cannot be called'
        unit.error("type", at, message, advice.get(symbol.sort, "take the brackets away"))
    operands(unit, node.parts)
    return UNKNOWN


def _counted(unit: Unit, at: Expr, name: str, given: int, parameters: Sequence[Parameter]) -> bool:
    least, most = sum(not parameter.optional for parameter in parameters), len(parameters)
    if least <= given <= most:
        return True
    takes = f"{least} to {most} values" if least < most else f"{most or 'no'} value{'s' * (most != 1)}"
    shape = f"{name}({', '.join(parameter.name for parameter in parameters)})"
    unit.error(
        "arguments", at, f'"{name}" takes {takes}, but is given {given or "none"}', f"it is written {shape}"
    )
    return False


def arguments(
    unit: Unit,
    at: Expr,
    name: str,
    nodes: Sequence[Expr],
    parameters: Sequence[Parameter],
    mention: bool = False,
) -> list[Typed] | None:
    """Lower and check the arguments of a call or an event, with defaults for those left out."""
    before = unit.totals
    unit.totals = False
    values = operands(unit, nodes, [parameter.type for parameter in parameters], mention)
    unit.totals = before
    if not _counted(unit, at, name, len(nodes), parameters):
        return None
    for node, (_, got), parameter in zip(nodes, values, parameters, strict=False):
        purpose = f'"{parameter.name}" of {name}()'
        unit.expect(node, got, parameter.type, purpose, optional=name not in FUNCTIONS)
    return values + [(parameter.default, parameter.type) for parameter in parameters[len(nodes) :]]


def _rule(unit: Unit, node: Expr, symbol: Symbol, wanted: bool) -> Typed:
    unit.use(symbol, node.value)
    unit.call(symbol.name, node)
    values = arguments(unit, node, symbol.name, node.parts, symbol.parameters)
    if wanted and not symbol.valued:
        hint = f'call it on a line of its own, as "~ {symbol.name}(...)", or give it a "~ return"'
        unit.error("type", node, f'the rule "{symbol.name}" returns no value', hint)
        return UNKNOWN
    given = [data for data, _ in values or ()]
    if unit.pure:
        return ["pure", symbol.name, *given], symbol.type
    slot = unit.slot() if wanted else None
    unit.emit("call", slot, symbol.name, site(unit, node), unit.label, unit.secret, *given)
    return ["local", slot], symbol.type


def _takes(unit: Unit, node: Expr, **types: Type) -> list[Typed] | None:
    name = node.value.value
    parameters = [Parameter(*entry) for entry in types.items()]
    return arguments(
        unit, node, name, node.parts, parameters, mention=name in ("visits", "capital", "listing")
    )


def _plain(unit: Unit, node: Expr, hint: Type) -> Typed:
    name = node.value.value
    parameters, result = SIGNATURES[name]
    values = _takes(unit, node, **parameters)
    if name == "visits":
        unit.facts.reads.update(("visits", "me"))
    if name == "clamp" and values:
        _comparable(unit, node, values, ("number", "word"))
    return (["fn", name, *(data for data, _ in values)], result or values[0][1]) if values else UNKNOWN


def _comparable(unit: Unit, node: Expr, values: list[Typed], allowed: tuple[str, ...]) -> Type:
    known = next((got for _, got in values if got.name in allowed), None)
    wanted = known or (ANY if all(got == ANY for _, got in values) else NUMBER)
    for part, (_, got) in zip(node.parts, values, strict=True):
        unit.expect(part, got, wanted, f"{node.value.value}()")
    return wanted


def _aggregate(unit: Unit, node: Expr, hint: Type) -> Typed:
    name = node.value.value
    if len(node.parts) < 2:
        values = _takes(unit, node, list=list_of(NUMBER) if name == "sum" else LIST)
        result = values[0][1].inner if values else ANY
    else:
        values = operands(unit, node.parts, [hint if hint.name == "word" else ANY] * len(node.parts))
        result = _comparable(unit, node, values, ("number",) if name == "sum" else ("number", "word"))
    return ["fn", name, *(data for data, _ in values or ())], NUMBER if name == "sum" else result


def _count(unit: Unit, node: Expr, hint: Type) -> Typed:
    values = operands(unit, node.parts, mention=True)
    if not _counted(
        unit, node, "count", len(values), [Parameter("list or item"), Parameter("what", optional=True)]
    ):
        return UNKNOWN
    if len(values) == 2:
        unit.facts.reads.add("pack")
        if values[0][1].name != "player":
            unit.expect(
                node.parts[0], values[0][1], LIST if values[0][1] != ANY else ANY, "count() of two values"
            )
    elif values[0][1] == ANY:
        unit.facts.reads.update(("pack", "me"))
    elif values[0][1].name != "list":
        check_pattern(unit, node.parts[0], values[0], "count()")
    return ["fn", "count", *(data for data, _ in values)], NUMBER


def _named(unit: Unit, node: Expr, sorts: tuple[str, ...], what: str) -> Symbol | None:
    """For a function whose one argument is a declaration, not a value."""
    name = node.value.value
    if not _counted(unit, node, name, len(node.parts), [Parameter(what)]):
        return None
    at = node.parts[0]
    symbol = unit.symbols.find(at.value) if at.form == "name" else None
    if symbol and symbol.sort in sorts:
        unit.use(symbol, at)
        return symbol
    if at.form == "name" and not symbol and not unit.local(at.value):
        unit.unknown(at, f"no {what}", [symbol.name for symbol in unit.symbols.of_sort(*sorts)], "declare it")
    elif not symbol or symbol.sort != "broken":
        unit.error("type", at, f"{name}() needs the name of a {what}", "this is not one")
    return None


def _all(unit: Unit, node: Expr, hint: Type) -> Typed:
    symbol = _named(unit, node, ("kind", "words"), "kind or list of words")
    if symbol is None:
        return UNKNOWN
    if symbol.sort == "words":
        return ["words", symbol.name], list_of(Type("word", symbol.name))
    unit.facts.uses.add(f"*{symbol.name}")
    return ["things", symbol.name], list_of(Type("thing", symbol.name))


def _initial(unit: Unit, node: Expr, hint: Type) -> Typed:
    symbol = _named(unit, node, ("stat", "var"), "stat or var")
    if symbol is None:
        return UNKNOWN
    if symbol.head.derived:
        unit.error("type", node.parts[0], "a derived stat has no first value", "use the stat itself")
    if symbol.sort == "stat":
        unit.facts.reads.add("me")
    return ["initial", symbol.name], symbol.type


def _page(unit: Unit, node: Expr, hint: Type) -> Typed:
    if not _counted(unit, node, "page", len(node.parts), [Parameter("number")]):
        return UNKNOWN
    return typed(unit, node.parts[0], PAGE, "page()"), PAGE


def _vary(unit: Unit, node: Expr, hint: Type) -> Typed:
    if not node.parts:
        _counted(unit, node, "vary", 0, [Parameter("wording")])
    if unit.places and unit.places[-1] in ("condition", "when", "range", "try"):
        unit.error("impure", node, "vary() is for wording, and cannot decide anything", "use dice or pick()")
    with unit.within("vary", pure=True):
        wordings = [typed(unit, part, TEXT, "vary()") for part in node.parts]
    return ["vary", f"~{checksum(unit.source(node))}", *wordings], TEXT


def _draw(unit: Unit, node: Expr, source: Data) -> Data:
    slot = unit.slot()
    unit.emit("pick", slot, site(unit, node), ["fn", "length", source, f"{node.value.value}()"])
    return ["local", slot]


def _pick(unit: Unit, node: Expr, hint: Type) -> Typed:
    values = _takes(unit, node, list=list_of(hint) if hint == PAGE else LIST)
    unit.effect("roll", node)
    if not values:
        return UNKNOWN
    source = unit.keep(values[0][0])
    return ["index", source, _draw(unit, node, source)], values[0][1].inner


def _shuffle(unit: Unit, node: Expr, hint: Type) -> Typed:
    values = _takes(unit, node, list=LIST)
    unit.effect("roll", node)
    if not values:
        return UNKNOWN
    rest, dealt = unit.slot(), unit.slot()
    unit.emit("let", rest, values[0][0])
    unit.emit("let", dealt, ["list"])
    top = len(unit.code)
    done = unit.emit("unless", [">", ["fn", "length", ["local", rest], "shuffle()"], 0], None)
    drawn = _draw(unit, node, ["local", rest])
    unit.emit("let", dealt, ["+", ["local", dealt], ["list", ["index", ["local", rest], drawn]]])
    unit.emit("let", rest, ["fn", "without", ["local", rest], drawn])
    unit.emit("goto", top, 20)
    unit.land(done)
    return ["local", dealt], values[0][1] if values[0][1].name == "list" else LIST


_SPECIAL: dict[str, Callable[[Unit, Expr, Type], Typed]] = {
    "min": _aggregate,
    "max": _aggregate,
    "sum": _aggregate,
    "count": _count,
    "all": _all,
    "initial": _initial,
    "page": _page,
    "vary": _vary,
    "pick": _pick,
    "shuffle": _shuffle,
}

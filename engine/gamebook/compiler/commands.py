"""Checking and lowering the commands that open no block. Each returns whether play carries on past it."""

from __future__ import annotations

from collections.abc import Callable

from ..runtime import limits
from . import names
from .calls import arguments
from .expressions import check_pattern, lower, operands, owner_of, typed
from .legacy import Data
from .old_syntax import FUNCTIONS, Command, Expr
from .results import UNBOUNDED, between
from .types import ANY, NOTHING, NUMBER, PAGE, TEXT, THING, UNKNOWN, Typed, widen
from .unit import Target, Unit

Store = Callable[[Data], object]
_DEFAULT_TITLES = {"win": "You have won", "lose": "You have lost", "draw": "The end"}


def _let(unit: Unit, command: Command) -> bool:
    name, node = command.operands[:2]
    data, got = lower(unit, node)
    known = unit.results(node) if got == NUMBER else UNBOUNDED
    kind = widen(got) if name.value in unit.assigned or got == NOTHING else got
    unit.emit("let", unit.declare(name, kind, known).slot, data)
    return True


def _place(unit: Unit, node: Expr, keep: bool) -> tuple[Typed, Store] | None:
    """Resolve what is assigned to. Return how to read it, and how to store in it."""
    if node.form == "member":
        return _field_place(unit, node, keep)
    if node.form != "name":
        hint = "only a stat, a var, a local or a field can be; to compare, write =="
        unit.error("read-only", node, "this cannot be assigned", hint)
        return None
    data, got = lower(unit, node)
    if type(data) is list and data[0] == "local" and node.value not in ("self", "passed"):
        return (data, got), lambda value: unit.emit("set_local", data[1], value)
    if type(data) is list and data[0] in ("stat", "var"):
        unit.effect("change", node)
        return (data, got), lambda value: unit.emit("set", data[1], value)
    if data is not None:
        hints = {"pure": "it is derived: change what it is worked out from", "thing": "use ~ gain and ~ lose"}
        hint = {"here": "to move, jump with ->", "pack": hints["thing"]}.get(node.value, "it never changes")
        unit.error("read-only", node, f'"{node.value}" cannot be assigned', hints.get(data[0], hint))
    return None


def _field_place(unit: Unit, node: Expr, keep: bool) -> tuple[Typed, Store] | None:
    owner, got = owner_of(unit, node)
    if got == NOTHING:
        return None
    name, symbols = node.value.value, unit.symbols
    kind = names.field_type(unit, node.value, got)
    stat = symbols.names.get(name) if got.name == "player" else None
    definer = symbols.definer(symbols.names[got.of], name) if got.of else None
    definitions = definer.declaration.fields if definer and definer.declaration else []
    if type(owner) is list and owner[0] == "thing" and not symbols.names[owner[1]].each_player:
        hint = f"change a copy instead: ~ let foe = new {owner[1]}"
        unit.error("read-only", node, f'"{owner[1]}" is a declared thing, and never changes', hint)
    elif (stat and stat.head.derived) or any(f.live and f.name.value == name for f in definitions):
        unit.error("read-only", node, f'"{name}" is derived', "change what it is worked out from")
    elif got.name == "player" and name == "pack":
        unit.error("read-only", node, "a pack cannot be assigned", 'use ~ gain and ~ lose in an "as" block')
    unit.effect("change", node)
    owner = unit.keep(owner) if keep or node.parts[0].busy else owner
    return (["field", owner, name], kind), lambda value: unit.emit("set_field", owner, name, value)


def _assign(unit: Unit, command: Command) -> bool:
    target, node = command.operands
    place = _place(unit, target, keep=node.busy)
    (current, kind), store = place or (UNKNOWN, lambda value: None)
    adds_element = command.verb != "=" and kind.name == "list" and node.form != "list"
    data, got = lower(unit, node, kind.inner if adds_element else kind)
    if command.verb == "=":
        unit.expect(node, got, kind, f'"{unit.source(target)}"', optional=True)
        store(data)
        return True
    if kind.name not in ("number", "list", "any") and (kind, command.verb) != (TEXT, "+="):
        hint = (
            "step along a list of words with next() or previous()"
            if kind.name == "word"
            else f"this is {kind}"
        )
        unit.error("type", target, f'"{command.verb}" needs a number or a list', hint)
    elif not (adds_element and got == ANY):
        wanted = kind.inner if adds_element and got.name != "list" else kind
        unit.expect(node, got, wanted, f'"{unit.source(target)} {command.verb}"', optional=adds_element)
    store([command.verb, current, data])
    return True


def _call(unit: Unit, command: Command) -> bool:
    node = command.operands[0]
    inner = node
    while inner.form in ("label", "secret"):
        inner = inner.parts[0]
    named = inner.value if inner.form == "call" else inner
    symbol = unit.symbols.names.get(named.value) if named.form == "name" else None
    if inner.form != "call" or inner.value.value in FUNCTIONS:
        hint = "to keep a value, write ~ let name = ...; prose needs no ~"
        if symbol and symbol.sort in ("rule", "table", "page", "event"):
            hint = {"page": "write -> {}", "event": "write ~ fire {}"}.get(
                symbol.sort, "write ~ {}()"
            ).format(symbol.name)
        elif inner.form == "binary" and inner.value == "==":
            hint = "to assign, write a single ="
        elif inner.form == "name" and (
            meant := unit.symbols.suggest(inner.value, ("again", "break", "return"))
        ):
            hint = f'did you mean "{meant}"?'
        unit.error("syntax", node, "this command does nothing", hint)
        unit.pardon(unit.line)
        return False
    unit.discarded = inner
    lower(unit, node)
    if not symbol or symbol.sort not in ("rule", "table") or symbol.unsure:
        unit.unsure = True
        return False
    return symbol.finishes


def _pack(unit: Unit, command: Command) -> bool:
    verb, (first, second) = command.verb, command.operands[:2]
    amount: Data = 1
    if second and verb == "lose" and first.form == "name" and first.value == "all":
        amount = limits.LIST
    elif second:
        amount = typed(unit, first, NUMBER, "an amount")
    node = second or first
    data, got = lower(unit, node, THING, mention=verb == "lose")
    if got.name == "list":
        check_pattern(unit, node, (None, got.inner), f'"{verb}"')
    elif got.name == "kind" and verb == "gain":
        unit.error("type", node, '"gain" needs an item, not a kind', "name one of its things")
    elif got != ANY:
        check_pattern(unit, node, (data, got), f'"{verb}"', asks=verb == "lose")
    unit.effect("change", command)
    unit.emit(verb, data, amount)
    return True


def _ask(unit: Unit, command: Command) -> bool:
    target, prompt, bounds = command.operands[:3]
    ends = [end for end in bounds or () if end]
    values = operands(unit, [prompt, *ends])
    for end, (_, got) in zip(ends, values[1:], strict=True):
        unit.expect(end, got, NUMBER, '"ask"')
    given = iter(data for data, _ in values[1:])
    low, high = (next(given) if end else None for end in bounds or (None, None))
    kind = NUMBER if bounds else TEXT
    unit.effect("ask", command)
    symbol = unit.symbols.names.get(target.value) if target.form == "name" else None
    text = unit.source(prompt)
    if (
        target.form == "name"
        and not unit.local(target.value)
        and not (symbol and symbol.sort in ("stat", "var"))
    ):
        local = unit.declare(target, kind)
        if len(ends) == 2 and unit.assigned[target.value] == 1:
            local.results = between(unit.results(ends[0]).low, unit.results(ends[1]).high)
        unit.asked.append((local, unit.line, target))
        unit.emit("ask", local.slot, text, kind.name, values[0][0], low, high)
    elif place := _place(unit, target, keep=True):
        (_, held), store = place
        kind = NUMBER if held == NUMBER else kind
        unit.expect(target, held, kind, "this question")
        slot = unit.slot()
        unit.emit("ask", slot, text, kind.name, values[0][0], low, high)
        store(["local", slot])
    return True


def _fire(unit: Unit, command: Command) -> bool:
    at, given = command.operands[:2]
    nodes = given.parts if given else ()
    event = unit.symbols.names.get(at.value)
    unit.effect("change", command)
    if event and event.sort == "event" and event.at:
        unit.use(event, at)
        unit.call(f"!{event.name}", at)
        values = arguments(unit, at, event.name, nodes, event.parameters)
        unit.emit("fire", event.name, *(data for data, _ in values or ()))
        return True
    operands(unit, nodes)
    if event is None:
        events = [symbol.name for symbol in unit.symbols.of_sort("event")]
        unit.unknown(at, "no event", events, f'declare it with "event {at.value}"')
    elif event.sort != "broken":
        what = "built in" if event.sort == "event" else event.noun
        unit.error(
            "type", at, f'"{at.value}" is {what}, so it cannot be fired', "declare an event of your own"
        )
    return True


def _jump(unit: Unit, command: Command) -> bool:
    node = command.operands[0]
    page = typed(unit, node, PAGE, "a jump") if node else ["fn", "here"]
    unit.effect("leave", command)
    unit.emit("jump" if command.verb == "->" else "end_turn", page)
    return False


def _end(unit: Unit, command: Command) -> bool:
    outcome, title = command.verb.split()[1], command.operands[0]
    unit.effect("end", command)
    unit.emit("end", outcome, lower(unit, title)[0] if title else _DEFAULT_TITLES[outcome])
    return False


def _return(unit: Unit, command: Command) -> bool:
    node = command.operands[0]
    data, got = lower(unit, node) if node else (None, NOTHING)
    if unit.form == "page":
        unit.error("misplaced", command, "a page cannot return", "jump to another page, or end the game")
    elif node and unit.form != "rule":
        unit.error("misplaced", node, "only a rule can return a value", 'write "~ return" alone')
    unit.returns.append((got, unit.results(node) if got == NUMBER else UNBOUNDED) if node else None)
    unit.emit("return", data)
    return False


def _leave_block(unit: Unit, command: Command) -> bool:
    breaks = command.verb == "break"
    targets = unit.loops if breaks else unit.menus
    if not targets:
        within = 'a "while" or a "for" loop' if breaks else "the body of a choice"
        unit.error(
            "misplaced", command, f'"{command.verb}" belongs in {within}', "remove it, or indent it into one"
        )
        unit.unsure = True
        return False
    target: Target = targets[-1]
    for _ in range(unit.guests - target.guests):
        unit.emit("as_end")
    if breaks or (unit.form == "action" and not target.start):  # the page's menu comes back by itself
        target.exits.append(unit.emit("goto", None, 0))
    else:
        unit.emit("goto", target.start, unit.weight - target.weight)
    return False


COMMANDS: dict[str, Callable[[Unit, Command], bool]] = {
    "let": _let,
    **dict.fromkeys(["=", "+=", "-="], _assign),
    "call": _call,
    "gain": _pack,
    "lose": _pack,
    "ask": _ask,
    "fire": _fire,
    "->": _jump,
    "end turn": _jump,
    **dict.fromkeys(["end win", "end lose", "end draw"], _end),
    "return": _return,
    "break": _leave_block,
    "again": _leave_block,
}

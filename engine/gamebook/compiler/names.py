"""Lowering a name, or a field, that is used as a value."""

from __future__ import annotations

from ..runtime.machine.reading import PLAYER_FIELDS
from ..runtime.values import ITEM
from .old_syntax import FUNCTIONS, Expr
from .symbols import Symbol
from .types import ANY, NUMBER, PAGE, PLAYER, TEXT, THING, UNKNOWN, Type, Typed, join, list_of
from .unit import Unit

_BUILT_IN = {
    "here": PAGE,
    "turn": NUMBER,
    "me": PLAYER,
    "players": list_of(PLAYER),
    "pack": list_of(Type("thing", ITEM)),
    "faces": list_of(NUMBER),
}
_PLAYER_TYPES = {"here": PAGE, "pack": _BUILT_IN["pack"], "label": TEXT}
_OUT_OF_PLACE = {
    "passed": '"passed" exists only in the body of a [try ...] choice',
    "self": '"self" exists only inside a thing or a kind',
}


def lower_name(unit: Unit, node: Expr, hint: Type, mention: bool = False) -> Typed:
    name = node.value
    local = unit.local(name)
    symbol = unit.symbols.find(name)
    if local and not (hint == PAGE and local.type.name not in ("page", "any") and symbol):
        local.read = True
        unit.refer(f"{unit.name}/{local.slot}", node)
        return ["local", local.slot], local.type
    if symbol:
        unit.use(symbol, node, mention)
        return _symbol(unit, node, symbol)
    if name in _BUILT_IN:
        unit.facts.reads.update((name, "me") if name in ("here", "pack") else (name,))
        return ["fn", name], _BUILT_IN[name]
    if families := unit.symbols.words.get(name):
        if len(families) > 1 and hint.of not in families:
            spellings = " or ".join(f"{family}.{name}" for family in families)
            unit.error(
                "ambiguous-word", node, f'more than one list has the word "{name}"', f"write {spellings}"
            )
            return UNKNOWN
        return _word(unit, node, hint.of if hint.of in families else families[0])
    _unknown(unit, node, hint)
    return UNKNOWN


def lower_numbered_page(unit: Unit, node: Expr, mention: bool) -> Typed:
    symbol = unit.symbols.names.get(str(node.value))
    if symbol is None:
        unit.unknown(node, "no page", (), f'write it, starting with "page {node.value}:"')
        return UNKNOWN
    unit.use(symbol, node, mention)
    return ["page", symbol.name], PAGE


def _word(unit: Unit, node: Expr, family: str | None) -> Typed:
    unit.facts.mentions.add(family or "")
    unit.refer(f"{family}.{node.value}", node)
    return ["word", family, node.value], Type("word", family)


def _symbol(unit: Unit, node: Expr, symbol: Symbol) -> Typed:
    name, sort = symbol.name, symbol.sort
    if sort == "page":
        return ["page", name], PAGE
    if sort in ("stat", "var"):
        if symbol.head.derived:
            unit.facts.calls.add(name)
            return ["pure", name], symbol.type
        unit.facts.reads.update((name, "me") if sort == "stat" else (name,))
        return [sort, name], symbol.type
    if sort == "thing":
        return ["thing", name], Type("thing", symbol.kind.name if symbol.kind else None)
    if sort == "kind":
        return ["kind", name], Type("kind", name)
    if sort != "broken" and name not in unit.symbols.pardoned:
        hints = {
            "words": f"all({name}) lists them",
            "event": f"write ~ fire {name}",
            "appendix": "players open it",
        }
        unit.error(
            "type", node, f'"{name}" is {symbol.noun}, not a value', hints.get(sort, f"call it: {name}()")
        )
    return UNKNOWN


def _unknown(unit: Unit, node: Expr, hint: Type) -> None:
    symbols, name = unit.symbols, node.value
    if name in _OUT_OF_PLACE and not unit.lenient and not unit.unsure:
        unit.error("unknown-name", node, f'there is nothing called "{name}" here', _OUT_OF_PLACE[name])
        return
    if name in _OUT_OF_PLACE:
        return
    visible = [local for scope in unit.scopes for local in scope]
    if hint.name == "page":
        pages = (symbol.name for symbol in symbols.names.values() if symbol.sort == "page")
        unit.unknown(node, "no page", (*visible, *pages), f'write it, starting with "page {name}:"')
    elif hint.name == "word" and hint.of:
        words = symbols.families[hint.of]
        unit.unknown(
            node, "nothing", [*visible, *words], f'the words of "{hint.of}" are {", ".join(words[:12])}'
        )
    else:
        advice = f'declare it first, as in "stat {name} = 0" or "item {name}"; text goes in "quotes"'
        if name in unit.names:
            advice = f'the "let {name}" above holds only within its own block; move it out'
        elif name in ("yes", "no"):
            advice = "write true or false"
        elif name in FUNCTIONS:
            advice = f"to call it, write {name}(...)"
        unit.unknown(node, "nothing", (*visible, *symbols.names, *symbols.words, *_BUILT_IN), advice)


def qualified_word(unit: Unit, node: Expr) -> Typed | None:
    """Lower `alert_level.lax`, if that is what a member expression is."""
    owner, word = node.parts[0], node.value
    if owner.form != "name" or owner.value not in unit.symbols.families or unit.local(owner.value):
        return None
    unit.refer(owner.value, owner)
    words = unit.symbols.families[owner.value]
    if word.value not in words:
        unit.unknown(word, f'no word in "{owner.value}"', words, f"its words are {', '.join(words[:12])}")
        return UNKNOWN
    return _word(unit, word, owner.value)


def field_type(unit: Unit, at: Expr, owner: Type) -> Type:
    """Check that a value of some type can have a field, and note the reading of it."""
    symbols, name = unit.symbols, at.value
    found: list[Type] = []
    if owner.name != "player" and (
        of_thing := symbols.field_type(owner.of if owner != THING else None, name)
    ):
        found.append(of_thing)
        unit.refer(f".{name}", at)
        unit.facts.calls.add(f".{name}")
        if any(symbol.each_player for symbol in symbols.definers.get(name, ())):
            unit.facts.reads.add("me")
    stat = symbols.names.get(name)
    if owner.name != "thing" and stat and stat.sort == "stat":
        unit.facts.mentions.add(name)
        if not found:
            unit.refer(name, at)
        found.append(stat.type)
        (unit.facts.calls if stat.head.derived else unit.facts.reads).add(name)
    elif owner.name != "thing" and name in PLAYER_FIELDS:
        found.append(_PLAYER_TYPES[name])
        unit.facts.reads.add(name)
    unit.facts.reads.add(f".{name}")
    if found:
        return join(found[0], found[-1])
    unknown_field(unit, at, owner)
    return ANY


def unknown_field(unit: Unit, at: Expr, owner: Type) -> None:
    symbols, name = unit.symbols, at.value
    broken = symbols.names.get(name)
    if name in symbols.pardoned or symbols.incomplete or (broken and broken.sort == "broken"):
        return
    known = [] if owner == PLAYER else symbols.field_names(owner.of)
    if owner.name != "thing":
        known += [*(stat.name for stat in symbols.of_sort("stat")), *PLAYER_FIELDS]
    whose = "a player has no stat" if owner == PLAYER else "no kind has a field"
    if owner.of:
        whose = f'the kind "{owner.of.lower()}" has no field'
    meant = symbols.suggest(name, known)
    hint = f'did you mean "{meant}"?' if meant else f"there are: {', '.join(known[:10])}"
    if not meant and owner.of == ITEM:
        hint = f'declare a kind that has it: "kind gear is item:", with "{name} = ..." under it'
    unit.error("unknown-field", at, f'{whose} called "{name}"', hint)

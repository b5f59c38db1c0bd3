"""Resolving a name, or a field, that is used as a value."""

from __future__ import annotations

from itertools import chain

from ...diagnostics import check_messages as messages
from ...runtime.machine.reading import PLAYER_FIELDS
from ...runtime.program import instruction_set as op
from ...runtime.values import ITEM
from ..syntax import tree
from .checker import Checker
from .paper_forms import means_medium
from .symbols import Symbol, has_dice
from .types import (
    ANY,
    NOTHING,
    NUMBER,
    OWNER,
    PAGE,
    PLAYER,
    TEXT,
    THING,
    TRUTH,
    UNKNOWN,
    Type,
    Typed,
    join,
    list_of,
)
from .values import combine

_BUILT_IN = {
    "here": PAGE,
    "turn": NUMBER,
    "me": PLAYER,
    "players": list_of(PLAYER),
    "pack": list_of(Type("thing", ITEM)),
    "faces": list_of(NUMBER),
}
_PLAYER_TYPES = {"here": PAGE, "pack": _BUILT_IN["pack"], "label": TEXT}
_OUT_OF_PLACE = {"passed": messages.PASSED_OUTSIDE_TRY, "self": messages.SELF_OUTSIDE_THING}


def check_name(checker: Checker, node: tree.Name, hint: Type, mention: bool) -> Typed:
    name = node.name
    if means_medium(checker, name):
        return checker.symbols.on_paper, TRUTH
    local, symbol = checker.locals.find(name), checker.symbols.find(name)
    if local and not (symbol and hint == PAGE and local.type.name not in ("page", "any")):
        local.is_read = True
        checker.refer(f"{checker.name}/{local.slot}", node)
        return op.GetLocal(local.slot), local.type
    if symbol:
        checker.use(symbol, node, mention)
        return _declared(checker, node, symbol)
    if name in _BUILT_IN:
        checker.facts.reads.update((name, "me") if name in ("here", "pack") else (name,))
        return op.BuiltIn(name, []), _BUILT_IN[name]
    if families := checker.symbols.words.get(name):
        if hint.of in families:
            return _word(checker, node, hint.of)
        if len(families) == 1:
            return _word(checker, node, families[0])
        checker.report(messages.ambiguous_word(name, families), node)
    else:
        _unknown_name(checker, node, hint)
    return UNKNOWN


def check_page_number(checker: Checker, node: tree.Constant, mention: bool) -> Typed:
    name = str(node.value)
    symbol = checker.symbols.names.get(name)
    if symbol is None:
        checker.unknown(name, node, (), messages.unknown_page(checker.written(node), name))
        return UNKNOWN
    checker.use(symbol, node, mention)
    return op.NamedPage(name), PAGE


def _word(checker: Checker, node: tree.Name, family: str) -> Typed:
    checker.facts.mentions.add(family)
    checker.refer(f"{family}.{node.name}", node)
    return op.NamedWord(family, node.name), Type("word", family)


def _declared(checker: Checker, node: tree.Name, symbol: Symbol) -> Typed:
    name = symbol.name
    match symbol.sort:
        case "page":
            return op.NamedPage(name), PAGE
        case "stat" | "var" if symbol.derived:
            checker.facts.calls.add(name)
            return op.PureCall(name, []), symbol.type
        case "stat":
            checker.facts.reads.update((name, "me"))
            return op.GetStat(name), symbol.type
        case "var":
            checker.facts.reads.add(name)
            return op.GetVar(name), symbol.type
        case "thing":
            return op.NamedThing(name), symbol.thing_type
        case "kind":
            return op.NamedKind(name), Type("kind", name)
    if symbol.sort != "broken" and name not in checker.symbols.in_doubt:
        checker.report(messages.not_a_value(name, symbol.noun, symbol.sort), node)
    return UNKNOWN


def _unknown_name(checker: Checker, node: tree.Name, hint: Type) -> None:
    symbols, name, written = checker.symbols, node.name, checker.written(node)
    visible = checker.locals.visible()
    if name in _OUT_OF_PLACE:
        if not checker.parameters_unknown and not checker.flow.is_guess:
            checker.report(_OUT_OF_PLACE[name], node)
    elif hint.name == "page":
        pages = (symbol.name for symbol in symbols.names.values() if symbol.sort == "page")
        checker.unknown(name, node, chain(visible, pages), messages.unknown_page(written, name))
    elif hint.name == "word" and hint.of:
        words = symbols.families[hint.of]
        checker.unknown(name, node, chain(visible, words), messages.unknown_word(written, hint.of, words))
    else:
        message = messages.unknown_name(
            written, name, is_function=name in tree.FUNCTIONS, out_of_scope=name in checker.locals.names
        )
        checker.unknown(name, node, chain(visible, symbols.names, symbols.words, _BUILT_IN), message)


# What has a dot


def check_member(checker: Checker, node: tree.Member) -> Typed:
    if (
        isinstance(node.owner, tree.Name)
        and node.owner.name in checker.symbols.families
        and not checker.locals.find(node.owner.name)
    ):
        return _word_of_list(checker, node.owner, node.field)
    owner, got = check_owner(checker, node)
    found = check_field(checker, node.field, got) if got != NOTHING else ANY
    if isinstance(owner, op.NamedThing):
        _refuse_unrolled(checker, node, checker.symbols.names[owner.name])
    return combine(lambda parts: op.GetField(parts[0], node.field.name), [owner]), found


def _word_of_list(checker: Checker, family: tree.Name, word: tree.Name) -> Typed:
    checker.refer(family.name, family)
    words = checker.symbols.families[family.name]
    if word.name in words:
        return _word(checker, word, family.name)
    message = messages.unknown_word_in(checker.written(word), family.name, words)
    checker.unknown(word.name, word, words, message)
    return UNKNOWN


def check_owner(checker: Checker, node: tree.Member) -> Typed:
    """Check what stands before a dot. The type is NOTHING if that is a mistake."""
    owner, got = checker.check(node.owner, mention=True)
    if not checker.expect(node.owner, got, OWNER, f'".{node.field.name}"') or (owner, got) == UNKNOWN:
        return None, NOTHING
    return owner, got


def _refuse_unrolled(checker: Checker, node: tree.Member, thing: Symbol) -> None:
    fields = (field for layer in thing.lineage() for field in layer.fields)
    field = next((field for field in fields if field.name.name == node.field.name), None)
    if field and field.value and not thing.each_player and has_dice(field.value):
        checker.report(messages.field_is_rolled(node.field.name, thing.name), node)


def check_field(checker: Checker, at: tree.Name, owner: Type) -> Type:
    """Check that a value of some type can have a field, and note the reading of it."""
    symbols, facts, name = checker.symbols, checker.facts, at.name
    found: list[Type] = []
    if owner.name != "player" and (of_thing := symbols.field_type(owner.of, name)):
        found.append(of_thing)
        checker.refer(f".{name}", at)
        facts.calls.add(f".{name}")
        if any(kind.each_player for kind in symbols.definers.get(name, ())):
            facts.reads.add("me")
    stat = symbols.names.get(name)
    if owner.name != "thing" and stat and stat.sort == "stat":
        facts.mentions.add(name)
        if not found:
            checker.refer(name, at)
        found.append(stat.type)
        (facts.calls if stat.derived else facts.reads).add(name)
    elif owner.name != "thing" and name in PLAYER_FIELDS:
        found.append(_PLAYER_TYPES[name])
        facts.reads.add(name)
    facts.reads.add(f".{name}")
    if found:
        return join(found[0], found[-1])
    unknown_field(checker, at, owner)
    return ANY


def unknown_field(checker: Checker, at: tree.Name, owner: Type) -> None:
    symbols, name = checker.symbols, at.name
    namesake = symbols.names.get(name)
    if name in symbols.in_doubt or symbols.incomplete or (namesake and namesake.sort == "broken"):
        return
    known = [] if owner == PLAYER else symbols.field_names(owner.of)
    if owner.name != "thing":
        known += [*symbols.names_of_sort("stat"), *PLAYER_FIELDS]
    if owner == PLAYER:
        message = messages.unknown_player_stat(name, known)
    else:
        message = messages.unknown_field(name, owner.of.lower() if owner.of else None, known)
    checker.report(messages.with_suggestion(message, symbols.suggest(name, known)), at)


def check_sought(checker: Checker, node: tree.Expression, found: Typed, purpose: str) -> None:
    """Check what `has`, `count` or `lose` looks for in the pack."""
    sought, got = found
    if check_item(checker, node, got, purpose) and isinstance(sought, op.NamedThing):
        checker.facts.items_sought.append((sought.name, checker.spot(node)))


def check_item(checker: Checker, node: tree.Expression, got: Type, purpose: str) -> bool:
    """Check that a thing, or a kind, is one that a pack can hold."""
    checker.facts.reads.update(("pack", "me"))
    if got.name != "kind" and not checker.expect(node, got, THING, purpose):
        return False
    kind = checker.symbols.names.get(got.of or "")
    if kind and not kind.descends(ITEM):
        checker.report(messages.not_an_item(purpose, kind.name), node)
        return False
    return True

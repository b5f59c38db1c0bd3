"""Reading and changing stats, fields and packs, and telling the player of it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...errors import Fault
from ...presentation.scene import Change
from ...text import one_line
from .. import limits
from ..values import (
    ITEM,
    THINGS,
    Copy,
    Kind,
    Seat,
    Thing,
    Value,
    describe,
    keep_type,
    matches,
    need,
    pack_order,
    same,
)
from . import wording
from .functions import pack_of

if TYPE_CHECKING:
    from ..program.program import Variable
    from .machine import Machine
    from .state import Player

TEXT_FIELDS = ("label", "plural", "article", "about")
PLAYER_FIELDS = ("here", "pack", "label")


def bound(m: Machine, player: Player, limit: int | str | None) -> int | None:
    if not isinstance(limit, str):
        return limit
    found: int = need(m.evaluate(limit, (), player), "number", "the range of a stat")
    return found


def clamp(m: Machine, player: Player, variable: Variable, value: Value) -> Value:
    if type(value) is int:
        low, high = bound(m, player, variable.low), bound(m, player, variable.high)
        if high is not None and value > high:
            value = high
        if low is not None and value < low:
            value = low
    return value


def assign(m: Machine, player: Player, variable: Variable, value: Value) -> None:
    holder = m.state.vars if variable.shared else player.stats
    old = holder.get(variable.name)
    if type(value) is not int or type(old) is not int:
        keep_type(variable.name, old, value)
        if value is not None and variable.type != "any":
            need(value, variable.type, f'"{variable.name}"')
    if variable.low is not None or variable.high is not None:
        value = clamp(m, player, variable, value)
    holder[variable.name] = value
    if variable.label and not m.quiet:
        _report(m, None if variable.shared else player, variable.label, old, value)


def _is_secret(m: Machine) -> bool:
    f = m.frames[-1]
    return f.secret or f.pc in f.routine.hushed


def _report(m: Machine, player: Player | None, label: str, old: Value, new: Value) -> None:
    if new is not None and not same(old, new) and not _is_secret(m):
        amount = new - old if type(old) is int and type(new) is int else None
        m.tell(Change(label, amount, wording.show(m, new), m.name_of(player)))


def read_field(m: Machine, owner: Value, name: str) -> Value:
    if type(owner) is Copy:
        changed = m.state.copies.get(owner)
    elif type(owner) is Thing:
        changed = m.me.own.get(owner)
    elif type(owner) is Seat:
        return _read_player(m, m.state.players[owner.index], name)
    else:
        raise Fault(f'{describe(owner)} has no field "{name}"')
    if changed and name in changed:
        return changed[name]
    thing = owner.thing
    if name in thing.constants:
        return thing.constants[name]
    field = thing.fields.get(name)
    if field is None:
        return _default_field(m, owner, name)
    if field.routine is None:
        return thing.constants.setdefault(name, m.program.constant(field.constant))
    if field.rolled:
        raise Fault(f'"{name}" of {describe(owner)} is rolled, so only a finished "new {thing.name}" has it')
    return m.evaluate(field.routine, (owner,))


def _default_field(m: Machine, owner: Thing | Copy, name: str) -> str:
    if name == "label":
        return owner.thing.spelling.replace("_", " ")
    if name == "plural":
        label = wording.show(m, owner)
        m.spend(len(label) // 20)
        return wording.default_plural(label)
    if name == "article":
        return wording.default_article(wording.show(m, owner))
    if name == "about":
        return ""
    raise Fault(f'{describe(owner)} has no field "{name}"')


def _read_player(m: Machine, player: Player, name: str) -> Value:
    variable = m.program.variables.get(name)
    if variable and not variable.shared:
        return m.evaluate(name, (), player) if variable.derived else player.stats.get(name)
    if name not in PLAYER_FIELDS:
        raise Fault(f'a player has no stat "{name}"')
    return player.here if name == "here" else player.name if name == "label" else pack_of(m, player)


def store_field(m: Machine, owner: Thing | Copy, name: str, value: Value) -> None:
    if isinstance(owner, Copy):
        m.state.copies[owner] = {**m.state.copies.get(owner, {}), name: value}
    else:
        m.me.own = {**m.me.own, owner: {**m.me.own.get(owner, {}), name: value}}


def write_field(m: Machine, owner: Value, name: str, value: Value) -> None:
    if type(owner) is Seat:
        _write_player(m, m.state.players[owner.index], name, value)
        return
    old = read_field(m, owner, name)
    if type(owner) is Thing and not owner.kind.each_player:
        raise Fault(f'{describe(owner)} never changes; make a copy with "new {owner.name}"')
    if name in TEXT_FIELDS:
        need(value, "text", f'"{name}"')
    elif owner.thing.fields[name].live:
        raise Fault(f'"{name}" is worked out from other values, so it cannot be assigned')
    keep_type(name, old, value)
    store_field(m, owner, name, value)
    if type(owner) is Thing and owner.kind.group and name == shown_field(owner) and not m.quiet:
        _report(m, m.me, wording.show(m, owner), old, value)


def _write_player(m: Machine, player: Player, name: str, value: Value) -> None:
    variable = m.program.variables.get(name)
    if variable and not variable.shared and not variable.derived:
        assign(m, player, variable, value)
    elif name == "here":
        player.here = need(value, "page", '"here"')
    elif name == "label":
        player.name = one_line(need(value, "text", "a player's name"))[: limits.ANSWER_LENGTH]
    else:
        raise Fault(f'a player has no stat "{name}" that can be assigned')


def shown_field(thing: Thing) -> str | None:
    """The field of an `each player` thing that stands beside it on the sheet."""
    if "value" in thing.fields:
        return "value"
    return next((name for name in thing.fields if name not in TEXT_FIELDS), None)


def on_sheet(m: Machine, held: Thing | Copy) -> bool:
    """Like a stat, an item with no label is the book's own business."""
    return "label" in held.thing.fields or (
        isinstance(held, Copy) and "label" in m.state.copies.get(held, ())
    )


def _move(m: Machine, held: Thing | Copy, amount: int) -> None:
    pack = m.me.pack = m.me.pack.copy()
    m.spend(len(pack) // 10 + 1)
    pack[held] = pack.get(held, 0) + amount
    if not pack[held]:
        del pack[held]
    if amount and not m.quiet and not _is_secret(m) and on_sheet(m, held):
        m.tell(Change(wording.show(m, held), amount, None, m.name_of(m.me)))


def gain(m: Machine, what: Value, amount: int) -> None:
    for thing in what if type(what) is tuple else () if what is None else (what,):
        if type(thing) not in THINGS or ITEM not in thing.thing.kind.lineage:
            raise Fault(f"only items can be gained, and {describe(thing)} is not one")
        _move(m, thing, amount if type(thing) is Thing else min(amount, int(thing not in m.me.pack)))
    m.spend(len(m.me.pack) // 10)
    if sum(m.me.pack.values()) > limits.LIST:
        raise Fault(f"a pack holds at most {limits.LIST:,} things; count them with a stat instead")


def lose(m: Machine, what: Value, amount: int) -> None:
    for pattern in what if type(what) is tuple else () if what is None else (what,):
        if type(pattern) is not Kind:
            need(pattern, "thing", '"lose"')
        m.spend(len(m.me.pack))
        left = amount
        for held in sorted((held for held in m.me.pack if matches(held, pattern)), key=pack_order):
            taken = min(left, m.me.pack[held])
            _move(m, held, -taken)
            left -= taken
            if not left:
                break

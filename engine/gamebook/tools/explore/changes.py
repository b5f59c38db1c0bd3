"""What moves have been seen to change, so that one can be chosen for what it would do to another game."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import Literal, NamedTuple

from ...runtime.machine.state import State
from ...runtime.values import Copy, Page, Thing, Value, Word
from .walker import Node, Trail

_EXACT = 12  # numbers up to this are told apart; larger ones only by their size
TURN = "turn"


def rough(value: Value) -> Hashable:
    if type(value) is int:
        spare = 0 if abs(value) <= _EXACT else abs(value).bit_length() - 3
        return value >> spare << spare
    if isinstance(value, tuple):
        return (rough(len(value)),)
    if isinstance(value, Copy):
        return value.thing
    return value if value is None or isinstance(value, (bool, Word, Page, Thing)) else type(value).__name__


class Change(NamedTuple):
    sort: Literal["stat", "var", "field", "item", "turn"]
    name: str
    owner: Thing | Copy | None  # of a field; or the item
    old: Value
    new: Value
    fields: dict[str, Value] = {}  # noqa: RUF012 (it is never changed) of a copy that was gained or assigned

    @property
    def amount(self) -> int:
        return self.new - self.old if type(self.new) is int and type(self.old) is int else 0

    def names(self) -> tuple[str, ...]:
        """Return what a condition may call it, as `Code.names_read` does."""
        if self.sort == "item" and self.owner:
            return self.name, *self.owner.thing.kind.lineage, "pack"
        return (f".{self.name}",) if self.sort == "field" else (self.name,)

    def made_in(self, state: State, seat: int) -> State:
        """Return another game's state as it would be after this."""
        state = state.copy()
        player = state.players[seat]
        for copy in (self.owner, self.new):
            if isinstance(copy, Copy):
                state.copies.setdefault(copy, self.fields)
        if self.sort == "turn":
            state.turn += self.amount
        elif self.sort == "item" and self.owner:
            pack = {**player.pack, self.owner: player.pack.get(self.owner, 0) + self.amount}
            lost = self.owner.thing if self.amount < 0 and isinstance(self.owner, Copy) else None
            player.pack = {held: n for held, n in pack.items() if n > 0 and held.thing is not lost}
        elif isinstance(self.owner, Thing):
            fields = player.own.get(self.owner, {})
            player.own = {**player.own, self.owner: {**fields, self.name: self._after(fields.get(self.name))}}
        else:
            holder = state.vars if self.sort == "var" else player.stats
            holder[self.name] = self._after(holder.get(self.name))
        return state

    def _after(self, value: Value) -> Value:
        if self.amount and type(value) is int:
            return value + self.amount
        if isinstance(value, tuple) and isinstance(self.old, tuple) and isinstance(self.new, tuple):
            kept = (each for each in value if each in self.new or each not in self.old)
            return *kept, *(each for each in self.new if each not in self.old)
        return self.new


def changes_between(before: Node, after: Node) -> Iterator[Change]:
    """Yield what a move did to the vars, and to the player who made it."""
    then, now = before.state.players[before.seat], after.state.players[before.seat]
    copies = after.state.copies
    for new, old in ((now.stats, then.stats), (after.state.vars, before.state.vars)):
        for name, value in new.items() if new != old else ():
            if value != old.get(name):
                fields = copies.get(value, {}) if isinstance(value, Copy) else {}
                yield Change("stat" if new is now.stats else "var", name, None, old.get(name), value, fields)
    for thing, fields in now.own.items() if now.own is not then.own else ():
        if fields is not (earlier := then.own.get(thing, {})):
            for name, value in fields.items():
                if value != earlier.get(name):
                    yield Change("field", name, thing, earlier.get(name), value)
    for held in now.pack | then.pack if now.pack is not then.pack else ():
        if (had := then.pack.get(held, 0)) != (has := now.pack.get(held, 0)):
            fields = copies.get(held, {}) if isinstance(held, Copy) else {}
            yield Change("item", held.thing.name, held, had, has, fields)
    if after.state.turn != before.state.turn:
        yield Change("turn", TURN, None, before.state.turn, after.state.turn)


class Deed:
    """A move that made a change."""

    __slots__ = ("change", "failed", "origin", "trail", "worked")

    def __init__(self, change: Change, origin: Node, trail: Trail) -> None:
        self.change, self.origin, self.trail = change, origin, trail
        self.worked = self.failed = 0  # when another game set out to do the same


class Deeds:
    """For each change, by its rough size, and each choice that has made it: the largest and quickest."""

    def __init__(self) -> None:
        self.by_name: dict[str, list[Deed]] = {}
        self.often: Counter[str] = Counter()  # how many moves have changed each
        self._known: dict[Hashable, Deed] = {}

    def note(self, change: Change, origin: Node, trail: Trail) -> None:
        new, amount = change.new, change.amount
        self.often[change.name] += 1
        if isinstance(new, tuple):
            what: Hashable = len(new) > len(change.old or ()) and rough(new[-1])  # type: ignore[arg-type]
        else:
            what = (amount > 0, amount.bit_length()) if amount else rough(new)
        key = change.name, change.owner and change.owner.thing, what, trail.move.name[1:3]
        if (deed := self._known.get(key)) is None:
            deed = self._known[key] = Deed(change, origin, trail)
            for name in change.names():
                self.by_name.setdefault(name, []).append(deed)
        elif (-abs(amount), origin.weight) < (-abs(deed.change.amount), deed.origin.weight):
            deed.change, deed.origin, deed.trail = change, origin, trail

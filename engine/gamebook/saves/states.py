"""A game's state, by name: one flat mapping from paths such as `1/stats/gold` to values."""

from __future__ import annotations

from collections.abc import Iterable

from ..runtime import limits
from ..runtime.changes import TEXT_FIELDS
from ..runtime.errors import Fault
from ..runtime.operators import size
from ..runtime.program import Program
from ..runtime.state import Frame, Player, State
from ..runtime.text import one_line
from ..runtime.values import ITEM, SEATS, THINGS, Copy, Data, Seat, Thing, Value, Word, type_name
from . import shapes
from .shapes import Damaged

_PLAIN = (int, bool, str, type(None))


def encode_value(value: Value) -> Data:
    kind = type(value)
    if kind in _PLAIN:
        return value
    if kind is tuple:
        return [encode_value(element) for element in value]
    if kind is Word:
        return {"word": f"{value.family}.{value.name}"}
    if kind is Copy:
        return {"copy": value.number}
    return {"player": value.index + 1} if kind is Seat else {type_name(value): value.name}


def encode(state: State, frames: Iterable[Frame]) -> dict[str, Data]:
    flat = {"turn": state.turn, "player": state.active + 1, "made": state.made, "faces": list(state.faces)}

    def add(path: str, values: dict[str, Value]) -> None:
        for name, value in values.items():
            flat[path + name] = value if type(value) in _PLAIN else encode_value(value)

    add("vars/", state.vars)
    add("initial/", state.initial)
    add("when/", state.whens)
    for player in state.players:
        pack = tuple(player.pack.items())
        path = f"{player.index + 1}/"
        add(path, {"name": player.name, "here": player.here, "out": player.out, "pack": pack})
        add(f"{path}stats/", player.stats)
        add(f"{path}initial/", player.initial)
        add(f"{path}when/", player.whens)
        for thing, fields in player.own.items():
            add(f"{path}own/{thing.name}/", fields)
    for copy, fields in state.reachable(frames).items() if state.copies else ():
        flat[f"copies/{copy.number}"] = copy.thing.name
        add(f"copies/{copy.number}/", fields)
    return flat


class Gone(Exception):
    """The save names something that the book no longer has."""


class Decoder:
    """Fits a saved state to the book as it is now, and notes what had to be left behind."""

    def __init__(self, program: Program, flat: Data, players: int) -> None:
        self.program = program
        self.lost: dict[str, None] = {}
        self.copies: dict[int, Copy | str] = {}
        self.state = State([Player(index, "", None) for index in range(players)])
        entries = [(path.split("/", 1), data) for path, data in shapes.of(dict, flat).items()]
        for path, data in entries:
            if path[0] == "copies" and "/" not in path[-1]:
                self._copy(path[-1], shapes.text(data))
        for path, data in entries:
            self._entry(path[0], path[-1], data)
        if self.state.players[self.state.active].out or len(self.copies) > 2 * limits.COPIES:
            raise Damaged("the state is impossible")
        self.state.made = max([self.state.made, *self.copies])

    def _copy(self, digits: str, name: str) -> None:
        number, thing = _number_in_path(digits), self.program.things.get(name)
        made = self.copies[number] = Copy(thing, number) if thing else name
        if isinstance(made, Copy):
            self.state.copies[made] = {}

    def _entry(self, head: str, rest: str, data: Data) -> None:
        state = self.state
        if head == "turn":
            state.turn = shapes.number(data, 1)
        elif head == "player":
            state.active = shapes.number(data, 1, len(state.players)) - 1
        elif head == "made":
            state.made = shapes.number(data, 0)
        elif head == "faces":
            state.faces = shapes.numbers(data)
        elif head in ("vars", "initial"):
            self._variable(state.vars if head == "vars" else state.initial, rest, data, shared=True)
        elif head == "when":
            state.whens[rest] = shapes.of(bool, data)
        elif head == "copies":
            digits, slash, field = rest.partition("/")
            if slash and isinstance(copy := self.copies.get(_number_in_path(digits)), Copy):
                self._field(state.copies[copy], copy.thing, field, data)
        else:
            player = state.players[shapes.number(_number_in_path(head), 1, len(state.players)) - 1]
            self._of_player(player, *rest.partition("/")[::2], data)

    def _of_player(self, player: Player, head: str, rest: str, data: Data) -> None:
        if head == "name":
            player.name = one_line(shapes.text(data))[: limits.ANSWER_LENGTH]
        elif head == "out":
            player.out = shapes.of(bool, data)
        elif head == "here":
            try:
                player.here = self.value({"page": shapes.of(dict, data).get("page")})
            except Gone:
                player.here = None
        elif head == "pack":
            self._pack(player, data)
        elif head in ("stats", "initial"):
            self._variable(player.stats if head == "stats" else player.initial, rest, data, shared=False)
        elif head == "when":
            player.whens[rest] = shapes.of(bool, data)
        elif head == "own":
            name, _, field = rest.partition("/")
            if (thing := self.program.things.get(name)) and thing.kind.each_player:
                self._field(player.own.setdefault(thing, {}), thing, field, data)
            else:
                self.lose(name)
        else:
            raise Damaged("the state has a part with an unknown name")

    def _pack(self, player: Player, data: Data) -> None:
        for entry in shapes.of(list, data):
            held, count = shapes.row(entry, 2)
            try:
                thing = self.value(held)
            except Gone:
                continue
            if type(thing) not in THINGS:
                raise Damaged("a pack holds something that is not a thing")
            if ITEM in thing.thing.kind.lineage:
                player.pack[thing] = shapes.number(count, 1, limits.LIST)
            else:
                self.lose(thing.thing.name)
        if sum(player.pack.values()) > limits.LIST:
            raise Damaged("a pack is too full")

    def _variable(self, holder: dict[str, Value], name: str, data: Data, shared: bool) -> None:
        variable = self.program.variables.get(name)
        try:
            value = self.value(data)
        except Gone:
            return
        if not variable or variable.derived or variable.shared != shared:
            self.lose(name)
        elif value is None or (
            variable.type in ("any", type_name(value))
            and (not variable.family or value.family == variable.family)
        ):
            holder[name] = value
        else:
            self.lose(name)

    def _field(self, holder: dict[str, Value], thing: Thing, name: str, data: Data) -> None:
        field = thing.fields.get(name)
        declared = "" if name in TEXT_FIELDS else self.program.constant(field.constant) if field else None
        try:
            value = self.value(data)
        except Gone:
            return
        fits = value is None or declared is None or type_name(value) == type_name(declared)
        if fits and (name in TEXT_FIELDS or (field and not field.live)):
            holder[name] = value
        else:
            self.lose(f"{thing.name}.{name}")

    def lose(self, name: str) -> Gone:
        self.lost[one_line(name)[:60]] = None
        return Gone()

    def value(self, data: Data, depth: int = 0) -> Value:
        if type(data) is list:
            return self._list(data, depth)
        if type(data) is not dict:
            if data is None or type(data) is bool:
                return data
            return shapes.text(data) if type(data) is str else shapes.number(data)
        kind, name = shapes.row(shapes.row([list(item) for item in data.items()], 1)[0], 2)
        if kind == "player":
            return SEATS[shapes.number(name, 1, len(self.state.players)) - 1]
        if kind == "copy":
            found = self.copies.get(shapes.number(name))
            if found is None:
                raise Damaged("a copy is referred to, but not described")
            if isinstance(found, str):
                raise self.lose(found)
            return found
        named = self._named(shapes.one_of(kind, "word", "page", "thing", "kind"), shapes.text(name))
        if named is None:
            raise self.lose(name)
        return named

    def _list(self, data: list[Data], depth: int) -> Value:
        if depth >= limits.LIST_DEPTH:
            raise Damaged("a list is nested too deeply")
        kept = []
        for element in data:
            try:
                kept.append(self.value(element, depth + 1))
            except Gone:
                continue
        try:
            size(tuple(kept))
        except Fault:
            raise Damaged("a list is too long") from None
        return tuple(kept)

    def _named(self, kind: str, name: str) -> Value:
        program = self.program
        if kind == "page":
            name = program.renamed.get(name, name)
            return program.page(name) if name in program.titles else None
        if kind != "word":
            return program.things.get(name) if kind == "thing" else program.kinds.get(name)
        family, _, word = name.partition(".")
        lists = [program.words[family]] if family in program.words else list(program.words.values())
        found = [words[word] for words in lists if word in words]  # its list may have been renamed
        return found[0] if len(found) == 1 else None


def _number_in_path(digits: str) -> int:
    if not (digits.isascii() and digits.isdecimal() and len(digits) < 16):
        raise Damaged("the state has a part with an unknown name")
    return int(digits)

"""Describing by their source the places where a routine can wait, and finding them in another edition.

A description holds several independent signs of a place, so that an edit to one leaves the others. It also
describes the place's rivals, so that one that has been removed is not mistaken for its neighbour.
"""

from __future__ import annotations

import re
import zlib
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..runtime.program import instruction_set as code
from ..runtime.program.instruction_set import Expression, Instruction, Routine
from ..runtime.program.liveness import live
from ..runtime.values import written

_MOST_RIVALS = 4  # on either side
_MOST_MARKS = 60
_TWIN = re.compile(r" #[0-9a-f]{8}( \d+/\d+)?$")  # what tells apart two choices with one label
_EMPTY = "00000000"  # the checksum of no text
_OTHER_SORTS = {
    code.New: "new",
    code.Gain: "gain",
    code.Lose: "lose",
    code.Settle: "settle",
    code.LeaveAs: "leave",
}
_NAMED = (code.NamedWord, code.NamedThing, code.GetStat, code.GetVar, code.GetField, code.BuiltIn)


class Place(NamedTuple):
    sort: str  # such as "menu", "roll", "call fight" or "set gold". No edit turns one sort into another
    marks: tuple[str, ...]  # pieces of its source
    within: str  # the label of the choice whose body it is in
    lead: str  # a checksum of the prose before it
    nth: int  # among those of its sort in its routine; it only settles ties


class Description(NamedTuple):
    place: Place
    rivals: tuple[Place, ...]
    origins: dict[str, str]  # where each local's first value came from, so that a renamed one is known


class Survey:
    """The places and the locals of one routine."""

    def __init__(self, routine: Routine) -> None:
        self.names, self.alive = routine.names, live(routine, quiet=False)
        self.origins = {slot: f"parameter {slot + 1}" for slot in range(routine.arity)}
        self.definitions: dict[int, list[int]] = {}  # the instructions that give each local a first value
        self.places: dict[int, Place] = {}
        self.by_sort: dict[str, list[int]] = {}
        self.texts: dict[int, tuple[str, str]] = {}  # for the save format: each description's name and JSON
        lead = ""
        choices: dict[
            int, tuple[int, str]
        ] = {}  # by where each body starts: where its menu ends, and its label
        bodies: list[tuple[int, str]] = []
        for pc, instruction in enumerate(routine.code):
            bodies = [body for body in bodies if body[0] > pc] + ([choices[pc]] if pc in choices else [])
            if found := self._sort_and_marks(instruction):
                twins = self.by_sort.setdefault(found[0], [])
                marks = tuple(dict.fromkeys(found[1]))[:_MOST_MARKS]
                self.places[pc] = Place(found[0], marks, bodies[-1][1] if bodies else "", lead, len(twins))
                twins.append(pc)
            if isinstance(instruction, code.Say):
                lead = self._checksum(code.texts(instruction.prose))
            elif isinstance(instruction, code.Menu):
                choices |= {
                    option.entry: (instruction.skip, _label(option)) for option in instruction.options
                }
            for slot in () if isinstance(instruction, code.SetLocal) else code.writes(instruction):
                self.definitions.setdefault(slot, []).append(pc)
                self.origins.setdefault(slot, self._origin(instruction))

    def _sort_and_marks(self, instruction: Instruction) -> tuple[str, list[str]] | None:
        """Return None for an instruction that no routine can be left waiting at, or after."""
        operands = [self._checksum([operand]) for operand in code.reads(instruction)[:_MOST_MARKS]]
        match instruction:
            case code.Menu(options):
                labels = [_label(option) for option in options]
                commands = [
                    option.commands_checksum for option in options if option.commands_checksum != _EMPTY
                ]
                first_words = [label.split()[0] for label in labels if " " in label]
                return "menu", [*labels, *commands, *first_words]
            case code.Ask(slot, source, kind):
                return f"ask {kind}", [source, *filter(None, [self.names[slot]])]
            case code.RollDice(_, source):
                return "roll", [source, self._origin(instruction)]
            case code.Call(_, routine, source):
                return f"call {routine}", [source, *operands]
            case code.SetVariable(name):
                return f"set {name}", operands
            case code.SetInitial(name):
                return f"raise {name}", operands
            case code.SetField(_, name):
                return f"set .{name}", operands
            case code.Fire(event):
                return f"fire {event}", operands
        return (_OTHER_SORTS[type(instruction)], operands) if type(instruction) in _OTHER_SORTS else None

    def _origin(self, instruction: Instruction) -> str:
        match instruction:
            case code.Call(_, routine):
                return f"call {routine}"
            case code.Let():
                return self._checksum(code.reads(instruction))
            case code.RollDice():
                return f"roll {self._checksum(code.reads(instruction))}"
        return type(instruction).__name__.lower()

    def _checksum(self, expressions: Iterable[Expression]) -> str:
        """Of the names and plain values in some code, which outlast a change to the instruction set."""
        text = " ".join(filter(None, map(self._word, code.walk(expressions))))
        return f"{zlib.crc32(text.encode()):08x}"

    def _word(self, expression: Expression) -> str:
        if expression is None or isinstance(expression, int):
            return written(expression)
        if isinstance(expression, str):
            return expression
        if isinstance(expression, code.GetLocal):  # a slot is a position, so its origin stands for it
            return self.origins.get(expression.slot, "")
        return expression.name if isinstance(expression, _NAMED) else ""

    def locals_at(self, pc: int) -> dict[str, int]:
        """Return the slot of each local that has been made by then, by its name in a save."""
        named = {}
        for slot, name in enumerate(self.names):
            if name and self.definitions.get(slot, [-1])[0] < pc:
                named[name] = slot
        seen = Counter[str]()
        for slot in self.alive[pc]:  # those that are still to be read may share a name, or have none
            name = self.names[slot] or f"({self.origins.get(slot, '')})"
            seen[name] += 1
            named[name if seen[name] == 1 else f"{name} {seen[name]}"] = slot
        return named

    def describe(self, pc: int, resumes: int) -> Description:
        place = self.places[pc]
        near = self.by_sort[place.sort][max(0, place.nth - _MOST_RIVALS) : place.nth + _MOST_RIVALS + 1]
        origins = {name: self.origins.get(slot, "") for name, slot in self.locals_at(resumes).items()}
        return Description(place, tuple(self.places[other] for other in near if other != pc), origins)

    def find(self, old: Description) -> tuple[int, int] | None:
        """Return how like the old place the likest here is, and its position."""
        found = []
        for pc in self.by_sort.get(old.place.sort, ()):
            place = self.places[pc]
            likeness = _likeness(old.place, place)
            if _has_sign(old.place, place) and all(_likeness(r, place) <= likeness for r in old.rivals):
                found.append((likeness, -abs(place.nth - old.place.nth), -pc))
        return (max(found)[0], -max(found)[2]) if found else None


def _label(option: code.Option) -> str:
    return _TWIN.sub("", option.key)[:200]


def _likeness(a: Place, b: Place) -> int:
    shared, together = set(a.marks) & set(b.marks), set(a.marks) | set(b.marks)
    by_marks = 4_000 * len(shared) // len(together) if together else 4_000
    return by_marks + 1_000 * (a.lead == b.lead) + 1_000 * (a.within == b.within) + (a.nth == b.nth)


def _has_sign(a: Place, b: Place) -> bool:
    """A call or a change is known by its sort, which names a rule or a stat. A stop needs more."""
    if a.sort.split()[0] not in ("menu", "ask", "roll"):
        return True
    return not set(a.marks).isdisjoint(b.marks) or a.lead == b.lead != ""


_surveys: WeakKeyDictionary[Routine, Survey] = WeakKeyDictionary()


def survey(routine: Routine) -> Survey:
    return _surveys.get(routine) or _surveys.setdefault(routine, Survey(routine))

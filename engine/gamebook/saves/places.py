"""Describing by their source the places where a routine can wait, and finding them in another edition.

A description holds several independent signs of a place, so that an edit to one leaves the others. It also
describes the place's rivals, so that one that has been removed is not mistaken for its neighbour.
"""

from __future__ import annotations

import json
import re
import zlib
from collections import Counter
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..runtime.program.liveness import live, slots_written
from ..runtime.program.program import Routine
from ..runtime.values import Data

_MOST_RIVALS = 4  # on either side
_MOST_MARKS = 60
_TWIN = re.compile(r" #[0-9a-f]{8}( \d+/\d+)?$")  # what tells apart two choices with one label
_EMPTY = "00000000"  # the checksum of no text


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
        code, arity = routine.source, len(routine.names) - len(routine.blanks)
        self.names, self.alive = routine.names, live(routine, quiet=False)
        self.origins = {slot: f"parameter {slot + 1}" for slot in range(arity)}
        self.definitions: dict[int, list[int]] = {}  # the instructions that give each local a first value
        self.places: dict[int, Place] = {}
        self.by_sort: dict[str, list[int]] = {}
        self.texts: dict[int, tuple[str, str]] = {}  # for the save format: each description's name and JSON
        lead = ""
        choices: dict[
            int, tuple[int, str]
        ] = {}  # by where each body starts: where its menu ends, and its label
        bodies: list[tuple[int, str]] = []
        for pc, instruction in enumerate(code):
            bodies = [body for body in bodies if body[0] > pc] + ([choices[pc]] if pc in choices else [])
            if found := self._signs(instruction):
                twins = self.by_sort.setdefault(found[0], [])
                marks = tuple(dict.fromkeys(found[1]))[:_MOST_MARKS]
                self.places[pc] = Place(found[0], marks, bodies[-1][1] if bodies else "", lead, len(twins))
                twins.append(pc)
            if instruction[0] == "say":
                lead = self._checksum(instruction[2])
            elif instruction[0] == "menu":
                choices |= {option["entry"]: (instruction[2], _label(option)) for option in instruction[1]}
            for slot in slots_written(instruction) if instruction[0] != "set_local" else ():
                self.definitions.setdefault(slot, []).append(pc)
                self.origins.setdefault(slot, self._origin(instruction))

    def _signs(self, instruction: Data) -> tuple[str, list[str]] | None:
        match instruction:
            case ["menu", options, _]:
                labels = [_label(option) for option in options]
                deeds = [option["signs"].split()[1] for option in options]
                starts = [label.split()[0] for label in labels if " " in label]
                return "menu", [*labels, *(deed for deed in deeds if deed != _EMPTY), *starts]
            case ["ask", slot, text, kind, *_]:
                return f"ask {kind}", [text, *filter(None, [self.names[slot]])]
            case ["roll", _, text, _, _, *dice]:
                return "roll", [text, self._checksum(dice)]
            case ["call", _, name, text, _, _, *arguments]:
                return f"call {name}", [text, *map(self._checksum, arguments)]
            case ["set" | "fire" as verb, name, *rest] | ["set_field" as verb, _, name, *rest]:
                return f"{verb} {name}", [self._checksum(rest)]
            case ["new" as verb, _, _, *rest] | ["gain" | "lose" | "settle" | "as_end" as verb, *rest]:
                return verb, list(map(self._checksum, rest))
        return None

    def _origin(self, instruction: Data) -> str:
        match instruction:
            case ["let", _, value]:
                return self._checksum(value)
            case ["roll", _, _, _, _, *dice]:
                return self._checksum(["roll", dice])
            case ["call", _, name, *_]:
                return f"call {name}"
        return str(instruction[0])

    def _checksum(self, code: Data) -> str:
        """Slots are positions, so each stands here as the origin of its value."""
        text = re.sub(r'"local", (\d+)', lambda found: self.origins.get(int(found[1]), ""), json.dumps(code))
        return f"{zlib.crc32(text.encode()):08x}"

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


def _label(option: Data) -> str:
    return _TWIN.sub("", option["key"])[:200]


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

"""A compiled book: an outline of its declarations, and routines that are decoded when first run."""

from __future__ import annotations

import json
from collections.abc import Mapping
from sys import intern
from typing import Any, NamedTuple

from ..values import Data, Field, Kind, Page, Thing, Value, Word, record

SWITCH, RETURN = -1, -2

PREPARE, BEGIN, ARRIVE = "@prepare", "@begin", "@arrive"
TURN_START, TURN_END = "@turn_start", "@turn_end"
BUILT_IN: dict[str, tuple[list[str], list[Data]]] = {
    PREPARE: ([], [["prepare"], ["return", None]]),
    BEGIN: ([], [["start_turn"]]),
    ARRIVE: (["page"], [["jump", ["local", 0]]]),
    TURN_START: ([], [["settle"], ["fire", "turn_start"], ["jump", ["fn", "here"]]]),
    TURN_END: (["next_page"], [["fire", "turn_end", ["local", 0]], ["pass_turn", ["local", 0]]]),
}


class Variable(NamedTuple):
    """A `stat` or a `var`. Its value, first or derived, comes from the routine of the same name."""

    name: str
    label: str | None
    about: str
    type: str
    family: str | None  # for a word: its list
    shared: bool
    derived: bool
    low: int | str | None  # a number, or the routine that gives it
    high: int | str | None


class When(NamedTuple):
    key: str  # its source text
    condition: str
    body: str
    personal: bool


class Option(NamedTuple):
    """One `*` line."""

    key: str
    entry: int
    label: Data
    shown: Data
    needs: Data
    elements: Data  # of a `for`
    once: str | None  # its tally
    signs: str  # of its prose and its deeds, for a save to know it by
    tries: bool
    slot: int | None  # for the element
    cost: int  # of looking at one


class Routine:
    """A page, rule, handler or field, as flat instructions."""

    __slots__ = (
        *("__weakref__", "_source", "blanks", "code", "cost", "file", "form", "hushed", "lines"),
        *("name", "names", "program", "title"),
    )

    def __init__(self, program: Program, name: str) -> None:
        data = program.data(name)
        self.program, self.name = program, name
        self.form: str = data["form"]
        self.title: str | None = data.get("title")  # a table's, for its rolls
        self.file: str = data["file"]
        self.names: tuple[str, ...] = tuple(data["names"])  # of the locals, parameters first
        self.blanks = (None,) * (len(self.names) - data["arity"])
        self.cost: int = data["cost"]
        self.lines: tuple[int, ...] = tuple(data["lines"])
        self.hushed: tuple[int, ...] = tuple(data.get("hushed", ()))  # changes that are not shown
        self.code: tuple[tuple[Any, ...], ...] = self._frozen(data["code"])
        self._source: list[Data] | None = None

    @property
    def source(self) -> list[Data]:
        """The code as the compiler wrote it, for analysis."""
        if self._source is None:
            self._source = self.program.data(self.name)["code"]
        return self._source

    def _frozen(self, data: list[Data]) -> Data:
        """Make lists into tuples, and look up the constants. The lists are used up."""
        if data and type(head := data[0]) is str:
            data[0] = intern(
                head
            )  # one string for each operator, so looking it up stays in the processor's cache
            if head == "menu":
                return data[0], tuple(map(self._option, data[1])), data[2]
            if head == "say":
                return data[0], intern(data[1]), self._prose(data[2])
            if head in _CONSTANTS and is_constant(data):
                return "constant", self.program.constant(data)
        at = 0
        for part in data:
            if type(part) is list:
                data[at] = self._frozen(part)
            at += 1  # noqa: SIM113 (quicker than enumerate, and every page comes through here)
        return tuple(data)

    def _prose(self, runs: Data) -> Data:
        """Most prose is one run with no style, which is kept as its text alone."""
        if len(runs) != 1 or runs[0][0]:
            return "styled", self._frozen(runs)
        return runs[0][1] if type(runs[0][1]) is str else self._frozen(runs[0][1])

    def _option(self, data: Data) -> Option:
        cost = len(str(data)) // 10 if "for" in data else 0
        conditions = data.get("if", True), data.get("needs", True), data.get("for")
        once = f"{self.name} * {data['once']}" if "once" in data else None
        head = f"{self.name} * {data['key']}", data["entry"], self._prose(data["label"])
        parts = [self._frozen(part) if type(part) is list else part for part in conditions]
        return record(Option, (*head, *parts, once, data["signs"], "try" in data, data.get("slot"), cost))


_NAMED = ("word", "words", "page", "thing", "things", "kind")
_CONSTANTS = frozenset(["list", *_NAMED]) - {"page"}  # pages are many, and are looked up as they are met


def is_constant(data: Data) -> bool:
    if type(data) is not list:
        return True
    return data[0] in _NAMED or (data[0] == "list" and all(map(is_constant, data[1:])))


class Program:
    """A book, ready to play. It never changes in play, so any number of games can share it."""

    def __init__(self, outline: Data, encoded: Mapping[str, str | bytes], folder: str = "") -> None:
        self.outline = outline
        self.encoded = dict(encoded)
        self.folder = folder  # where its pictures are
        about = outline["about"]
        self.name: str = about["name"]
        self.id: str = about["id"]  # what its saves are filed under; "" if it has none
        self.title: str = about["title"]
        self.author: str = about["author"]
        self.blurb: str = about["blurb"]
        self.language: str = about["language"]
        self.credits: str = about["credits"]
        self.undo: bool = about["undo"]
        self.players = range(about["players"][0], about["players"][1] + 1)
        self.edition: str = outline["edition"]  # changes whenever the source does
        self.start: str | None = outline["start"]
        self.titles: dict[str, str | None] = outline["pages"]
        self.renamed: dict[str, str] = outline["renamed"]
        self.appendices: dict[str, str] = outline["appendices"]
        self.groups: list[str] = outline["groups"]  # of the sheet, in order
        self.pictures = frozenset(outline["pictures"])
        self.variables = {entry[0]: Variable(*entry) for entry in outline["variables"]}
        self.elastic = [v for v in self.variables.values() if str in (type(v.low), type(v.high))]
        self.whens = [When(*entry) for entry in outline["whens"]]
        self.watched = frozenset(outline["watched"])  # what a `when` or a stat's range reads
        self.handlers: dict[str, list[str]] = outline["handlers"]
        self.words = {family: _words(family, entries) for family, entries in outline["words"].items()}
        self.kinds: dict[str, Kind] = {}
        self.things: dict[str, Thing] = {}
        self._declare(outline["kinds"], outline["things"])
        self.has_actions = any(thing.actions for thing in self.things.values())
        self.interjections: set[str] = set()  # routines that tools have added
        self.handled = set(self.handlers).union(*(thing.handlers for thing in self.things.values()))
        self._pages: dict[str, Page] = {}
        self._routines: dict[str, Routine] = {}

    def _declare(self, kinds: Data, things: Data) -> None:
        for name, data in kinds.items():  # parents come first
            self.kinds[name] = Kind(name, data["label"], self.kinds.get(data["parent"]), data["each_player"])
        members: dict[str, list[Thing]] = {name: [] for name in kinds}
        for order, (name, data) in enumerate(things.items()):
            thing = self.things[name] = Thing(name, data["spelling"], self.kinds[data["kind"]], order)
            for layer in [*(kinds[kind] for kind in thing.kind.lineage), data]:
                thing.fields.update((field, Field(*entry)) for field, entry in layer["fields"].items())
                thing.actions += layer["actions"]
                for event, routines in layer["handlers"].items():
                    thing.handlers.setdefault(event, []).extend(routines)
            for kind in thing.kind.lineage:
                members[kind].append(thing)
        for name, found in members.items():
            self.kinds[name].things = tuple(found)

    def page(self, name: str) -> Page:
        return self._pages.get(name) or self._pages.setdefault(name, Page(name, self.titles[name]))

    def data(self, name: str) -> Data:
        """Return a routine as plain data."""
        if name not in BUILT_IN:
            return json.loads(self.encoded[name])
        names, code = BUILT_IN[name]
        common = {"form": "turn", "file": "", "cost": 10, "lines": [0] * len(code)}
        return {**common, "names": names, "arity": len(names), "code": code}

    def routine(self, name: str) -> Routine:
        return self._routines.get(name) or self._routines.setdefault(name, Routine(self, name))

    def constant(self, data: Data) -> Value:
        match data:
            case ["word", family, name]:
                return self.words[family][name]
            case ["words", family]:
                return tuple(self.words[family].values())
            case ["page", name]:
                return self.page(name)
            case ["thing", name]:
                return self.things[name]
            case ["things", kind]:
                return self.kinds[kind].things
            case ["kind", name]:
                return self.kinds[name]
            case ["list", *elements]:
                return tuple(map(self.constant, elements))
        return data

    def add(self, name: str, encoded: str | bytes) -> None:
        """Take in a routine that is not part of the book, such as an expression from the command line."""
        self.encoded[name] = encoded
        self.interjections.add(name)


def _words(family: str, entries: Data) -> dict[str, Word]:
    words = {name: Word(name, label, family, index) for index, (name, label) in enumerate(entries)}
    siblings = tuple(words.values())
    for word in siblings:
        word.siblings = siblings
    return words

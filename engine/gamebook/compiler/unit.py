"""One routine while it is being checked and lowered: its instructions, its locals, and facts about it."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ..runtime.program import forms
from . import legacy
from .effects import Facts, complaint, forbids
from .legacy import Data
from .old_syntax import Choice, Expr, Line
from .report import Report, Stretch
from .results import UNBOUNDED, Results, results
from .symbols import BUILT_IN_VALUES, Symbol, Symbols, words_in
from .types import ANY, Type, fits

_SPACING = b" \t\n"


class Local:
    __slots__ = ("demands", "read", "results", "slot", "type")

    def __init__(self, slot: int, type: Type, known: Results) -> None:
        self.slot = slot
        self.type = type
        self.results = known
        self.read = False
        self.demands: list[Type] | None = None  # for a parameter: what its uses need it to be


class Target(NamedTuple):
    """An open loop or menu, as `break` and `again` see it."""

    start: int
    weight: int
    guests: int
    exits: list[Data]


class Unit:
    def __init__(
        self, symbols: Symbols, report: Report, line: Line, name: str, form: str, owner: str
    ) -> None:
        self.symbols = symbols
        self.report = report
        self.line = line  # the one being lowered
        self.name = name
        self.form = form
        self.facts = Facts(owner, report.file)
        self.kit = False
        self.assigned = Counter[str]()
        self.lenient = False  # its parameters could not be read, so unknown names may be sound

        self.code: list[Data] = []
        self.lines: list[int] = []
        self.names: list[str] = []
        self.hushed: list[int] = []  # the changes that the player is not told of
        self.arity = 0
        self.weight = 5  # about how many steps one pass over the code takes
        self.scopes: list[dict[str, Local]] = [{}]
        self.last_prose = ""
        self.options: list[tuple[Data, Choice]] = []

        self.places: list[str] = []  # restrictions in force: see `effects`
        self.pure = False  # calls are expressions here, not instructions
        self.label: Data = None  # for rolls
        self.totals = False  # show a roll together with its modifier
        self.secret = False
        self.discarded: Expr | None = None  # a call that stands alone as a command
        self.loops: list[Target] = []
        self.menus: list[Target] = []
        self.guests = 0  # open `as` blocks
        self.returns: list[tuple[Type, Results] | None] = []
        self.asked: list[tuple[Local, Line, Expr]] = []
        self.open_choice: Line | None = None  # in the last menu, the first that carries on below it
        self.unsure = False  # a broken line makes the flow a guess
        self.cacheable = True

    # Instructions

    def emit(self, *instruction: Data) -> Data:
        made = list(instruction)
        if self.secret and made[0] in ("set", "set_field", "gain", "lose"):
            self.hushed.append(len(self.code))
        self.code.append(made)
        self.lines.append(self.line.number)
        self.weight += 2
        return made

    def land(self, *jumps: Data) -> None:
        """Aim `goto`s and `unless`es at the next instruction."""
        for jump in jumps:
            jump[1 if jump[0] == "goto" else 2] = len(self.code)

    def slot(self, name: str = "") -> int:
        self.names.append(name)
        return len(self.names) - 1

    def keep(self, data: Data) -> Data:
        """Work a value out now, and return an expression that stays equal to it."""
        if type(data) is not list or data[0] in ("local", "word", "page", "thing", "kind"):
            return data
        slot = self.slot()
        self.emit("let", slot, data)
        return ["local", slot]

    def encode(self, title: str | None = None) -> str:
        if any(found.severity == "error" for found in self.report.found):
            return ""
        self._name_options()
        data = {"form": self.form, "file": self.report.file, "names": self.names, "arity": self.arity}
        if title:
            data["title"] = title
        if self.hushed:
            data["hushed"] = self.hushed
        cost = self.weight + len(self.names) // 10
        return forms.encode(
            legacy.routine(self.name, {**data, "cost": cost, "lines": self.lines, "code": self.code})
        )

    def _name_options(self) -> None:
        """Saves know a choice by its label; where a routine repeats one, by all of its source too."""
        for option, choice in self.options:
            option["key"] = " ".join(choice.text.split())
        once = Counter[str]()
        for option in (option for option, _ in self.options if "once" in option):
            once[key := option["key"]] += 1  # by label alone, so that it stays spent through more edits
            option["once"] = key if once[key] == 1 else f"{key} ({once[key]})"
        if len({option["key"] for option, _ in self.options}) == len(self.options):
            return
        labels = Counter(option["key"] for option, _ in self.options)
        for option, choice in self.options:
            if labels[option["key"]] > 1:
                option["key"] += f" #{checksum(' '.join(line.text for line in choice.line.family()))}"
        twins, seen = Counter(option["key"] for option, _ in self.options), Counter[str]()
        for option, _ in self.options:
            if twins[key := option["key"]] > 1:
                seen[key] += 1
                option["key"] += f" {seen[key]}/{twins[key]}"

    # Names

    def local(self, name: str) -> Local | None:
        for scope in reversed(self.scopes):
            if name in scope:
                return scope[name]
        return None

    def bind(self, name: str, type: Type, known: Results = UNBOUNDED) -> Local:
        known = UNBOUNDED if name in self.assigned else known
        local = self.scopes[-1][name] = Local(self.slot(name), type, known)
        return local

    def declare(self, at: Expr, type: Type, known: Results = UNBOUNDED, parameter: bool = False) -> Local:
        """Bring in a local that the author named. Only a parameter may hide a stat or a var."""
        name, symbol = at.value, self.symbols.names.get(at.value)
        if name in BUILT_IN_VALUES or name in ("self", "passed"):
            self.error(
                "reserved-name", at, f'"{name}" is built in', f'choose another name, such as "the_{name}"'
            )
        elif self.local(name):
            self.error(
                "duplicate-name",
                at,
                f'"{name}" is in use here already',
                f"to change it, write ~ {name} = ...",
            )
        elif symbol and symbol.sort in ("stat", "var") and not parameter and not self.kit:
            self.error(
                "duplicate-name",
                at,
                f'"{name}" is already {symbol.noun}',
                f"to change it, write ~ {name} = ...",
            )
        local = self.bind(name, type, known)
        self.refer(f"{self.name}/{local.slot}", at, defines=True)
        return local

    def refer(self, key: str, at: Expr, defines: bool = False) -> None:
        if self.symbols.index is not None:
            self.symbols.refer(key, self.report, self.line, at, defines)

    def use(self, symbol: Symbol, at: Expr, mention: bool = False) -> None:
        """A mention only tests or shows a thing or a page: it cannot give the one or lead to the other."""
        (self.facts.mentions if mention else self.facts.uses).add(symbol.name)
        self.refer(symbol.name, at)

    def unknown(self, at: Expr, noun: str, candidates: Iterable[str], hint: str) -> None:
        name = str(at.value)
        if name in self.symbols.pardoned or self.symbols.incomplete or self.lenient:
            return
        if name in self.symbols.missing:
            return
        if meant := self.symbols.suggest(name, candidates):
            self.facts.uses.add(meant)  # one slip, one message: do not call the real one unused
            hint = f'did you mean "{meant}"?'
        else:  # one declaration is missing, however often it is used
            self.symbols.missing.add(name)
            hint = self.symbols.kit_hint(name) or hint
        self.error("unknown-name", at, f'there is {noun} called "{self.source(at)}"', hint)

    def pardon(self, line: Line) -> None:
        """Assume the best of a broken line: that it used every name in it."""
        self.facts.uses.update(words_in(line))
        self.unsure = True

    def source(self, at: Stretch) -> str:
        return self.line.text[at.start : at.end]

    def results(self, node: Expr) -> Results:
        return results(node, self._named_results)

    def _named_results(self, name: str) -> Results:
        if local := self.local(name):
            return local.results
        symbol = self.symbols.names.get(name.removesuffix("()"))
        return symbol.results if symbol else UNBOUNDED

    # Checks

    def error(self, code: str, at: Stretch | None, message: str, hint: str) -> None:
        self.report.add(code, self.line, at, message, hint)

    def expect(self, node: Expr, got: Type, wanted: Type, purpose: str, optional: bool = False) -> bool:
        if got == wanted or (node.form == "name" and node.value in self.symbols.pardoned):
            return True
        if (
            got == ANY
            and node.form == "name"
            and (local := self.local(node.value))
            and local.demands is not None
        ):
            local.demands.append(wanted)
        if fits(wanted, got) and (optional or got.name != "nothing" or wanted == ANY):
            return True
        hint = f"this is {got}"
        if got.name == wanted.name == "list":
            hint = f"this list holds {got.inner}, where {wanted.inner} belongs"
        elif wanted.name == "thing" and got.name == "number" and purpose in ('"gain"', '"lose"'):
            hint = f"to change a stat, write ~ {self.source(node)} {'+' if 'gain' in purpose else '-'}= 1"
        elif wanted.name in ("thing", "page") and got.name == "text":
            hint = "write its name, without quotes"
        elif wanted.name == "truth" and got.name in ("thing", "number"):
            example = (
                f"has {self.source(node)}"
                if got.name == "thing"
                else f"{self.source(node)} {'>= 7' if node.busy else '> 0'}"
            )
            hint += f'; did you mean "{example}"?'
        self.error("type", node, f"{purpose} needs {wanted}", hint)
        return False

    def effect(self, effect: str, at: Stretch | None) -> None:
        self.facts.effects.add(effect)
        for place in reversed(self.places):
            if effect in forbids(place):
                code, message, hint = complaint(place, effect, None)
                self.error(code, at, message, hint)
                return

    def call(self, callee: str, at: Expr) -> None:
        """What the callee does is not known until every rule is read, so note what it must not do."""
        self.facts.calls.add(callee)
        if self.places:
            self.facts.demands.append([callee, self.places[::-1], *self.line.place(at.start, at.end)])

    @contextmanager
    def within(self, place: str, pure: bool = False) -> Iterator[None]:
        was_pure, self.pure = self.pure, self.pure or pure
        self.places.append(place)
        yield
        self.places.pop()
        self.pure = was_pure


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode().translate(None, _SPACING)):08x}"

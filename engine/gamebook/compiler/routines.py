"""Lowering each declaration to its routines, and to its entry in the program's outline."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import reduce

from ..runtime.machine.reading import TEXT_FIELDS
from ..runtime.values import ITEM
from . import flow, names
from .declarations import Declaration, Field
from .effects import Facts
from .expressions import common, lower, typed
from .legacy import Data, is_constant
from .old_syntax import Broken, Choice, Expr, Line, Menu, Statement
from .results import UNBOUNDED, between, either
from .symbols import Parameter, Symbol, Symbols, words_in
from .tables import lower_table
from .types import ANY, NOTHING, NUMBER, TEXT, TRUTH, Type, fits, widen
from .unit import Local, Unit


class Lowering:
    """Gathers the routines of a book."""

    def __init__(self, symbols: Symbols) -> None:
        self.symbols = symbols
        self.encoded: dict[str, str | bytes] = {}
        self.facts: dict[str, Facts] = {}
        self.groups: dict[str, set[str]] = {}  # "!event" and ".field": the routines behind each
        self.variables: dict[str, list[Data]] = {}
        self.layers: dict[str, Data] = {}  # the fields, handlers and choices of each kind and thing
        self.whens: list[list[str]] = []
        self.handlers: dict[str, list[str]] = {}
        self.appendices: dict[str, str] = {}
        self._named = Counter[str]()

    def unit(self, found: Declaration, name: str, form: str, owner: str, line: Line | None = None) -> Unit:
        unit = Unit(self.symbols, found.report, line or found.line, name, form, owner)
        unit.kit, unit.assigned, unit.lenient = found.kit, found.assigned, found.broken
        return unit

    def finish(self, unit: Unit, title: str | None = None) -> str:
        for local, line, at in unit.asked:
            if not local.read:
                unit.line = line
                variables = [symbol.name for symbol in self.symbols.of_sort("stat", "var")]
                meant = self.symbols.suggest(at.value, variables)
                hint = f'did you mean "{meant}"?' if meant else f'to keep it, declare "stat {at.value} = ..."'
                unit.error("unused", at, f'the answer "{at.value}" is never used', hint)
        self.encoded[unit.name], self.facts[unit.name] = unit.encode(title), unit.facts
        return unit.name

    def _unique(self, name: str) -> str:
        self._named[name] += 1
        return name if self._named[name] == 1 else f"{name} ({self._named[name]})"

    def _body(self, unit: Unit, body: list[Statement]) -> bool:
        unit.arity = len(unit.names)
        carries_on = flow.block(unit, body)
        unit.emit("return", None)
        unit.lines[-1] = 0
        return carries_on

    def page(self, found: Declaration, may_finish: bool = False) -> Unit:
        unit = self.unit(found, found.name, "page", found.name)
        if self._body(unit, found.body) and not may_finish:
            last, hint = (
                found.body[-1],
                "end it with a jump (-> page), ~ end turn, or ~ end win, lose or draw",
            )
            line = last.line
            if isinstance(last, Menu):
                line = unit.open_choice or line
                hint = "if none of these choices is open, play goes on past them; add one with no condition"
                hint = "this choice must jump (-> page), end, or go ~ again" if unit.open_choice else hint
            unit.facts.uses.update(word for word in words_in(line) if self.symbols.is_page(word))
            message = f'play can fall off the end of the page "{found.name}"'
            found.report.add("falls-off", line, None, message, hint)
        self.finish(unit)
        return unit

    def appendix(self, found: Declaration) -> None:
        unit = self.unit(found, found.name, "appendix", "")
        self.appendices[found.name] = constant_text(found, found.line, found.head.label) or found.name
        with unit.within("appendix"):
            self._body(unit, found.body)
        self.finish(unit)

    def broken(self, found: Declaration) -> None:
        """Check what can be checked under a first line that could not be read, or a name in use."""
        unit = self.unit(found, self._unique("?"), "rule", "")
        unit.pardon(found.line)
        unit.lenient = found.head.keyword != "page"
        flow.block(unit, found.body)
        self.facts[unit.name] = unit.facts

    # Rules, tables and events

    def signature(self, symbol: Symbol) -> None:
        assert symbol.declaration
        unit = self.unit(symbol.declaration, self._unique(f"{symbol.name}()"), "rule", symbol.name)
        parameters: list[Parameter] = []
        for name, default in symbol.head.parameters or ():
            if default:
                with unit.within("default", pure=True):
                    data, got = lower(unit, default)
                if unit.names:
                    unit.error("impure", default, "this default is too involved", "use a plain value")
                parameters.append(Parameter(name.value, widen(got), True, data))
                continue
            if parameters and parameters[-1].optional:
                message = f'"{name.value}" needs a default, as the parameter before it has one'
                unit.error("arguments", name, message, "put parameters with defaults last")
            parameters.append(Parameter(name.value))
        symbol.parameters, self.facts[unit.name] = tuple(parameters), unit.facts

    def rule(self, symbol: Symbol) -> None:
        found = symbol.declaration
        assert found
        unit = self.unit(found, symbol.name, symbol.sort, symbol.name)
        defaults = self.facts[f"{symbol.name}()"]
        unit.facts.reads, unit.facts.calls = set(defaults.reads), set(defaults.calls)
        held: list[Local] = []
        for (name, _), parameter in zip(found.head.parameters or (), symbol.parameters, strict=True):
            held.append(unit.declare(name, parameter.type, parameter=True))
            held[-1].demands = None if name.value in found.assigned else []
        unit.arity = len(held)
        if symbol.sort == "table":
            lower_table(unit, found)
        else:
            symbol.finishes = self._body(unit, found.body) or bool(unit.returns)
        values = [value for value in unit.returns if value]
        symbol.unsure = unit.unsure and not symbol.finishes
        symbol.valued = bool(values) or unit.unsure or not symbol.finishes
        if values and not unit.unsure:
            kind = reduce(lambda a, b: common(unit, a, b), (kind for kind, _ in values))
            symbol.type = ANY if kind == NOTHING else kind
            symbol.results = reduce(either, (known for _, known in values))
        symbol.parameters = tuple(map(_with_demands, symbol.parameters, held))
        self.finish(unit, symbol.name.replace("_", " ").capitalize() if symbol.sort == "table" else None)

    def handler(self, found: Declaration, owner: Symbol | None) -> str | None:
        at, event = found.head.name, self.symbols.names.get(found.name)
        if found.broken or at is None:
            self.broken(found)
            return None
        name = self._unique(f"{owner.name} on {found.name}" if owner else f"on {found.name}")
        unit = self.unit(found, name, "handler", owner.name if owner else "")
        if owner:
            unit.bind("self", _type_of(owner))
        else:
            unit.slot()
        given = [name for name, _ in found.head.parameters or ()]
        wanted = event.parameters if event and event.sort == "event" else None
        if event and wanted is not None:
            unit.use(event, at, mention=True)
        elif not event or event.sort != "broken":
            events = [symbol.name for symbol in self.symbols.of_sort("event")]
            unit.unknown(at, "no event", events, f'declare it with "event {found.name}"')
        if wanted is not None and given and len(given) != len(wanted):
            shape = f"on {found.name}({', '.join(parameter.name for parameter in wanted)})"
            unit.error("arguments", at, f'"{found.name}" comes with {len(wanted)} values', f"write {shape}:")
            wanted = None
        for position, node in enumerate(given):
            unit.declare(node, wanted[position].type if wanted else ANY, parameter=True)
        for parameter in wanted if wanted and not given else ():
            unit.bind(parameter.name, parameter.type)
        unit.lenient = wanted is None
        if found.name == "turn_end":
            unit.places.append("turn_end")
        self._body(unit, found.body)
        self.groups.setdefault(f"!{found.name}", set()).add(name)
        if owner is None:
            self.handlers.setdefault(found.name, []).append(name)
        return self.finish(unit)

    def when(self, found: Declaration) -> None:
        node = found.head.value
        assert node
        key = self._unique("when " + " ".join(found.line.text[node.start : node.end].split()))
        test = self.unit(found, f"{key}?", "value", "")
        with test.within("when", pure=True):
            test.emit("return", typed(test, node, TRUTH, '"when"'))
        body = self.unit(found, key, "when", "")
        self._body(body, found.body)
        self.whens.append([key, self.finish(test), self.finish(body)])

    # Stats and vars

    def variable(self, symbol: Symbol) -> None:
        found, head = symbol.declaration, symbol.head
        assert found and head.value
        unit = self.unit(found, symbol.name, "value", "")
        with unit.within("derived" if head.derived else "first", pure=head.derived):
            unit.label = constant_text(found, found.line, head.label)
            unit.totals = True
            data, got = lower(unit, head.value)
        unit.emit(*(("return", data) if head.derived else ("first_value", symbol.name, data)))
        symbol.type = (ANY if got == NOTHING else got) if head.derived else widen(got)
        if head.derived and got == NUMBER:
            symbol.results = unit.results(head.value)
        if head.bounds and unit.expect(head.value, got, NUMBER, "a stat with a range", optional=True):
            symbol.type = NUMBER
            low, high = (unit.results(end) if end else UNBOUNDED for end in head.bounds)
            symbol.results = between(low.low, high.high)
            if low.low > high.high:
                unit.error("type", head.bounds[0], "this range runs backwards", "put the lower end first")
        self.finish(unit)
        about = ""
        for field in found.fields:
            if field.name.value == "about":
                about = constant_text(found, field.line, field.value) or ""
            else:
                found.report.add(
                    "unknown-field", field.line, field.name, 'only "about" goes under a stat', "remove it"
                )
        kind, shared = symbol.type, symbol.sort == "var"
        family = kind.of if kind.name == "word" else None
        self.variables[symbol.name] = [
            symbol.name,
            unit.label,
            about,
            kind.name,
            family,
            shared,
            head.derived,
        ]

    def bounds(self, symbol: Symbol) -> None:
        """These come after every variable has its type, since a range may name a later stat."""
        assert symbol.declaration
        for side, node in zip(("low", "high"), symbol.head.bounds or (None, None), strict=True):
            unit = self.unit(symbol.declaration, f"{symbol.name}.{side}", "value", "")
            with unit.within("range", pure=True):
                data = typed(unit, node, NUMBER, "a range") if node else None
            if type(data) is list:
                unit.emit("return", data)
                data = self.finish(unit)
            self.variables[symbol.name].append(data)

    # Kinds and things

    def layer(self, symbol: Symbol) -> Data:
        if symbol.name not in self.layers:
            label = constant_text(symbol.declaration, symbol.line, symbol.head.label)
            fields = {"label": [label]} if label is not None and symbol.sort == "thing" else {}
            for field in symbol.declaration.fields if symbol.declaration else ():
                fields.setdefault(field.name.value, [])  # holds its place: fields are rolled in order
            self.layers[symbol.name] = {"label": label, "fields": fields, "handlers": {}, "actions": []}
        return self.layers[symbol.name]

    def field(self, symbol: Symbol, field: Field) -> None:
        assert symbol.declaration
        name, fields = field.name.value, self.layer(symbol)["fields"]
        unit = self.unit(
            symbol.declaration, self._unique(f"{symbol.name}.{name}"), "value", symbol.name, field.line
        )
        definer = self.symbols.definer(symbol, name)
        unit.refer(f".{name}", field.name, defines=definer is symbol)
        if fields[name]:
            unit.error("duplicate-name", field.name, f'"{name}" is given twice', "remove one")
        if definer is None and name not in TEXT_FIELDS:
            names.unknown_field(unit, field.name, _type_of(symbol))
        if field.value is None:
            unit.pardon(field.line)
            self.facts[unit.name] = unit.facts
            return
        live = field.live or name in TEXT_FIELDS
        wanted = TEXT if name in TEXT_FIELDS else (definer.fields or {})[name] if definer else ANY
        unit.bind("self", _type_of(symbol))
        unit.arity = 1
        with unit.within("text" if name in TEXT_FIELDS else "derived" if live else "first", pure=live):
            unit.label, unit.totals = (
                (name.replace("_", " ").capitalize(), True) if not live else (None, False)
            )
            data, got = lower(unit, field.value, wanted)
        if definer is symbol and symbol.fields is not None:
            symbol.fields[name] = widen(got)
        else:
            unit.expect(field.value, got, wanted, f'"{name}"', optional=True)
        if not unit.code and is_constant(data):
            fields[name] = [data, None, field.live]
            self.facts[unit.name] = unit.facts
            return
        unit.emit(*(("return", data) if live else ("field_value", name, data)))
        fields[name] = [None, self.finish(unit), live]
        self.groups.setdefault(f".{name}", set()).add(unit.name)

    def behaviour(self, symbol: Symbol) -> None:
        """Lower the handlers and the choices of a kind or a thing."""
        found, layer = symbol.declaration, self.layer(symbol)
        for handler in found.handlers if found else ():
            if name := self.handler(handler, symbol):
                layer["handlers"].setdefault(handler.name, []).append(name)
        if found and found.actions:
            layer["actions"].append(self._actions(symbol, found, found.actions))

    def _actions(self, symbol: Symbol, found: Declaration, choices: list[Choice | Broken]) -> str:
        unit = self.unit(found, f"{symbol.name} choices", "action", symbol.name, choices[0].line)
        if not symbol.descends(ITEM):
            hint = 'only what a player holds can; declare its kind with "is item"'
            unit.error("misplaced", None, f'"{symbol.name}" cannot offer choices', hint)
        unit.bind("self", _type_of(symbol))
        self._body(unit, [Menu(choices[0].line, choices)])
        return self.finish(unit)

    # Order

    def in_order(self) -> Iterator[tuple[Symbol, Field | None]]:
        """Yield all that has a type to infer, each after what it refers to, as far as cycles allow."""
        jobs: dict[str, list[tuple[Symbol, Field | None]]] = {}
        for symbol in self.symbols.of_sort("stat", "var", "rule", "table"):
            jobs[symbol.name] = [(symbol, None)]
        for name, kinds in self.symbols.definers.items():
            jobs[f".{name}"] = [(k, f) for k in kinds for f in _fields(k) if f.name.value == name]
        seen: set[str] = set()
        for root in jobs:
            stack = [] if root in seen else [(root, _needs(jobs[root]))]
            seen.add(root)
            while stack:
                needed = next((name for name in stack[-1][1] if name in jobs and name not in seen), None)
                if needed is None:
                    yield from jobs[stack.pop()[0]]
                else:
                    seen.add(needed)
                    stack.append((needed, _needs(jobs[needed])))
        for symbol in self.symbols.of_sort("kind", "thing"):
            yield from ((symbol, f) for f in _fields(symbol) if f.name.value not in (symbol.fields or ()))


def _fields(symbol: Symbol) -> list[Field]:
    return symbol.declaration.fields if symbol.declaration else []


def _needs(jobs: list[tuple[Symbol, Field | None]]) -> Iterator[str]:
    """Yield the names and fields in some declarations' code."""
    pending: list[object] = []
    for symbol, field in jobs:
        if symbol.sort == "table":  # its cells are parsed only as it is lowered
            yield from (name for word in sorted(words_in(symbol.line)) for name in (word, f".{word}"))
        pending += (
            [field.value] if field else [symbol.head.value, symbol.declaration and symbol.declaration.body]
        )
    while pending:
        node = pending.pop()
        if isinstance(node, Expr):
            for part in node.walk():
                if part.form == "name":
                    yield part.value
                elif part.form in ("call", "member"):
                    yield from (part.value.value, f".{part.value.value}")[: 1 + (part.form == "member")]
        elif isinstance(node, tuple | list):
            pending += node


def _type_of(symbol: Symbol) -> Type:
    return Type("thing", symbol.name if symbol.sort == "kind" else symbol.kind.name if symbol.kind else None)


def _with_demands(parameter: Parameter, local: Local) -> Parameter:
    demands = [demand for demand in local.demands or () if demand != ANY]
    if parameter.type != ANY or not demands or not all(fits(demands[0], other) for other in demands):
        return parameter
    return parameter._replace(type=widen(demands[0]))


def constant_text(found: Declaration | None, line: Line, node: Expr | None) -> str | None:
    if found is None or node is None:
        return None
    if node.form != "constant" or type(node.value) is not str:
        hint = 'write it in "quotes" with no {braces}; a thing\'s "label" field can be worked out'
        found.report.add("type", line, node, "this must be plain text", hint)
        return None
    return node.value

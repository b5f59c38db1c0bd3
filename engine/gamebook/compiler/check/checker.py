"""The checker's place in one routine, and the small checks that every construct makes."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from ...diagnostics import check_messages as messages
from ...diagnostics.check_messages import Action, Restriction
from ...diagnostics.message import Message
from ..syntax import tree
from ..syntax.report import words_in
from .facts import NUMBERED_PAGES, Facts, RestrictedCall, Spot
from .kit_names import gives_way
from .locals import Local, Locals
from .restrictions import refusal, refuses_all
from .results import UNBOUNDED, Results, results
from .symbols import BUILT_IN_NAMES, Origin, Symbol, Symbols
from .types import ANY, NUMBER, Type, Typed, fits
from .values import Value


@dataclass(slots=True, eq=False)
class Flow:
    """What is known so far of the ways through a routine."""

    loops: list[bool] = field(default_factory=list)  # for each that is open: whether it has a `break`
    open_menus: int = 0
    returns: list[tuple[Type, Results] | None] = field(default_factory=list)  # None for a bare `return`
    open_choice: tree.Line | None = None  # in the last menu, the first that carries on below it
    is_guess: bool = False  # there is a broken line


class Checker(ABC):
    """Each sort of construct is checked by functions that take one of these.

    Those functions need to check the expressions inside their construct, and `expressions.py` needs them in
    turn. So `check` is abstract here, and `expressions.RoutineChecker` supplies it.
    """

    def __init__(
        self, symbols: Symbols, origin: Origin, line: tree.Line, name: str, sort: str, owner: str
    ) -> None:
        self.symbols = symbols
        self.origin = origin
        self.line = line  # the one being checked
        self.name = name
        self.sort = sort
        self.facts = Facts(owner, origin.report.file)
        self.locals = Locals()
        self.flow = Flow()
        self.arity = 0
        self.size = 0  # how many expressions have been checked
        self.assigned: Mapping[str, int] = {}  # how many of its commands change each name
        self.parameters_unknown = False  # they could not be read, so an unknown name may be one
        self.restrictions: list[Restriction] = []
        self.is_pure = False  # every action is refused here, so a call is part of its expression
        self.shows_totals = False  # a roll here is shown together with its modifier
        self.discarded: tree.Expression | None = None  # a call that stands alone as a command
        self.answers: list[tuple[Local, tree.Line, tree.Name]] = []  # the locals that `ask` made
        self.firsts: dict[str, int] = {}  # how many of its `{first: ...}`s have each checksum
        self.is_printed = False  # this is a rule's printed form
        self.depends_on_pages = False  # its diagnostics may change if a page is added elsewhere

    # Expressions

    @abstractmethod
    def check(self, node: tree.Expression, hint: Type = ANY, mention: bool = False) -> Typed:
        """Return what an expression resolves to, and its type.

        The hint is the type that the place suggests, which settles shared words and numbered pages.
        A mention only tests or shows a thing or a page: it cannot give the one or lead to the other.
        """

    def check_as(self, node: tree.Expression, wanted: Type, purpose: str) -> Value:
        value, got = self.check(node, wanted)
        if got is not wanted:
            self.expect(node, got, wanted, purpose)
        return value

    def check_in_order(
        self, nodes: Sequence[tree.Expression], hints: Sequence[Type] = (), mention: bool = False
    ) -> list[Typed]:
        """Check expressions that must be worked out from left to right."""
        last_acting = 0
        if not self.is_pure:
            last_acting = max([at for at in range(1, len(nodes)) if tree.may_act(nodes[at])], default=0)
        found: list[Typed] = []
        for at, node in enumerate(nodes):
            value, got = self.check(node, hints[at] if at < len(hints) else ANY, mention)
            found.append((self.locals.keep(value) if at < last_acting else value, got))
        return found

    def check_with_totals(self, node: tree.Expression, hint: Type = ANY) -> Typed:
        before, self.shows_totals = self.shows_totals, True
        found = self.check(node, hint)
        self.shows_totals = before
        return found

    def results(self, node: tree.Expression, got: Type = NUMBER) -> Results:
        """Return the numbers that an expression can come to."""
        return results(node, self._named_results) if got == NUMBER else UNBOUNDED

    def _named_results(self, name: str) -> Results:
        if local := self.locals.find(name):
            return local.results
        symbol = self.symbols.names.get(name.removesuffix("()"))
        return symbol.results if symbol else UNBOUNDED

    # Reporting

    def report(self, message: Message, at: tree.Stretch | None = None) -> None:
        self.origin.report.add(message, self.line, at)

    def written(self, at: tree.Stretch) -> str:
        return self.line.text[at.start : at.end]

    def spot(self, at: tree.Stretch) -> Spot:
        return self.line.place(at.start, at.end)

    def assume_best_of(self, line: tree.Line) -> None:
        """Take it that a broken line used every name in it, and went wherever it should."""
        self.facts.uses.update(words_in(line))
        self.flow.is_guess = True

    # Names

    def bind(self, name: str, type: Type, known: Results = UNBOUNDED) -> Local:
        return self.locals.add(name, type, UNBOUNDED if name in self.assigned else known)

    def declare(
        self, at: tree.Name, type: Type, known: Results = UNBOUNDED, parameter: bool = False
    ) -> Local:
        """Bring in a local that the author named. Only a parameter may hide a stat or a var."""
        name, symbol = at.name, self.symbols.names.get(at.name)
        if name in BUILT_IN_NAMES:
            self.report(messages.local_is_built_in(name), at)
        elif self.locals.find(name):
            self.report(messages.local_twice(name), at)
        elif (
            symbol
            and symbol.sort in ("stat", "var")
            and not (parameter or self.origin.is_kit or gives_way(symbol.origin.kit, name))
        ):
            self.report(messages.local_hides(name, symbol.noun), at)
        local = self.bind(name, type, known)
        self.refer(f"{self.name}/{local.slot}", at, defines=True)
        return local

    def refer(self, key: str, at: tree.Stretch, defines: bool = False) -> None:
        if self.symbols.index is not None:
            self.symbols.refer(key, self.facts.file, self.line, at, defines)

    def use(self, symbol: Symbol, at: tree.Stretch, mention: bool = False) -> None:
        (self.facts.mentions if mention else self.facts.uses).add(symbol.name)
        self.refer(symbol.name, at)

    def unknown(self, name: str, at: tree.Stretch, candidates: Iterable[str], message: Message) -> None:
        """Report an undeclared name, unless that only follows from another mistake."""
        symbols = self.symbols
        if (
            symbols.incomplete
            or self.parameters_unknown
            or name in symbols.in_doubt
            or name in symbols.missing
        ):
            return
        if meant := symbols.suggest(name, candidates):
            self.facts.uses.add(meant)  # one slip, one message: do not call the real one unused
            self.report(messages.with_suggestion(message, meant), at)
        else:
            symbols.missing.add(name)  # one declaration is missing, however often it is used
            self.report(symbols.suggest_kits(name, message), at)

    # Types

    def expect(
        self, node: tree.Expression, got: Type, wanted: Type, purpose: str, optional: bool = False
    ) -> bool:
        """Check that a type will do. If the value is optional, `nothing` will do too."""
        if got == wanted:
            return True
        if isinstance(node, tree.Name):
            if node.name in self.symbols.in_doubt:
                return True
            local = self.locals.find(node.name)
            if got == ANY and local and local.wanted_as is not None:
                local.wanted_as.append(wanted)
        if fits(wanted, got) and (optional or got.name != "nothing" or wanted == ANY):
            return True
        self.report(self._mismatch(node, got, wanted, purpose), node)
        return False

    def _mismatch(self, node: tree.Expression, got: Type, wanted: Type, purpose: str) -> Message:
        written = self.written(node)
        match wanted.name, got.name:
            case "list", "list":
                return messages.wrong_elements(purpose, str(wanted), str(got.inner), str(wanted.inner))
            case "page", "number" if purpose in (messages.A_JUMP, "page()"):
                self.facts.uses.add(NUMBERED_PAGES)  # any of them may be meant
                return messages.number_for_page(purpose, written)
            case "number", "page":
                return messages.page_for_number(purpose, written)
            case "thing" | "page", "text":
                return messages.text_for_name(purpose, str(wanted))
            case "truth", "thing":
                return messages.thing_for_truth(purpose, str(wanted), str(got), written)
            case "truth", "number":
                return messages.number_for_truth(purpose, str(wanted), str(got), written, tree.may_act(node))
        return messages.wrong_type(purpose, str(wanted), str(got))

    # Actions

    def acts(self, action: Action, at: tree.Stretch | None = None) -> None:
        self.facts.actions.add(action)
        if self.restrictions and (message := refusal(reversed(self.restrictions), [action])):
            self.report(message, at)

    def calls(self, callee: str, at: tree.Stretch) -> None:
        self.facts.calls.add(callee)
        if self.restrictions:
            self.facts.restricted_calls.append(RestrictedCall(callee, self.restrictions[::-1], self.spot(at)))

    @contextmanager
    def within(self, restriction: Restriction) -> Iterator[None]:
        was_pure = self.is_pure
        self.is_pure = was_pure or refuses_all(restriction)
        self.restrictions.append(restriction)
        yield
        self.restrictions.pop()
        self.is_pure = was_pure

"""What each routine does and reads, counting all that it calls, and the checks that need to know it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TypeVar

from ...diagnostics import check_messages as messages
from ...diagnostics.check_messages import Action
from ...diagnostics.diagnostic import Diagnostic
from .book import CheckedBook
from .facts import Facts
from .restrictions import refusal
from .symbols import Symbols

T = TypeVar("T")
_LONGEST_CYCLE = 500


class CallGraph:
    def __init__(self, book: CheckedBook) -> None:
        callees = {name: facts for name, facts in book.facts.items() if not book.symbols.is_page(name)}
        self.calls = {name: facts.calls for name, facts in callees.items()} | book.groups
        own_actions = {name: facts.actions for name, facts in callees.items()}
        own_reads = {name: facts.reads for name, facts in callees.items()}
        self.actions = _spread(self.calls, own_actions, _reaching_caller)
        self.reads = _spread(self.calls, own_reads, lambda _, reads: reads)

    def refused_calls(self, routines: Iterable[Facts]) -> Iterator[Diagnostic]:
        for facts in routines:
            for callee, restrictions, spot in facts.restricted_calls:
                actions = _reaching_caller(callee, self.actions.get(callee, set()))
                if message := refusal(restrictions, actions, callee.lstrip("!")):
                    yield message.at(facts.file, *spot)

    def circular_variables(self, symbols: Symbols) -> Iterator[Diagnostic]:
        variables = symbols.of_sort("stat", "var")
        without_value = {symbol.name for symbol in variables if not symbol.derived}
        reported: set[str] = set()
        for symbol in variables:
            name = symbol.name
            if not symbol.derived:
                if early := self.reads.get(name, set()) & without_value:
                    yield symbol.blame(messages.first_value_too_early(name, min(early)))
                without_value.discard(name)
            elif name not in reported and name in (needed := self._derived_from(symbols, name)):
                reported |= needed
                yield symbol.blame(messages.derived_from_itself(name))

    def _derived_from(self, symbols: Symbols, start: str) -> set[str]:
        """Follow derived stats alone: through a rule, a condition may well end the recursion."""
        seen: set[str] = set()
        pending = [start]
        while pending and len(seen) < _LONGEST_CYCLE:
            for name in self.calls.get(pending.pop(), set()) - seen:
                if name in symbols.names and symbols.names[name].derived:
                    seen.add(name)
                    pending.append(name)
        return seen


def _reaching_caller(callee: str, actions: set[Action]) -> set[Action]:
    """Reading a field never rolls it; and a handler that jumps for a guest only moves that guest."""
    if callee.startswith("."):
        return set()
    return {action for action in actions if action != "leave"} if callee.startswith("!") else actions


def _spread(
    calls: Mapping[str, set[str]], own: Mapping[str, set[T]], through: Callable[[str, set[T]], set[T]]
) -> dict[str, set[T]]:
    """Add to each routine's own facts those of all that it calls, as `through` lets them pass."""
    found = {name: set(own.get(name, ())) for name in calls}
    callers: dict[str, list[str]] = {}
    for name, callees in calls.items():
        for callee in callees:
            callers.setdefault(callee, []).append(name)
    pending = dict.fromkeys(found)
    while pending:
        callee, _ = pending.popitem()
        passing = through(callee, found[callee])
        for caller in callers.get(callee, ()):
            if not passing <= found[caller]:
                found[caller] |= passing
                pending[caller] = None
    return found

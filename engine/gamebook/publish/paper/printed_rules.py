"""What a rule's printed form would leave out, of that which the book has hung on the rule."""

from __future__ import annotations

from collections.abc import Iterator

from ...compiler.build import KIT_PREFIX, Analysis
from ...compiler.check.paper_forms import PRINTED
from ...diagnostics import paper_messages as messages
from ...diagnostics.message import Message
from ...runtime.program import instruction_set as op


class PrintedRules:
    def __init__(self, analysis: Analysis) -> None:
        self.analysis, self.program = analysis, analysis.playable()
        self.problems: list[tuple[str, int, Message]] = []
        self.unseen: dict[str, str] = {}  # hidden stats that only the screen's form changes, and its rule

    def check(self, rule: str) -> None:
        """Of a rule that the paper book uses."""
        program, graph = self.program, self.analysis.call_graph
        in_print = self._reached(rule + PRINTED)
        assigned_in_print = set(self._assigned(in_print))
        on_screen = sorted(self._reached(rule) - in_print - {rule})
        for name in self._assigned({rule, *on_screen}):
            if not program.variables[name].label and name not in assigned_in_print:
                self.unseen[name] = rule
        for name in on_screen:
            if name.startswith("!") and name[1:] in program.handled:
                self._blame(min(graph.calls[name]), messages.event_unprinted(name[1:], rule))
            elif self._changes_the_kit(name) and program.routine(rule).file.startswith(KIT_PREFIX):
                self._blame(name, messages.replaced_unprinted(name, rule))

    def _changes_the_kit(self, name: str) -> bool:
        symbol = self.analysis.symbols.names.get(name)
        if not symbol or symbol.sort not in ("rule", "table") or not symbol.declaration:
            return False
        if not symbol.declaration.replaces or self.program.has_routine(name + PRINTED):
            return False
        return symbol.gives_value or bool(self.analysis.call_graph.actions[name] - {"say"})

    def _blame(self, name: str, message: Message) -> None:
        routine = self.program.routine(name)
        self.problems.append((routine.file, routine.lines[0], message))

    def _reached(self, start: str) -> set[str]:
        """Return the rules and the events that a routine comes to, but not those events' handlers."""
        found, pending = {start}, [start]
        while pending:
            for name in self.analysis.call_graph.calls.get(pending.pop(), set()) - found:
                found.add(name)
                if not name.startswith("!"):
                    pending.append(name)
        return found

    def _assigned(self, names: set[str]) -> Iterator[str]:
        for name in filter(self.program.has_routine, names):
            yield from (
                each.name for each in self.program.routine(name).code if isinstance(each, op.SetVariable)
            )

"""Checking achievements, which are written like things of a kind called `achievement`."""

from __future__ import annotations

from ...diagnostics import check_messages as messages
from ...runtime.program.outline import Achievement
from ..syntax import tree
from .book import CheckedBook, plain_text
from .symbols import Symbol


def check_achievement(book: CheckedBook, symbol: Symbol, node: tree.Thing) -> None:
    origin, report = symbol.origin, symbol.origin.report
    spelling = node.line.text[node.name.start : node.name.end].replace("_", " ")
    label = plain_text(origin, node.line, node.label) or spelling[:1].upper() + spelling[1:]
    about, hidden, seen = "", False, set[str]()
    for field in node.fields:
        name, value = field.name.name, field.value
        if name in seen:
            report.add(messages.field_twice(name), field.line, field.name)
        elif name == "about":
            about = plain_text(origin, field.line, value) or ""
        elif name != "hidden":
            meant = book.symbols.suggest(name, ("about", "hidden"))
            report.add(messages.with_suggestion(messages.UNDER_ACHIEVEMENT, meant), field.line, field.name)
        elif isinstance(value, tree.Constant) and isinstance(value.value, bool):
            hidden = value.value
        elif value:
            report.add(messages.HIDDEN_NOT_PLAIN, field.line, value)
        seen.add(name)
    for line in [each.line for each in node.handlers] + [each.line for each in node.actions]:
        report.add(messages.UNDER_ACHIEVEMENT, line)
    book.achievements.append(Achievement(symbol.name, label, about, hidden))

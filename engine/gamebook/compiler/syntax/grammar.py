"""Lark's parser for `book.lark`, and its tables as plain data. Nothing else touches Lark.

`python -m gamebook.compiler.syntax.grammar` writes the tables to `tables.json`.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator

import lark
import lark.grammar
import lark.lexer

from . import builder
from .lalr_tables import STARTS, TABLES, Part, Rule, State, Tables, checksum, read_grammar


class _NoLexer(lark.lexer.Lexer):
    """The compiler has its own lexer, so Lark must not build one."""

    def __init__(self, *_: object) -> None:
        pass

    def lex(self, *_: object) -> Iterator[lark.Token]:
        return iter(())


class _Callbacks:
    """Gives Lark the function in `builder` for each rule."""

    def __getattr__(self, rule: str) -> Callable[[list[object]], object]:
        build = getattr(builder, rule)
        return lambda matched: build(*matched)


def load(strict: bool = False) -> lark.Lark:
    """Build the parser. If `strict`, a conflict in the grammar is an error."""
    return lark.Lark(
        read_grammar(),
        parser="lalr",
        lexer=_NoLexer,
        start=list(STARTS),
        transformer=_Callbacks(),
        keep_all_tokens=True,
        strict=strict,
    )


def make_tables() -> Tables:
    """Lark numbers its states differently in each run, so they are numbered again, as they are reached."""
    parser = load()
    starts = {start: parser.parse_interactive("", start).parser_state.parse_conf for start in STARTS}
    actions = starts["expression"].states
    reached = [start.start_state for start in starts.values()]
    numbers = {state: number for number, state in enumerate(reached)}
    rules: list[Rule] = []
    states: list[State] = []
    for state in reached:  # which grows
        shifts: dict[str, int] = {}
        reductions: dict[int, list[str]] = {}
        for symbol, (_, action) in sorted(actions[state].items()):
            if isinstance(action, lark.grammar.Rule):
                if (rule := _rule(action)) not in rules:
                    rules.append(rule)
                reductions.setdefault(rules.index(rule), []).append(symbol)
            else:
                if action not in numbers:
                    numbers[action] = len(reached)
                    reached.append(action)
                shifts[str(symbol)] = numbers[action]
        states.append(State(shifts=shifts, reductions=[(n, " ".join(on)) for n, on in reductions.items()]))
    return Tables(
        grammar=checksum(read_grammar()),
        terminals=dict(sorted((each.pattern.value, str(each.name)) for each in parser.terminals)),
        ends={name: (numbers[each.start_state], numbers[each.end_state]) for name, each in starts.items()},
        rules=rules,
        states=states,
    )


def _rule(rule: lark.grammar.Rule) -> Rule:
    parts: list[Part] = [
        "repeats" if not symbol.is_term and symbol.name.startswith("__") else "one"
        for symbol in rule.expansion
    ]
    for position, is_absent in enumerate(rule.options.empty_indices):
        if is_absent:
            parts.insert(position, "absent")
    name = str(rule.origin.name)
    passes_on = rule.options.expand1 and parts == ["one"] and not rule.alias
    return Rule(name=name, function=None if passes_on else str(rule.alias or name), parts=parts)


if __name__ == "__main__":
    with open(TABLES, "w", encoding="utf-8") as file:
        print(json.dumps(make_tables(), separators=(",", ":")), file=file)

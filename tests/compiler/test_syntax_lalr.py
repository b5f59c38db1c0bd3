"""The compiler's loop over Lark's tables gives what Lark's own parser gives."""

import json
from functools import cache
from pathlib import Path

import pytest
from lark import UnexpectedToken

from gamebook.books import sources
from gamebook.compiler.syntax import grammar, lalr, lalr_tables, lexer, parser
from gamebook.compiler.syntax.reading import parse_text
from gamebook.compiler.syntax.tree import Mistake

BOOKS = sorted(Path(sources.STORIES).rglob("*.book"))


@cache
def reference():
    lark = grammar.load()
    return lark, {terminal.pattern.value: terminal.name for terminal in lark.terminals}


def parse_with_lark(start, tokens):
    lark, terminals = reference()
    state = lark.parse_interactive("", start).parser_state
    for position, token in enumerate([*tokens, lexer.Token("$END", "", 0, 0)]):
        keyword = terminals.get(token.spelling, "")
        expected = state.parse_conf.states[state.position]
        is_keyword = token.kind == "SYMBOL" or token.spelling in lexer.RESERVED or keyword in expected
        fed = typed(type(token))(*(getattr(token, field) for field in token.__match_args__))
        fed.type = keyword if is_keyword and token.kind in ("NAME", "SYMBOL") else token.kind
        try:
            result = state.feed_token(fed, is_end=token.kind == "$END")
        except UnexpectedToken as error:
            spellings = {name: spelling for spelling, name in terminals.items()}
            raise lalr.Rejected(position, {spellings.get(n, n) for n in error.expected}) from None
    return result


@cache
def typed(token_class):
    """Lark reads a token's terminal from an attribute that ours have no room for."""
    return type(token_class.__name__, (token_class,), {})


def outcome(parse, start, tokens):
    try:
        return repr(parse(start, tokens))
    except lalr.Rejected as rejected:
        return rejected.position, rejected.expected
    except Mistake as mistake:
        return mistake.message


def test_the_loop_agrees_with_lark_on_every_bundled_book(monkeypatch):
    ours, pieces = lalr.parse, {}

    def recording(start, tokens):
        pieces[start, *((token.kind, token.spelling) for token in tokens)] = start, tokens
        return ours(start, tokens)

    parser.forget_shared_parses()
    monkeypatch.setattr(lalr, "parse", recording)
    for book in BOOKS:
        parse_text(book.read_text(encoding="utf-8"))
    parse_text("page a:\n    * Go -> page(n) among [1, 2] else lost\n    * Go -> (a)")
    assert {start for start, _ in pieces.values()} == set(lalr_tables.STARTS)
    for start, tokens in pieces.values():
        for tried in (tokens, tokens[:-1], tokens[1:]):  # the last two are mostly mistakes
            assert outcome(ours, start, tried) == outcome(parse_with_lark, start, tried)


@pytest.mark.parametrize("parse", [lalr.parse, parse_with_lark])
def test_a_rejection_says_where_and_what_was_expected(parse):
    tokens, _ = lexer.scan("let foe 3", 0, None, parser.hole)
    position, expected = outcome(parse, "command", tokens)
    assert position == 2 and "=" in expected


def test_the_stored_tables_are_those_of_the_grammar():
    stored = json.loads(Path(lalr_tables.TABLES).read_text(encoding="utf-8"))
    are_current = stored == json.loads(json.dumps(grammar.make_tables()))
    assert are_current, "run: python -m gamebook.compiler.syntax.grammar"


def test_an_edit_to_the_grammar_counts_before_its_tables_are_stored(monkeypatch):
    edited = lalr_tables.read_grammar().replace('| "again" ', '| "anew" ')
    for module in (lalr, grammar):
        monkeypatch.setattr(module, "read_grammar", lambda: edited)
    monkeypatch.setattr(lalr, "_automaton", lalr._Automaton)
    tokens, _ = lexer.scan("anew", 0, None, parser.hole)
    assert type(lalr.parse("command", tokens)).__name__ == "Again"

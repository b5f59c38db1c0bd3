"""Generated books, played on both machines. RANDOM_BOOKS=500 in the environment tries that many."""

import os
from collections import Counter
from typing import get_args

import pytest

from gamebook import load
from gamebook.runtime.machine import expressions, functions, prose, steps
from gamebook.runtime.program import instruction_set as code
from machines.comparison import needs_node
from machines.random_books import write_book

pytestmark = needs_node

BOOKS = int(os.environ.get("RANDOM_BOOKS", 16))
GAMES, MOVES = 2, 30
BRANCHES = (code.StyledText, code.IfProse, code.FirstProse, code.VaryProse)


@pytest.fixture
def met(monkeypatch):
    """The instructions, expressions, operators, functions and branches of prose that Python has run."""
    found = set()

    def noting(name, function):
        def noted(*arguments):
            found.add(name)
            if name is code.Binary:
                found.add(arguments[2].operator)
            return function(*arguments)

        return noted

    for table in (steps.STEPS, expressions._EVALUATORS, functions.FUNCTIONS):
        for name, function in table.items():
            monkeypatch.setitem(table, name, noting(name, function))
    write = prose._Writer.write

    def noted_write(writer, part, style):
        found.add(type(part))
        write(writer, part, style)

    monkeypatch.setattr(prose._Writer, "write", noted_write)
    return found


def test_generated_books_play_alike_and_use_the_whole_language(javascript, met, tmp_path):
    counts = Counter()
    for seed in range(BOOKS):
        program = load(write_book(tmp_path / f"random{seed}", seed))  # every one must compile
        for game in range(GAMES):
            table = javascript.check_random_game(program, GAMES * seed + game, MOVES)
            counts["played"] += bool(table.game and table.game.answers >= 5)
            counts["moves"] += len(table.moves)
            for view in table.views:
                counts["faults"] += isinstance(view["result"], list) and view["result"][:1] == ["Fault"]
                counts["chances"] += sum(chance is not None for chance in view.get("chances", ()))
    print(BOOKS, "books:", dict(counts))
    assert counts["played"] >= 0.7 * BOOKS * GAMES
    assert counts["chances"] >= BOOKS
    assert counts["faults"]
    forms = {*get_args(code.Instruction), *get_args(code.Expression), *BRANCHES}
    forms.remove(code.ForceJump)  # only the author's tools make one
    assert {*forms, *get_args(code.Operator), *functions.FUNCTIONS} - met == set()

"""A playtest's quick machine finds just what the real one does."""

import pytest

from gamebook.books import sources
from gamebook.compiler.build import analyse
from gamebook.runtime.machine.quick.translation import Translation
from gamebook.tools import playtest
from helpers import write
from machines.random_books import write_book


@pytest.fixture
def compare(monkeypatch):
    """Return the findings, having checked them against the real machine's, and how many games were quick."""

    def both_ways(book, runs, steps=60, busy=1, **settings):
        analysis = analyse(sources.find(str(book)))
        plan = playtest.Plan(analysis.book, runs, steps, 0, jobs=1, **settings)
        quickly, results = playtest._Tester._play_quickly, []

        def counted(tester, seed):
            results.append(quickly(tester, seed))
            return results[-1]

        with monkeypatch.context() as patch:
            patch.setattr(playtest, "Translation", lambda program: Translation(program, busy))
            patch.setattr(playtest._Tester, "_play_quickly", counted)
            found = playtest.playtest(analysis, plan)
            patch.setattr(playtest._Tester, "_play_quickly", lambda tester, seed: None)
            assert found == playtest.playtest(analysis, plan)
        return found, sum(played is not None for played in results)

    return both_ways


@pytest.mark.parametrize(("book", "players"), [("castle", 1), ("hunt", 1), ("sea", 1)])
def test_a_bundled_book_never_needs_the_real_machine(compare, book, players):
    assert compare(book, 3, busy=3, players=players)[1] == 3


@pytest.mark.parametrize("seed", range(12))
def test_random_books(compare, tmp_path, seed):
    found, quick = compare(write_book(tmp_path / "book", seed), 6, steps=25, players=1 + seed % 3)
    assert quick == found.outcomes.total()


# In each, `n` is 0 on rare visits, by when the page has been translated.
DOUBLE = ' ~ let s = "ab"\n ~ for i in 1..{}: ~ s = s + s\n'
PLANTED = {
    "prose": ("", " You see {6 / n}.", "division by zero"),
    "a branch of prose": ("", " You *see* {if n < 2: {6 / n} | none}.", "division by zero"),
    "a label": ("", " * Take {6 / n}", "division by zero"),
    "a closed choice's label": ("", " * [needs n > 0] Take {6 / n}\n * Leave", "division by zero"),
    "a roll's label": ("", ' ~ let x = d6 as "for {6 / n}"', "division by zero"),
    "a thing's label": ('item gem:\n label = "{6 / n}"', " ~ gain gem\n ~ lose gem", "division by zero"),
    "the sheet": ('stat share "Share" is 6 / n', " ~ if n == 0: ~ end lose", "division by zero"),
    "a number": ("", " ~ let x = (2 if n == 0 else 1) * 1000000 * 1000000 * 1000", "beyond"),
    "a paragraph's length": ("", DOUBLE.format("(15 if n == 0 else 1)") + " {s} {s}", "longer than"),
    "events": ("", " ~ for i in 1..(7000 if n == 0 else 1):\n  A\n\n  B\n\n  C", "too much"),
    "steps": ("", " ~ while n == 0: ~ let x = 1..5000", "steps"),
    "choices": ("", " * [for i in 1..(1001 if n == 0 else 1)] Door {i}", "1,000 choices"),
    "calls": ("rule f(k):\n ~ if k > 0: ~ f(k - 1)\n Hm.", " ~ f(100 if n == 0 else 3)", "100 deep"),
    "pure calls": (
        "rule f(k):\n ~ return 0 if k == 0 else f(k - 1)",
        " {f(101 if n == 0 else 3)}",
        "100 deep",
    ),
    "the state": (
        "\n".join(f'var v{i} = ""' for i in range(35)),
        DOUBLE.format("(15 if n == 0 else 1)") + "\n".join(f" ~ v{i} = s" for i in range(35)),
        "to remember",
    ),
}


@pytest.mark.parametrize("where", PLANTED)
def test_a_planted_fault_is_found(compare, tmp_path, where):
    declared, lines, message = PLANTED[where]
    start = " ~ if visits(p) > 6: ~ end win\n ~ n = 1 if visits(p) < 4 else d6 - 1"
    text = f"var n = 1\n{declared}\npage p:\n{start}\n{lines}\n Well?\n * Again -> p"
    found, _ = compare(write(tmp_path / "a.book", text), 6)
    assert [fault for fault in found.faults if message in fault]

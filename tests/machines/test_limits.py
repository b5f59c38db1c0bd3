"""Both machines meet each limit at the same step, and give the same fault."""

import pytest

from gamebook.runtime import limits
from helpers import compiled
from machines.comparison import PLAYER, Table, needs_node

pytestmark = needs_node

# 81,920 characters, which JavaScript would count as twice that.
LONG = 'var t = "🐉🐉🐉🐉🐉🐉🐉🐉🐉🐉"\npage start:\n ~ for i in 1..13: ~ t += t\n * Go -> p\n'
SHORT = "page start:\n * Go -> p\n"


def book(body, declarations="", start=SHORT):
    return f"{declarations}\n{start}page p:\n {body}\n * Stop\n ~ end win\n"


FAULTS = {
    "steps": (book("~ while true: ~ let x = count(1..9000)"), "3,000,000 steps"),
    "turns": (book("~ let x = count(1..900)\n ~ if x > 0: ~ end turn"), "3,000,000 steps"),
    "events": (book("~ while true: Words."), "written too much"),
    "output": (book("~ while true: {t}", start=LONG), "written too much"),
    "calls": (book("~ f()", "rule f():\n A\n ~ f()"), "more than 100 deep"),
    "pure calls": (book("{f()}", "rule f():\n ~ return f()"), "more than 100 deep"),
    "breeding": (book("~ let r = new rat", "kind k:\n young = 2 of rat\nk rat"), "more than 100 deep"),
    "number": (book("~ let n = 3\n ~ while true: ~ n = n * n"), "beyond"),
    "sum": (book("{sum([1000000000000000, 1])}"), "beyond"),
    "text": (book("~ t += t", start=LONG), "longer than 100,000"),
    "prose": (book("{t}{t}", start=LONG), "longer than 100,000"),
    "styled prose": (book("*{t}* {t}", start=LONG), "longer than 100,000"),
    "series": (book("{[t, t]}", start=LONG), "longer than 100,000"),
    "list": (book("~ let xs = [1]\n ~ while true: ~ xs += xs"), "10,000 elements"),
    "range": (book("{count(1..999999999999)}"), "10,000 elements"),
    "list depth": (book("~ let xs = []\n ~ while true: ~ xs = [xs]"), "more than 20 deep"),
    "list text": (book("{count([t for i in 1..25])}", start=LONG), "texts in this list"),
    "pack": (book("~ gain 999999999 a", "item a"), "at most 10,000"),
    "choices": (book("* [for n in 1..1001] {n}"), "1,000 choices"),
    "labels": (book("* [for i in 1..7] {t}{i}", start=LONG), "labels of this menu"),
    "dice": (book("~ let n = 1001\n {(n)d6}"), "not 1,001"),
    "fewer than no dice": (book("~ let n = -1000\n {(n)d6}"), "not -1,000"),
    "sides": (book("~ let n = 1000001\n {d(n)}"), "not 1,000,001"),
    "copies": (
        book(
            "~ while true:\n  ~ let r = new rat\n  ~ r.young = 5000 of rat\n"
            "  ~ r.elder = eldest\n  ~ eldest = r",
            "kind k:\n young = []\n elder = nothing\nk rat\nvar eldest = nothing",
        ),
        "50,000 copies",
    ),
    "state": (
        book("~ a = [t for i in 1..13]\n ~ b = a", "var a = []\nvar b = []", LONG),
        "worth to remember",
    ),
}


@pytest.mark.parametrize("name", FAULTS)
def test_a_limit_gives_the_same_fault_and_leaves_the_same_game(javascript, name):
    text, words = FAULTS[name]
    table = Table(compiled(text))
    assert words in table.make("answer", 1)[1]
    javascript.check(table)


@pytest.mark.parametrize(
    ("stats", "each", "fails"), [(20, 40, False), (98, 18, False), (21, 90, False), (60, 40, True)]
)
def test_deep_nesting_plays_or_fails_alike(javascript, stats, each, fails):
    chain = "".join(f"stat s{n + 1} is {'abs(' * each}s{n}{')' * each}\n" for n in range(stats))
    table = Table(compiled(book(f"{{s{stats}}}", f"stat s0 = 1\n{chain}")), details_every=2)
    assert ("too deeply" in str(table.make("answer", 1))) == fails
    javascript.check(table)


def test_a_sheet_is_cut_short_alike(javascript):
    table = Table(compiled(book("A", "".join(f'stat s{n} "S{n}" is t\n' for n in range(7)), LONG)))
    assert "cut short" in table.game.scene.sheets[0].faults[0]
    javascript.check(table)


@pytest.mark.parametrize(("copies", "answers", "stops"), [(0, 105, 101), (20, 14, 11)])
def test_undo_forgets_alike(javascript, copies, answers, stops):
    text = book(f"~ a = [t for i in 1..{copies}]\n * Again -> p", "var a = []", LONG)
    table = Table(compiled(text), details_every=20)
    for _ in range(answers):
        table.make("answer", 1)
    assert table.game.timeline.stops == stops
    for _ in range(stops):
        table.make("undo")
    javascript.check(table)


def test_the_limits_are_the_same(javascript):
    lines = (PLAYER / "runtime" / "limits.js").read_text().splitlines()
    names = [line.split()[2] for line in lines if line.startswith("export")]
    assert "STEPS" in names
    found = javascript.ask("call", ["limit", [[name] for name in names]])
    assert found == [getattr(limits, name) for name in names]

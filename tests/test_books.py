"""The bundled books, the starters and the kits' own test books."""

from pathlib import Path

import pytest

from gamebook.books import shelf, sources
from gamebook.compiler.build import analyse
from gamebook.tools import scripts, testing
from gamebook.tools.playtest import Plan, playtest
from helpers import TESTS

STARTERS = sorted(Path(sources.STORIES, sources.STARTER).iterdir())
BOOKS = [*shelf.bundled(), *(sources.find(path) for path in [*STARTERS, *sorted((TESTS / "kits").iterdir())])]
SCRIPTS = [(book, path) for book in BOOKS for path in scripts.files(book)]
_analyses = {}


def analysis_of(book):
    if book not in _analyses:
        _analyses[book] = analyse(book, cached=False)
    return _analyses[book]


def name(value):
    return "/".join(Path(getattr(value, "path", value)).parts[-2:])


@pytest.mark.parametrize("book", BOOKS, ids=name)
def test_a_book_has_no_error_or_warning_and_has_scripts(book):
    assert [str(found) for found in analysis_of(book).diagnostics] == []
    assert scripts.files(book)


@pytest.mark.parametrize(("book", "path"), SCRIPTS, ids=name)
def test_its_scripts_pass(book, path):
    for script in scripts.read(path):
        testing.run(analysis_of(book), script)


@pytest.mark.parametrize("book", shelf.bundled(), ids=name)
def test_random_games_meet_no_fault(book):
    analysis = analysis_of(book)
    for players in {analysis.program.players[0], analysis.program.players[-1]}:
        found = playtest(analysis, Plan(book, runs=6, steps=250, seed=7, players=players, jobs=1))
        assert not found.faults
        assert found.outcomes.total() == 6


@pytest.mark.parametrize("book", shelf.bundled(), ids=name)
def test_sensible_play_beats_random_play(book):
    def share_won(runs, strategy):
        plan = Plan(book, runs, steps=2_000, seed=3, strategy=strategy, jobs=1)
        return playtest(analysis_of(book), plan).outcomes["win"] / runs

    assert share_won(12, str(Path(book.path, "strategy.yaml"))) >= share_won(30, None) + 0.25


def test_every_ending_of_barrow_has_a_script():
    book = sources.find("barrow")
    written = "".join(Path(path).read_text(encoding="utf-8") for path in scripts.files(book))
    titles = [title for _, title in analysis_of(book).program.endings]
    assert len(titles) == 12
    assert [title for title in titles if f"ending: {title}" not in written] == []


def test_the_shelf_has_six_books_and_every_kit_has_a_starter():
    assert sources.bundled() == ["barrow", "castle", "errant", "hunt", "paladin", "sea"]
    assert [path.name for path in STARTERS] == sorted([*sources.kits(), "plain"])

"""Whole books, played on both machines."""

import re

import pytest

from gamebook import load
from gamebook.books import shelf
from helpers import LIGHTHOUSE, TESTS, write
from machines.comparison import ODD_ANSWERS, Table, needs_node

pytestmark = needs_node

FOLDERS = ("language/play", "language/faults", "machines/differences")
SMALL_BOOKS = sorted(path for folder in FOLDERS for path in (TESTS / folder).glob("*.book"))


@pytest.mark.parametrize("path", SMALL_BOOKS, ids=lambda path: path.stem)
def test_a_small_book_plays_alike_by_its_comments_and_at_random(javascript, path, tmp_path):
    text = path.read_text(encoding="utf-8")
    directives = re.findall(r"(?m)^// (\w+): (.*)", text)
    setup = dict(directives)
    write(tmp_path / "book" / "book.yaml", f"players: {setup.get('players', 1)}\nnumbers: true")
    write(tmp_path / "book" / "story.book", text)
    program = load(tmp_path / "book")
    table = Table(program, dice=map(int, setup.get("dice", "").split()))
    for answer in (value for kind, value in directives if kind == "choose"):
        table.make("answer", answer)
    javascript.check(table)
    for seed in range(4):
        javascript.check_random_game(program, seed, 25)


@pytest.mark.parametrize("book", [book.name for book in shelf.bundled()])
def test_random_games_of_a_bundled_book_are_alike(javascript, book):
    program = load(book)
    for seed in range(3):
        javascript.check_random_game(program, seed, 100, details_every=4)


@pytest.mark.parametrize(
    "stop", ["* ², *then* 1e0\n * [needs false] 1.0", '~ ask a "?"', '~ ask n "?" in -5..', "{2d6!}"]
)
def test_odd_answers_are_taken_or_refused_alike(javascript, stop, tmp_path):
    table = Table(load(write(tmp_path / "a.book", f"page p:\n {stop}\n -> p")), own_dice=True)
    for answer in ODD_ANSWERS:
        table.make("answer", answer)
    assert 0 < table.game.answers < len(ODD_ANSWERS)
    javascript.check(table)


@pytest.mark.parametrize("players", [0, 9, ["Straße", "STRASSE"], ["σας", "ΣΑΣ"], ["ı", "i"]], ids=str)
def test_players_are_taken_or_refused_alike(javascript, players, tmp_path):
    write(tmp_path / "book" / "book.yaml", "players: 1-4")
    write(tmp_path / "book" / "story.book", "page p:\n * On -> p")
    javascript.check(Table(load(tmp_path / "book"), players=players))


def test_a_difference_is_noticed(javascript):
    table = Table(load(LIGHTHOUSE))
    table.make("answer", 1)
    table.moves[1] = ["answer", 2, True]
    with pytest.raises(AssertionError, match="after move 1"):
        javascript.check(table)

"""The tests of edited books, run again with the saves that they open opened in both machines."""

from random import Random

import pytest

from fuzz_saves import any_answer
from gamebook import Game, load
from gamebook.books import shelf
from machines.comparison import needs_node
from machines.test_saves import opened_and_played
from saves import test_edits, test_random_edits, test_renames

pytestmark = needs_node

LEFT_OUT = (
    "test_redrawing_",  # only an author's tools redraw,
    "test_when_every_page_is_gone_",  # or begin a game again with stats that were set by hand
    "test_a_long_game_",  # it opens no edited book
)
MOST_OF_ONE_TEST = 3
for module in test_edits, test_renames:
    for name, test in vars(module).items():
        if name.startswith("test_") and not name.startswith(LEFT_OUT):
            globals()[name] = test


@pytest.mark.parametrize("book", shelf.bundled(), ids=lambda book: book.name)
def test_a_bundled_book_edited_at_random(book):
    random, program = Random(book.name), load(book)
    later, _ = test_random_edits.edited(book, random)
    game = Game(program, 1, players=program.players[:2][-1])
    for _ in range(2):
        for _ in range(12):
            if not game.scene.ending:
                game.answer(any_answer(game.scene, random))
        assert Game.restore(later, game.save()).answers <= game.answers


@pytest.fixture(autouse=True)
def both_machines(javascript, monkeypatch):
    restore, opened = Game.restore, []

    def noting(program, save):
        opened.append((program, save))
        return restore(program, save)

    with monkeypatch.context() as patch:
        patch.setattr(Game, "restore", noting)
        yield
    assert opened
    for program, save in Random(1).sample(opened, min(len(opened), MOST_OF_ONE_TEST)):
        javascript.check(opened_and_played(program, save))

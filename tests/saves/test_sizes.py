"""A state is bounded, and so is the history of one that is large."""

import pytest

from gamebook import Fault, Game
from gamebook.runtime import limits
from helpers import compiled

LONG = """
stat t = ""
stat l = []
var more = []
kind box:
 held = ""
box b
page p:
 * Go
 ~ t = "abcdefghijkl"
 ~ for i in 1..13: ~ t += t
"""


@pytest.mark.parametrize(
    "lines",
    [
        " ~ l = [t for i in 1..15]\n ~ more = l",
        " ~ let mine = [[t] for i in 1..15]\n ~ let again_mine = mine",
        " ~ l = 5000 of b\n ~ for each in l: ~ each.held = t",
    ],
    ids=["stat", "local", "fields"],
)
def test_a_vast_state_is_refused_and_the_game_is_as_it_was(lines):
    game = Game(compiled(f"{LONG}{lines}\n * Stay -> p"))
    with pytest.raises(Fault, match=r"book.book:\d+: .* to remember"):
        game.answer(1)
    assert game.scene.stats == {"t": "", "l": []}


def test_a_large_state_keeps_a_shorter_history_and_can_still_be_saved():
    book = LONG + ' ~ while true:\n  ~ let mark = d1000000\n  ~ l = ["{mark}" + t for i in 1..15]\n  * On\n'
    game = Game(compiled(book))
    for _ in range(30):
        game.answer(1)
    assert 2 < len(game.story()) <= limits.HISTORY // (15 * 12 * 2**13)
    assert len(game.save().encode()) <= limits.SAVE_BYTES
    assert Game.restore(game.program, game.save()).undo().stats == game.undo().stats

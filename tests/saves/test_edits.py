"""A save survives edits to its book, and an old answer never lands on a different choice."""

import pytest

from gamebook import Game, SaveError
from helpers import compiled, labels

BOOK = """
stat gold "Gold" = 5
stat rank = 1
item rope "Rope"
kind beast:
    health = 3
beast wolf "wolf"

page gate "The Gate":
    * Enter
        ~ gain rope
        -> hall

page hall "The Hall":
    Dust everywhere.
    ~ let purse = d1000
    * [once] Search
        ~ gold += purse
        ~ again
    * Fight
        ~ fight(new wolf)
    * Leave -> gate
    ~ end win

rule fight(foe):
    ~ while foe.health > 0:
        The {foe} has {foe.health} left.
        * Strike
            ~ foe.health -= 1
        * Flee
            ~ return
"""


def mid_fight():
    game = Game(compiled(BOOK), seed=1, dice=[700])
    for answer in ("Enter", "Search", "Fight", "Strike"):
        game.answer(answer)
    return game


def after(*edits, game=None, book=BOOK):
    for old, new in edits:
        assert old in book
        book = book.replace(old, new)
    return Game.restore(compiled(book), (game or mid_fight()).save())


@pytest.mark.parametrize(
    "edits",
    [
        [("Dust everywhere.", "Cobwebs.\n\n    And dust.")],
        [("    * [once] Search", "    * Sing -> gate\n    * [once] Search")],
        [("    * Leave -> gate\n", "")],
        [("    * Leave -> gate\n", ""), ("    * [once] Search", "    * Leave -> gate\n    * [once] Search")],
        [("        * Strike", "        * Parry\n        * Strike")],
        [("    ~ let purse", "    You count {d1000} rats.\n    ~ let purse")],
        [("stat rank = 1", "stat rank = 1\nstat luck = d6\nitem lamp")],
        [('page hall "The Hall"', 'page great_hall "The Hall" was hall'), ("-> hall", "-> great_hall")],
        [("page gate", "page moat:\n    -> gate\npage gate")],
        [("    health = 3", "    health = 3\n    fury = d6")],
    ],
    ids=["prose", "added", "removed", "moved", "in rule", "roll", "stat", "renamed", "page", "field"],
)
def test_it_resumes_exactly(edits):
    game = after(*edits)
    assert (game.scene.text, game.scene.stats["gold"], game.notice) == (["The wolf has 2 left."], 705, None)
    game.undo()
    game.undo()
    assert "Search" not in labels(game)


def test_the_next_roll_is_the_same_after_an_edit():
    edited = after(("Dust everywhere.", "{d6} cobwebs."), ("    ~ end win", "    {d1000000}\n    ~ end win"))
    unedited = after(("    ~ end win", "    {d1000000}\n    ~ end win"))
    assert edited.answer("Flee").text == unedited.answer("Flee").text


def test_when_the_choice_taken_is_gone_it_stops_there_and_says_so():
    game = after(("* Fight", "* Duel"))
    assert (labels(game), game.scene.stats["gold"]) == (["Duel", "Leave"], 705)
    assert "taken back" in game.notice


def test_an_answer_is_not_given_to_a_twin_of_its_choice():
    game = after(("    * [once] Search", "    * Search -> gate\n    * Wait\n    Later.\n    * [once] Search"))
    assert (game.scene.page, game.scene.stats["gold"]) == ("hall", 5)


def test_a_yes_to_one_question_is_not_given_to_another():
    book = "stat soul = true\npage p:\n An apple?\n * Yes\n * No\n Next.\n * Leave -> p"
    game = Game(compiled(book))
    game.answer("Yes")
    game = after(("An apple?\n * Yes", "Sell your soul?\n * Yes\n  ~ soul = false"), game=game, book=book)
    assert (game.scene.text, game.scene.stats) == (["Sell your soul?"], {"soul": True})


def test_the_player_is_told_if_the_menu_they_stood_at_is_gone():
    game = after(("        The {foe} has", "        ~ if foe.health < 3: ~ end lose\n        The {foe} has"))
    assert game.scene.ending and "not as it was" in game.notice


def test_a_relabelled_roll_keeps_its_faces():
    assert after(("purse = d1000", 'purse = d1000 as "Purse"')).scene.stats["gold"] == 705


def test_a_spent_choice_stays_spent_when_it_gains_a_namesake():
    game = Game(compiled(BOOK))
    for answer in ("Enter", "Search", "Leave", "Enter"):
        game.answer(answer)
    assert labels(after(("    ~ end win", "    Later.\n    * Search\n    ~ end win"), game=game)) == [
        "Fight",
        "Leave",
    ]


def test_an_answer_in_one_fight_is_not_given_in_another():
    game = after(
        ("        ~ fight(new wolf)", "        ~ fight(new rat)\n        ~ fight(new wolf)"),
        ("beast wolf", "beast rat\nbeast wolf"),
    )
    assert game.scene.text == ["The rat has 3 left."]


def test_when_its_page_is_gone_it_goes_back_a_page():
    game = after(("page hall", "page crypt"), ("-> hall", "-> crypt"))
    assert (game.scene.page, game.scene.pack) == ("gate", {})
    assert "taken back" in game.notice


def test_when_every_page_is_gone_it_keeps_the_sheet():
    game = Game(compiled(BOOK), stats={"gold": 77})
    restored = after(("gate", "porch"), game=game)
    assert (restored.scene.page, restored.scene.stats["gold"]) == ("porch", 77)


def test_what_is_removed_or_retyped_is_named():
    game = after(
        ("stat rank = 1", 'stat rank = "squire"'), ('item rope "Rope"\n', ""), ("        ~ gain rope\n", "")
    )
    assert (game.scene.stats["rank"], game.scene.pack, game.scene.text) == (
        "squire",
        {},
        ["The wolf has 2 left."],
    )
    assert "rope" in game.notice and "rank" in game.notice


def test_a_narrower_range_clamps():
    assert after(('"Gold" = 5', '"Gold" = 1 in 0..2')).scene.stats["gold"] == 2


def test_a_new_fault_on_the_way_goes_back_to_before_it():
    game = after(("~ foe.health -= 1", "~ foe.health -= 1 / (gold - gold)"))
    assert game.scene.text == ["The wolf has 3 left."]


def test_a_book_that_now_fails_everywhere_says_so():
    with pytest.raises(SaveError, match="division by zero"):
        after(("    Dust everywhere.", "    {1 / 0}"), ("    * Enter", "    {1 / 0}\n    * Enter"))


def test_an_undo_into_a_past_that_no_longer_plays_changes_nothing():
    game = Game(compiled(BOOK), dice=[700])
    game.answer("Enter")
    game = after(("    * Enter", "    {1 / 0}\n    * Enter"), game=game)
    with pytest.raises(SaveError, match="division by zero"):
        game.undo()
    assert game.answer("Search").stats["gold"] == 705


ENDLESS = """
stat n "N" = 0
rule shop(price):
    ~ for step in [1, 2]:
        * Buy
            ~ n += price + d1 - 1
            ~ again
        * Leave
page start:
    ~ shop(1)
    ~ end win
"""


@pytest.mark.parametrize(
    "book", [ENDLESS, "stat n = 0\npage p:\n {d6}\n * Buy\n  ~ n += 1\n  -> p"], ids=["menu", "pages"]
)
def test_a_long_game_keeps_a_small_save_and_a_short_replay(book):
    game = Game(compiled(book), seed=1)
    for _ in range(100):
        game.answer(1)
    size = len(game.save())
    for _ in range(9_900):
        game.answer(1)
    assert len(game.save()) < 1.6 * size
    game = Game.restore(game.program, game.save())
    assert len(game._timeline.history[-1].steps) <= 51
    assert [game.undo().stats["n"] for _ in range(100)] == list(range(9_999, 9_899, -1))


def test_a_checkpoint_at_a_menu_is_found_by_name_or_given_up():
    game = Game(compiled(ENDLESS))
    for _ in range(70):
        game.answer(1)
    moved = after(
        ("    ~ for step", "    Welcome.\n    ~ let spare = 1\n    ~ for step"), game=game, book=ENDLESS
    )
    assert (moved.notice, moved.answer("Buy").stats["n"]) == (None, 71)
    gone = after(("~ shop(1)", "~ shop(2)"), game=game, book=ENDLESS)
    assert gone.notice and gone.scene.stats["n"] == 0  # the start of the page: nothing is counted twice

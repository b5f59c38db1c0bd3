"""What has happened stays happened when a book is edited, and new rules apply from the next answer."""

import pytest

from gamebook import Fault, Game, SaveError
from gamebook.books.sources import Book
from gamebook.compiler.build import analyse
from helpers import compiled, labels

BOOK = """
stat gold "Gold" = 5
stat rank "Standing" = 1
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
        [("item rope", "stat luck = d6\nitem lamp\nitem rope")],
        [('page hall "The Hall"', 'page great_hall "The Hall" was hall'), ("-> hall", "-> great_hall")],
        [("page gate", "page moat:\n    -> gate\npage gate")],
        [("    health = 3", "    health = 3\n    fury = d6")],
        [("* Fight", "* Duel")],
        [("* Strike", "* Hit it"), ("* Flee", "* Run")],
        [("* Strike", "* [if gold > 0] Strike"), ("while foe.health > 0", "while foe.health >= 1")],
        [("fight(new wolf)", "fight(new rat)"), ("beast wolf", "beast rat\nbeast wolf")],
        [
            ("~ fight(new wolf)", "~ fight(new rat)\n        ~ fight(new wolf)"),
            ("beast wolf", "beast rat\nbeast wolf"),
        ],
        [("foe", "enemy"), ("purse", "bag")],
        [("purse = d1000", 'purse = d6 as "Purse"')],
        [("~ gold += purse", "~ gold += 2 * purse"), ("~ foe.health -= 1", "~ foe.health -= 3")],
        [("        The {foe} has", "        ~ if foe.health < 3: ~ end lose\n        The {foe} has")],
        [("~ foe.health -= 1", "~ foe.health -= 1 / (gold - gold)")],
        [("    * [once] Search", "    * Search -> gate\n    * Wait\n    Later.\n    * [once] Search")],
    ],
)
def test_it_resumes_exactly(edits):
    game = after(*edits)
    assert (game.scene.text, game.scene.stats["gold"], game.notice) == (["The wolf has 2 left."], 705, None)
    game.undo()
    game.undo()
    assert "Search" not in labels(game)
    assert game.undo().stats["gold"] == 5


def test_the_next_roll_is_the_same_after_an_edit():
    edited = after(("Dust everywhere.", "{d6} cobwebs."), ("    ~ end win", "    {d1000000}\n    ~ end win"))
    unedited = after(("    ~ end win", "    {d1000000}\n    ~ end win"))
    assert edited.answer("Flee").text == unedited.answer("Flee").text


def played(book, *answers, **options):
    game = Game(compiled(book), seed=1, **options)
    for answer in answers:
        game.answer(answer)
    return game


HOOK_EARLY = "item billhook\npage a:\n ~ gain billhook\n * On -> b\npage b:\n * Back -> a\n"
HOOK_LATE = "item billhook\npage a:\n * On -> b\npage b:\n ~ gain billhook\n * Back -> a\n"


@pytest.mark.parametrize(("old", "new"), [(HOOK_EARLY, HOOK_LATE), (HOOK_LATE, HOOK_EARLY)])
def test_a_gain_that_moves_to_another_page_has_still_happened_once(old, new):
    game = Game.restore(compiled(new), played(old, "On").save())
    assert (game.scene.pack, game.notice) == ({"billhook": 1}, None)


def test_a_new_price_applies_from_the_next_purchase_and_undo_gives_back_what_was_paid():
    book = "stat gold = 10\nitem rope\npage p:\n * [needs gold >= 3] Buy\n  ~ gold -= 3\n  ~ gain rope\n"
    book += " * Go\n -> p"
    game = after(("3", "5"), game=played(book, "Buy", "Buy", "Buy"), book=book)
    assert (game.scene.pack, game.scene.stats, game.notice) == ({"rope": 3}, {"gold": 1}, None)
    assert [game.undo().stats["gold"] for _ in range(2)] == [4, 7]
    assert game.answer("Buy").stats["gold"] == 2


TROLL = """
use skill_and_stamina
enemy troll "troll":
    skill = 6
    stamina = 24
page bridge:
    ~ fight(troll, ford)
    ~ end win
page ford:
    ~ end draw
"""


@pytest.mark.parametrize(
    "edits",
    [
        [("skill = 6", "skill = 12")],
        [("troll, ford", "troll, shallows"), ("page ford", "page shallows was ford")],
        [("troll, ford", "troll, bank"), ("page ford", "page bank")],
    ],
    ids=["stronger", "renamed", "another page"],
)
def test_a_fight_goes_on_from_where_it_was(edits):
    before = played(TROLL, stats={"skill": 6, "stamina": 14, "luck": 7})
    while before.scene.stats["stamina"] > 8:
        before.answer(1)
    game = after(*edits, game=before, book=TROLL)
    assert (game.scene.stats, game.scene.text) == (before.scene.stats, before.scene.text)
    assert (labels(game), game.notice, game.answers) == (labels(before), None, before.answers)


COMPANY = """
stat might "Might" = 0
page making "Making":
    ~ might = d100
    -> inn
page inn "The Inn":
    * Stay
        ~ end turn
    * Sail
        ~ end turn -> isle
page isle "The Isle":
    * Rest
        ~ end turn
"""


def for_two(text):
    return analyse(Book("company"), {"book.yaml": b"players: 2", "a.book": text.encode()}).playable()


def test_a_waiting_player_whose_page_is_gone_returns_to_their_last():
    before = Game(for_two(COMPANY), players=["Ann", "Bo"], dice=[41, 42])
    before.answer("Sail")
    game = Game.restore(for_two(COMPANY.split("    * Sail")[0]), before.save())
    assert '"The Isle", where Ann stood, is gone, so Ann goes on from "The Inn".' in game.notice
    scene = game.answer("Stay")
    assert (scene.player, scene.page, scene.stats) == (1, "inn", {"might": 41})


NESTED = """
stat hurt = 0
stat log = []
event ambush(n)
item flask:
    * Drink
        * Sip
            ~ log += 1
when hurt > 2:
    ~ let scar = d6
    * Bind it
        ~ log += scar
on ambush(n):
    ~ ask bribe "How much?" in 1..n
    ~ log += bribe
on ambush(n):
    ~ log += n
rule toll():
    ~ hurt += 3
    ~ fire ambush(9)
    * Pay
    ~ return 1
page p:
    ~ gain flask
    ~ for day in [10, 20]:
        ~ log += day + d4 + toll()
    ~ end win
"""


@pytest.mark.parametrize("stop", range(8))
@pytest.mark.parametrize(
    "edit", [("hurt > 2", "hurt >= 3"), ("~ hurt += 3", "Ow.\n    ~ hurt += 4"), ("How much?", "Well?")]
)
def test_every_sort_of_waiting_routine_is_found_again(stop, edit):
    answers = ["2", "5", "Bind it", "7", "Drink", "Sip", "Pay", "3", "4", "Pay"]
    game = after(edit, game=played(NESTED, *answers[:stop], own_dice=True), book=NESTED)
    assert game.notice is None
    for answer in answers[stop:]:
        game.answer(answer)
    assert game.scene.stats["log"] == [5, 7, 9, 1, 10 + 2 + 1, 4, 9, 20 + 3 + 1]


def test_a_new_local_or_parameter_gets_its_first_value():
    game = after(
        ("fight(foe):", "fight(foe, prize = 20):\n    ~ let bonus = prize + d1"),
        ("            ~ return", "            ~ gold += bonus + prize\n            ~ return"),
    )
    assert (game.notice, game.answer("Flee").stats["gold"]) == (None, 705 + 21 + 20)


def test_a_local_that_was_finished_with_is_still_there_for_a_new_use():
    assert after(("    ~ end win", "    {purse}\n    ~ end win")).answer("Flee").text == ["700"]


def test_when_its_call_is_gone_it_goes_back_and_counts_the_answers():
    game = after(("        ~ fight(new wolf)\n", ""))
    assert (labels(game), game.scene.stats["gold"], game.answers) == (["Fight", "Leave"], 705, 2)
    assert '2 answers have been taken back. You are now at "The Hall".' in game.notice


def test_a_menu_that_is_gone_is_not_mistaken_for_its_neighbour():
    book = (
        "stat n = 0\npage p:\n Apple?\n * Yes\n * No\n ~ n += 1\n Pear?\n * Yes\n * No\n * Maybe\n ~ end win"
    )
    game = after((" Pear?\n * Yes\n * No\n * Maybe\n", ""), game=played(book, "Yes"), book=book)
    assert (game.scene.text, game.scene.stats) == (["Apple?"], {"n": 0})
    assert "1 answer has been taken back" in game.notice


def test_loading_never_ends_a_game():
    game = after(("* Strike", "* [if gold < 0] Strike"), ("* Flee", "* [if gold < 0] Flee"))
    assert (game.scene.ending, labels(game)) == (None, ["Fight", "Leave"])


def test_a_finished_game_stays_finished():
    before = mid_fight()
    before.answer("Flee")
    assert after(("~ end win", "-> gate"), game=before).scene.ending == before.scene.ending


def test_a_mended_misprint_is_shown_but_a_changed_past_is_not():
    assert after(("} left.", "} to go.")).scene.text == ["The wolf has 2 to go."]
    assert after(("} left.", "} to go."), ("health -= 1", "health -= 2")).scene.text == [
        "The wolf has 2 left."
    ]


def test_redrawing_gives_the_last_answer_again():
    book = BOOK.replace("* Enter\n", "* Enter\n        The hinge squeals.\n")
    save = played(book, "Enter").save()
    edited = compiled(book.replace("squeals.", "sighs.\n        ~ gold += 1"))
    game = Game.restore(edited, save, redraw=True)
    assert (game.scene.text[0], game.scene.stats["gold"]) == ("The hinge sighs.", 6)
    assert Game.restore(edited, game.save(), redraw=True).scene.stats["gold"] == 6
    reworded = compiled(book.replace("* Enter", "* Go in"))
    assert Game.restore(reworded, save, redraw=True).scene.events[0].text == "Go in"
    with pytest.raises(Fault, match="division by zero"):
        Game.restore(compiled(book.replace("squeals", "{1 / 0}")), save, redraw=True)


def test_redrawing_the_first_scene_begins_the_game_again_as_it_was_begun():
    save = played(BOOK, stats={"rank": 4}).save()
    game = Game.restore(compiled(BOOK.replace('"Gold" = 5', '"Gold" = 9')), save, redraw=True)
    assert game.scene.stats == {"gold": 9, "rank": 4}


def test_a_spent_choice_stays_spent_when_it_gains_a_namesake():
    game = Game(compiled(BOOK))
    for answer in ("Enter", "Search", "Leave", "Enter"):
        game.answer(answer)
    assert labels(after(("    ~ end win", "    Later.\n    * Search\n    ~ end win"), game=game)) == [
        "Fight",
        "Leave",
    ]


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
        ('"Standing" = 1', '"Standing" = "squire"'), ('item rope "Rope"\n', ""), ("        ~ gain rope\n", "")
    )
    assert (game.scene.stats["rank"], game.scene.pack, game.scene.text) == (
        "squire",
        {},
        ["The wolf has 2 left."],
    )
    assert "You have lost Rope," in game.notice and "Standing starts afresh" in game.notice


def test_a_narrower_range_clamps():
    game = after(('"Gold" = 5', '"Gold" = 1 in 0..2'))
    assert game.scene.stats["gold"] == 2 and "Gold is now 2" in game.notice


def test_a_book_that_now_fails_everywhere_says_so():
    with pytest.raises(SaveError, match="division by zero"):
        after(("item rope", "stat luck = 1 / 0\nitem rope"))


def test_undo_passes_over_the_places_that_are_gone():
    book = "page a:\n * One -> b\npage b:\n * Two -> c\npage c:\n {visits(b)}\n * On -> a"
    game = after((" * Two -> c", " -> c"), game=played(book, "One", "Two"), book=book)
    assert (game.undo().page, game.answers, game.can_undo) == ("a", 0, False)
    assert "2 answers" in game.notice
    assert game.answer("One").text == ["1"]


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


TWINS = "stat n = 0\nrule day():\n * Work\n  ~ n += 1\npage a:\n ~ while true:\n  ~ day()\n  ~ day()"


@pytest.mark.parametrize(
    "book",
    [ENDLESS, TWINS, "stat n = 0\npage p:\n {d6}\n * Buy\n  ~ n += 1\n  -> p"],
    ids=["menu", "twins", "pages"],
)
def test_a_long_game_keeps_a_small_save(book):
    game = played(book, *[1] * 110)
    size = len(game.save())
    for _ in range(2_890):
        game.answer(1)
    assert len(game.save()) < 1.1 * size
    game = Game.restore(game.program, game.save())
    assert [game.undo().stats["n"] for _ in range(100)] == list(range(2_999, 2_899, -1))


def test_twin_calls_are_told_apart():
    book = TWINS + "\n  ~ n += 100"
    for given, total in ((2, 103), (3, 204)):
        game = after(("Work", "Toil"), game=played(book, *[1] * given), book=book)
        assert (game.notice, game.answer(1).stats["n"]) == (None, total)


def test_with_no_place_left_and_the_start_out_of_reach_it_keeps_the_sheet():
    game = after(("shop", "stall"), game=played(ENDLESS, *[1] * 150), book=ENDLESS)
    assert game.scene.stats["n"] == 150 and "not as it was" in game.notice

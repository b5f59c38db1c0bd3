"""The Python API: answers, dice, undo and faults."""

from collections import Counter

import pytest

from gamebook import Fault, Game, Refused, UsageError, load
from gamebook.runtime.dice import draw
from helpers import LIGHTHOUSE, compiled, labels, view

LOOP = """
    stat n "N" = 0
    page start:
        {d6}
        * Go
            ~ n += 1
            -> start
"""


def test_the_generator_is_splitmix64():
    state, outputs = 1234567, []
    for _ in range(3):
        state, face = draw(state, 2**64)
        outputs.append(face - 1)
    assert outputs == [6457827717110365317, 3203168211198807973, 9817491932198370423]  # the reference vector


def test_dice_are_fair():
    game = Game(compiled("page p:\n {600d6}\n * Again -> p"), seed=5)
    counts = Counter(face for _ in range(10) for face in game.answer(1).rolls[0].faces)
    assert (
        sum((counts[face] - 1000) ** 2 / 1000 for face in range(1, 7)) < 20.5
    )  # chi-squared, 5 df, p = 0.001


@pytest.mark.parametrize("answer", [3, "3", " 3. ", "3)", "cross THE  causeway", "Cross the causeway.", "３"])
def test_a_choice_is_taken_however_it_is_typed(answer):
    assert Game(load(LIGHTHOUSE), dice=[3, 4]).answer(answer).page == "causeway"


@pytest.mark.parametrize("answer", [0, 4, -1, "", "cross", "9" * 5000, 1])
def test_a_wrong_answer_changes_nothing(answer):
    game = Game(load(LIGHTHOUSE), stats={"coins": 0})  # so the first choice is disabled
    before = game.save()
    with pytest.raises(Refused):
        game.answer(answer)
    assert game.save() == before


def test_a_fault_leaves_the_game_as_it_was():
    game = Game(
        compiled("""
        stat n "N" = 0
        page start:
            Rolled {d100}.
            * [once] Break
                ~ n += d6
                -> other
            * Wait -> start
        page other:
            {1 / (n - n)}
            ~ end draw
        """),
        seed=1,
    )
    game.answer("Wait")
    before, seen = game.save(), view(game.scene)
    with pytest.raises(Fault, match=r"book.book:10: fault: division by zero"):
        game.answer("Break")
    assert (game.save(), view(Game.restore(game.program, game.save()).scene)) == (before, seen)
    assert game.answer("Wait").stats == {"n": 0}


def test_undo_goes_back_100_answers_and_rolls_the_same_again():
    game = Game(compiled(LOOP), seed=2)
    seen = [view(game.scene)] + [view(game.answer(1)) for _ in range(150)]
    game = Game.restore(game.program, game.save())
    for back in range(1, 101):
        assert view(game.undo()) == seen[-1 - back]
    assert [view(game.answer(1)) for _ in range(100)] == seen[51:]


def test_an_old_scene_keeps_its_own_stats():
    game = Game(compiled(LOOP))
    first = game.scene
    game.answer(1)
    assert (first.stats, game.scene.stats) == ({"n": 0}, {"n": 1})


@pytest.mark.parametrize("typed", ["3 4", "3,4", " 3, 4.", [3, 4]])
def test_real_dice_are_asked_for_but_secret_ones_are_not(typed):
    game = Game(compiled('page p:\n {secret d1} {2d6 as "Luck"}\n ~ end win'), own_dice=True)
    assert game.scene.ask == ("dice", "Luck: throw 2d6", 1, 6, 2)
    for wrong in ("7", "3", "3 4 5", "0 1", "x"):
        with pytest.raises(Refused):
            game.answer(wrong)
    assert game.answer(typed).text == ["1 7"]


def test_real_dice_that_explode_are_asked_for_again_even_after_a_reload():
    game = Game(compiled("page p:\n {2d6!}\n ~ end win"), own_dice=True)
    assert game.answer("6 2").ask.prompt == "Throw another d6"
    game = Game.restore(game.program, game.save())
    assert game.answer("5").text == ["13"]


def test_turning_real_dice_off_lets_the_book_finish_the_roll():
    game = Game(compiled("stat a = d6\npage p:\n {d1}\n ~ end win"), own_dice=True)
    game.own_dice = False
    assert game.scene.text == ["1"]


def test_forced_dice_begin_after_the_starting_stats_only_with_at():
    program = compiled("stat a = d1000\npage p:\n {d1000}\n ~ end win")
    assert Game(program, dice=[999, 998]).scene.stats == {"a": 999}
    assert Game(program, dice=[999], at="P").scene.text == ["999"]
    with pytest.raises(UsageError, match=r"forced die is 1001, but book.book:1 rolls a d1000"):
        Game(program, dice=[1001])


def test_presets_reach_what_depends_on_them():
    program = compiled("""
        words mood: calm, wild
        stat top = d6
        stat health = top in 0..top
        var temper = calm
        kind skill each player:
            value = 1
        skill riding
        item rope
        page p:
            {health} {initial(top)} {temper} {riding.value} {count(rope)}
            ~ gain rope
            ~ end win
        """)
    game = Game(program, stats={"top": 9, "Temper": "WILD", "riding": "4"}, items=["rope", "Rope"])
    assert game.scene.text == ["9 9 wild 4 2"]
    with pytest.raises(UsageError, match="one of calm, wild"):
        Game(program, stats={"temper": 3})


def test_showing_a_menu_or_the_sheet_never_changes_the_game():
    program = compiled("""
        stat mood "Mood" is vary("a", "b")
        appendix notes "Notes":
            {vary("c", "d")}
        page p:
            * [try d6 > 2] {vary("Go", "Run")} -> p
        """)
    game = Game(program, seed=1)
    before, shown = game.save(), labels(game)
    assert game.scene.choices[0].chance * 3 == 2
    assert game.scene.sheets and game.appendix("notes") and game.story()
    assert (game.save(), labels(Game.restore(program, before))) == (before, shown)


def test_players_at_one_screen_take_the_wordings_in_turn_between_them(tmp_path):
    (tmp_path / "book.yaml").write_text("players: 3")
    (tmp_path / "a.book").write_text('page p:\n    {vary("a", "b", "c")}\n    * On\n    ~ end turn\n')
    program = load(tmp_path)
    game = Game(program, seed=1, players=["Ash", "Kit", "Robin"])
    assert sorted(game.scene.text + game.answer(1).text + game.answer(1).text) == ["a", "b", "c"]


def test_a_try_through_a_rule_with_a_loop_has_an_exact_chance():
    program = compiled("""
        rule craps():
            ~ let point = 2d6
            ~ if point in [2, 3, 7, 11, 12]: ~ return point in [7, 11]
            ~ while true:
                ~ let thrown = 2d6
                ~ if thrown in [7, point]: ~ return thrown == point
        rule doubles():
            ~ let total = 2d6
            ~ return faces[1] == faces[2]
        page p:
            * [try craps()] Pass line -> p
            * [try doubles()] Doubles -> p
        """)
    assert [str(choice.chance) for choice in Game(program).scene.choices] == ["244/495", "1/6"]


def test_the_sheet_has_meters_groups_and_what_things_do():
    program = compiled("""
        stat health "Health" = 2 in 0..3
        stat title "Title" = nothing
        stat broken "Broken" is 1 / (health - 2)
        kind ally "Allies" is item
        ally guide "Guide":
            about = "Knows {1 + 1} fords."
        item codeword
        page p:
            ~ gain [guide, guide, codeword]
            ~ end win
        """)
    [sheet] = Game(program).scene.sheets
    assert sheet.stats == (("Health", "2", "", (2, 0, 3)), ("Broken", "?", "", None))
    assert sheet.groups == (("Allies", (("Guide", "×2", "Knows 2 fords.", None),)),)
    assert sheet.faults == ("book.book:4: fault: division by zero",)

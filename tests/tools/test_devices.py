"""Passwords, numbered sections and the other classic devices, in the author's tools."""

import json
import sys
from fractions import Fraction
from itertools import product
from textwrap import dedent

import pytest

from gamebook import Game, GamebookError
from gamebook.books import sources
from gamebook.cli import solve as solve_command
from gamebook.compiler import snippets
from gamebook.compiler.build import analyse, analyse_text
from gamebook.tools import odds, scripts, testing
from gamebook.tools.guesses import menu_for
from gamebook.tools.page_map import PageMap
from gamebook.tools.playtest import Plan, playtest
from gamebook.tools.recorder import Recorder
from gamebook.tools.solver.verdict import Budget, solve
from gamebook.tools.solver.witness import Start
from helpers import compiled, gamebook, write


def solved(book):
    return solve(analyse_text(dedent(book)), Start(None, {}, ()), Budget(10**5, 10**6, 100), lambda *_: None)


def run_script(book, text, tmp_path):
    """Return the game that a script ends with, and the warnings about the script."""
    analysis = analyse_text(dedent(book))
    [script] = scripts.read(str(write(tmp_path / "script.yaml", text)))
    doubts = testing.Doubts(analysis.playable())
    return testing.run(analysis, script, doubts=doubts), doubts.warnings


def played(book, tmp_path, runs=300, strategy=None):
    analysis = analyse(sources.find(write(tmp_path / "a.book", book)))
    path = strategy and str(write(tmp_path / "strategy.yaml", strategy))
    return playtest(analysis, Plan(analysis.book, runs, 100, 0, strategy=path, jobs=1))


PASSWORD = """
page door:
    ~ ask word "Password?" expecting ["mellon", "friend"]
    ~ if word == "mellon": ~ end win
    ~ if word == "friend" and d6 > 3: ~ end win
    ~ end lose
"""


def test_a_password_is_a_menu_to_solve(tmp_path):
    report = solved(PASSWORD)
    assert (report["win"], report["random"]) == pytest.approx((1, (1 + 1 / 2 + 0) / 3))
    assert report["route"]["answers"] == ["mellon"]
    assert run_script(PASSWORD, report["route"]["script"], tmp_path)[0].scene.ending.outcome == "win"


def test_a_password_is_a_menu_to_playtest_and_to_strategies(tmp_path):
    assert played(PASSWORD, tmp_path).outcomes["win"] == pytest.approx(150, abs=35)
    assert played(PASSWORD, tmp_path, 20, "- prefer: Mellon").outcomes == {"win": 20}
    assert played(PASSWORD, tmp_path, 20, "- avoid: [mellon, friend]").outcomes == {"lose": 20}


def puzzle(lines):
    body = "\n    ".join(lines)
    return f"""
stat kept = 0
rule turn_to(k):
    -> page(k + 2) among [36, 112] else lost
rule small(k):
    ~ match k:
        40..42: ~ return true
        else: ~ return false
rule guess():
    ~ ask k "Which?" in 1..99999
    ~ return k * 2
page 10:
    {body}
page 36:
    ~ end draw
page 112:
    ~ if d6 > 2: ~ end win
    ~ end lose "Nearly"
page lost:
    ~ end lose "Lost"
"""


ASK = '~ ask n "Which?" in 1..99999'
PUZZLES = {
    "112": [ASK, "-> page(n) among [36, 112] else lost"],
    "102": [ASK, "-> page(number(here) + n) among [36, 112] else lost"],
    "110": [ASK, "~ turn_to(n)"],
    "56": ["-> page(guess()) among 30..199 else lost"],
    "88": [ASK, "~ let m = 200 - n", "* Go -> page(m) among [36, 112] else lost"],
}


@pytest.mark.parametrize("right", PUZZLES)
def test_a_number_puzzle_is_solved_and_played(right, tmp_path):
    book = puzzle(PUZZLES[right])
    report = solved(book)
    assert (report["win"], report["random"]) == pytest.approx((2 / 3, 2 / 9))
    assert report["route"]["answers"][0] == right
    assert not report["unreachable_endings"]
    assert run_script(book, report["route"]["script"], tmp_path)[0].scene.ending.outcome == "win"
    assert played(book, tmp_path, 150).outcomes["draw"] == pytest.approx(50, abs=20)
    assert played(book, tmp_path, 20, f"- prefer: {right}").endings["lose", "Lost"] == 0


def test_a_number_kept_in_a_stat_is_tried_in_full(tmp_path):
    book = puzzle(['~ ask kept "Which?" in 1..200', "-> page(kept) among [36, 112] else lost"])
    report = solved(book)
    assert (report["win"], report["random"]) == pytest.approx((2 / 3, 2 / 3 / 200))
    assert played(book, tmp_path).outcomes["draw"] == pytest.approx(75, abs=25)


@pytest.mark.parametrize(
    "test",
    [
        "n == 37",
        "3 * n > 100",
        "n in 35..37",
        "n in [5, 36]",
        "not (50 - n <= 14)",
        "n < 2 or n > 149",
        "small(n)",
    ],
)
def test_the_menu_for_a_number_leads_everywhere_that_any_number_does(test):
    program = compiled(puzzle(['~ ask n "?" in 1..150', f'~ if {test}: ~ end win "Test"', "~ turn_to(n)"]))

    def results(numbers):
        scenes = (Game(program, 1).answer(str(number)) for number in numbers)
        return {(scene.page, scene.ending) for scene in scenes}

    m = Game(program, 1).timeline.machine
    menu = menu_for(program, m.state, m.frames, m.stop)
    assert len(menu) < 10
    assert results(menu) == results(range(1, 151))


def test_odds_guesses_a_wide_number_and_a_password():
    analysis = analyse_text(
        dedent("""
        rule safe():
            ~ ask word "Who?" expecting ["me"]
            ~ ask n "Code?" in 0..9999
            ~ return word == "me" and n == 4711 and d4 > 1
        page p:
            ~ if safe(): ~ end win
            ~ end lose
        """)
    )
    found = odds.distribution(analysis, snippets.expression(analysis, "safe()"), {}, ())
    assert found.chances[odds.TRUE] == Fraction(3, 4)


@pytest.mark.parametrize(
    ("jump", "targets"),
    [
        ("page(n) else lost", ["10", "36", "112", "lost"]),
        ("page(n) among 100..199 else lost", ["112", "lost"]),
        ("page(number(here) + 26) else lost", ["36", "lost"]),
    ],
)
def test_the_map_draws_the_sections_that_may_be_reached(jump, targets):
    drawn = PageMap(analyse_text(puzzle([ASK, f"-> {jump}"])))
    assert [edge.target for edge in drawn.leaving["10"]] == targets


def test_the_map_leaves_a_reason_out_of_a_condition():
    book = puzzle(
        [
            ASK,
            '* [needs n > 3, else "Too [small] for it"] Turn -> page(n) among [36] else lost',
            "* Stay -> 10",
        ]
    )
    labels = [edge.label for edge in PageMap(analyse_text(book)).leaving["10"]]
    assert labels == [
        "Turn [needs n > 3] via its number",
        "Turn [needs n > 3] else: any other number",
        "Stay",
    ]


def test_a_raised_initial_is_solved_exactly():
    report = solved("""
        stat luck = d3 in 0..initial(luck)
        page a:
            ~ initial(luck) += d2
            -> b
        page b:
            ~ if d2 == 1: ~ initial(luck) -= 2
            -> c
        page c:
            ~ luck += 1
            ~ if d6 <= luck: ~ end win
            ~ end lose
    """)
    ways = list(product((1, 2, 3), (1, 2), (0, 2)))
    lucks = [min(min(first, first + up - down) + 1, first + up - down) for first, up, down in ways]
    assert report["win"] == pytest.approx(sum(lucks) / 6 / len(ways))


def test_a_lowered_initial_clamps_a_stat_that_is_read_only_later():
    report = solved("""
        stat luck = d4 + 1 in 0..initial(luck)
        page a:
            * Go on
                ~ initial(luck) = 3
                -> b
        page b:
            * Go on
                ~ initial(luck) = 6
                -> c
        page c:
            ~ if d6 <= luck: ~ end win
            ~ end lose
    """)
    assert report["win"] == pytest.approx((2 + 3 + 3 + 3) / 4 / 6)


@pytest.mark.parametrize(("word", "chance"), [("unique", 1 / 4), ("", 1 / 2 + 1 / 2 / 4)])
def test_a_unique_item_is_solved_exactly(word, chance):
    report = solved(f"""
        item mercy {word}
        page a:
            ~ if d2 == 1: ~ gain mercy
            -> b
        page b:
            ~ gain mercy
            -> c
        page c:
            ~ lose mercy
            ~ if has mercy: ~ end win
            ~ if d4 == 1: ~ end win
            ~ end lose
    """)
    assert report["win"] == pytest.approx(chance)


@pytest.mark.parametrize(("once", "throws"), [("once", 1), ("once here", 2)])
def test_once_here_is_solved_exactly(once, throws):
    report = solved(f"""
        rule shop():
            * [{once}] Gamble
                ~ if d6 == 6: ~ end win
            * Leave
        page a:
            ~ shop()
            -> b
        page b:
            ~ shop()
            * Back -> a
            * Give up
                ~ end lose
    """)
    assert report["win"] == pytest.approx(1 - (5 / 6) ** throws)


FERRY = """
stat gold "Gold" = 3
stat sworn = false
item letter "Letter"
kind beast:
    meter = 4
    meter_top = 4
beast wolf "Wolf"
achievement brave "Brave":
    about = "Face the wolf."
achievement lucky "Lucky":
    about = "Throw a six."
achievement rich "Rich":
    about = "Pay the fare."
appendix confession "Confession" if has letter:
    I did it.
page bank:
    {first: The river is wide. | The river again.}
    * [needs gold >= 5] Ferry
        ~ award rich
        ~ end win
    * [needs sworn] Chapel
        ~ end win
    * {if gold > 9: Stride | Creep} into the wood{if gold > 9: boldly}.
        ~ sworn = true
        ~ award brave
        ~ gain letter
        ~ facing wolf:
            * Strike
                ~ fold:
                    It runs.
        ~ award brave
        ~ if d6 == 6: ~ award lucky
        ~ end draw
"""


def test_scripts_expect_reasons_awards_foes_and_appendices(tmp_path):
    script = """
        steps:
          - expect: {reasons: {Ferry: needs 5 gold, Chapel: none}, awards: [], foes: [], appendices: []}
          - choose: Creep
            expect: {awards: brave, foes: {Wolf: 4}, appendices: [confession]}
          - expect: {foes: [Wolf]}
    """
    assert run_script(FERRY, script, tmp_path)[1] == []


@pytest.mark.parametrize(
    ("expectation", "said"),
    [
        ("reasons: {Ferry: 6 Gold}", "needs 5 Gold"),
        ("reasons: {Ferry: none}", "needs 5 Gold"),
        ("reasons: {Creep: Gold}", "a disabled choice"),
        ("awards: brave", "just brave to be earned"),
        ("awards: bravo", 'no achievement called "bravo"'),
        ("foes: Wolf", "no foes"),
        ("appendices: confession", "just confession to be open"),
    ],
)
def test_each_new_expectation_can_fail(expectation, said, tmp_path):
    with pytest.raises(GamebookError, match=said):
        run_script(FERRY, f"expect: {{{expectation}}}", tmp_path)


@pytest.mark.parametrize(
    ("label", "warnings"), [("Stride into the wood", 0), ("Stride Creep", 1), ("Strut into the wood", 1)]
)
def test_a_label_is_known_by_each_of_its_branches(label, warnings, tmp_path):
    assert len(run_script(FERRY, f"expect: {{not_offered: {label}}}", tmp_path)[1]) == warnings


def test_solve_passes_over_what_is_only_shown(tmp_path):
    book = FERRY.replace("~ end draw", "~ if d3 == 1: ~ end win\n        ~ end draw")
    report = solved(book)
    assert report["win"] == pytest.approx(1 / 3)
    assert run_script(book, report["route"]["script"], tmp_path)[0].scene.ending.outcome == "win"


def test_a_recording_expects_its_awards(tmp_path):
    game = Game(compiled(FERRY), 1)
    start = {"seed": 1, "names": None, "at": None, "stats": {}, "items": (), "dice": ()}
    record, before = Recorder(str(tmp_path / "r.yaml"), start, game), game.scene
    game.answer(3)
    record(before, "3", game)
    text = (tmp_path / "r.yaml").read_text()
    assert 'awards: ["brave"]' in text
    assert run_script(FERRY, text, tmp_path)[0].scene.awards == ["brave"]


def test_playtest_counts_the_games_that_earn_each_achievement(tmp_path):
    book = write(tmp_path / "a.book", FERRY)
    report = json.loads(gamebook("playtest", book, "--runs=300", "--jobs=2", "--json").stdout)
    games = {each["name"]: each["games"] for each in report["achievements"]}
    assert games == {"brave": 300, "lucky": pytest.approx(50, abs=20), "rich": 0}


def test_playtest_finds_a_fault_in_the_condition_of_an_appendix(tmp_path):
    book = 'stat n = 0\nappendix a "A" if 1 / n > 0:\n Text.\npage p:\n * Go\n  ~ end win'
    [message] = played(book, tmp_path).faults
    assert "a.book:2" in message


def test_a_runaway_on_the_sheet_stops_a_playtest(tmp_path):
    book = """
        rule spin():
            ~ let n = 0
            ~ while n == 0: ~ n = 0
            ~ return n
        stat dizzy "Dizzy" is spin()
        page p:
            * Go
                ~ end win
    """
    found = played(book, tmp_path)
    assert (found.games, found.stopped) == (1, "the book ran on without stopping for the player")


def test_solve_blames_scipy_only_when_it_is_missing(monkeypatch):
    monkeypatch.setitem(sys.modules, "gamebook.tools.solver.verdict", None)
    with pytest.raises(GamebookError, match=r"could not be loaded: .*verdict"):
        solve_command.command.main(["a.book"], standalone_mode=False)

"""`gamebook explore`."""

import json
import signal
from itertools import pairwise

import pytest
from click.testing import CliRunner

from gamebook.books import sources
from gamebook.cli import explore as cli
from gamebook.compiler.build import analyse
from gamebook.tools import scripts, testing
from gamebook.tools.explore.search import Search
from helpers import gamebook, write

# Random play all but never wins this: the tasks come in order, each on a rare roll, and most days are fatal.
QUEST = """
    stat fame = 0
    item ore
    item key
    item crown

    page square:
        * Mine
            ~ if 3d6 == 18: ~ gain ore
        * Forge
            ~ if has ore and pick(1..30) == 17: ~ gain key
        * Joust
            ~ if 2d6 == 2: ~ fame += 3
        * Nap
        * [if has key and fame >= 60] Open the vault
            -> vault
        * [if has crown] Reign
            ~ end win "Crowned"
        * [if fame < 0] Repent
            ~ gain crown
        ~ if d6 <= 4: ~ end lose "Plague"
        -> square

    page vault:
        ~ end win "Rich"
"""


def explored(tmp_path, text, *options, moves=300):
    book = write(tmp_path / "story.book", text)
    arguments = [str(book), "--moves", str(moves), "--jobs", "1", "--seconds", "100", *options]
    done = CliRunner().invoke(cli.command, arguments, catch_exceptions=False)
    return book, done


def reported(tmp_path, text, *options, moves=300):
    book, done = explored(tmp_path, text, "--json", *options, moves=moves)
    report = json.loads(done.stdout)
    assert done.exit_code == bool(report["errors"])
    return book, report


def replay(book, script):
    (only,) = scripts.read(str(write(book.with_name("script.yaml"), script)))
    assert (only.at, only.stats, only.items) == (None, {}, [])
    assert {step.action for step in only.steps} <= {"choose", "answer", None}
    return testing.run(analyse(sources.find(book)), only)


def test_it_wins_behind_items_rare_rolls_a_pick_and_a_high_stat(tmp_path):
    book, report = reported(tmp_path, QUEST, moves=4000)
    endings = {ending["title"]: ending for ending in report["endings"]}
    assert {title: e["found"] for title, e in endings.items()} == {
        "Rich": True,
        "Plague": True,
        "Crowned": False,
    }
    assert replay(book, endings["Rich"]["script"]).scene.ending.title == "Rich"
    assert endings["Rich"]["answers"] == 1 + 1 + 60 // 3 + 1  # mine, forge, joust, open
    assert endings["Plague"]["answers"] == 1
    assert set(report["page_visits"]) == {"square", "vault"} and set(report["page_deaths"]) == {"square"}
    conditions = {gap["condition"]["text"]: gap["condition"] for gap in report["unreached"]}
    assert set(conditions) == {"* [if has crown] Reign", "* [if fame < 0] Repent"}
    assert [place["text"] for place in conditions["* [if has crown] Reign"]["set_at"]] == ["~ gain crown"]
    assert report["lines"]["total"] - report["lines"]["reached"] == 4


def test_a_search_by_moves_repeats_and_never_says_impossible(tmp_path):
    first, second = (explored(tmp_path, QUEST, "--seed", "5")[1].output for _ in range(2))
    assert first == second
    assert "NOT FOUND  win: Crowned" in first and "may still be there" in first and "impossible" not in first


@pytest.mark.parametrize(
    "line", ["~ gold = 6 / gold", "You get {6 / gold}.", "* Take {6 / gold}", "{vary: a | b | {6 / gold}}"]
)
def test_a_fault_behind_an_item_and_a_rare_roll_has_a_script_that_fails(tmp_path, line):
    text = f"""
        stat gold = 0
        item lamp
        page cave:
            * Search
                ~ if d100 == 37: ~ gain lamp
            * Dig
                ~ if has lamp and d1000 == 613:
                    {line}
            * Leave
                ~ end draw "Home"
            -> cave
    """
    book, report = reported(tmp_path, text, moves=2500)
    (error,) = report["errors"]
    assert "story.book:8: fault" in error["message"] and error["answers"] <= 4
    with pytest.raises(testing.Failure, match=r"story\.book:8: fault"):
        replay(book, error["script"])


def test_faults_in_the_opening_and_on_the_sheet(tmp_path):
    text = """
        stat gold = d6 - 1
        stat debt = 6 / gold
        stat share "Share" is 6 / (debt - 9)
        page bank:
            * Borrow
                ~ debt = 9
                -> bank
            * Leave
                ~ end draw "Home"
    """
    book, report = reported(tmp_path, text)
    assert [(error["on_sheet"], error["answers"]) for error in report["errors"]] == [(False, 0), (True, 1)]
    for error, line in zip(report["errors"], (2, 3), strict=True):
        with pytest.raises(testing.Failure, match=f"story.book:{line}: fault"):
            replay(book, error["script"])


def test_lines_that_only_the_sheet_or_a_foes_meter_runs_are_reached(tmp_path):
    text = """
        stat gold = 0
        stat rank "Rank" is standing()
        kind beast:
            about is temper()
        beast boar
        rule standing():
            ~ if gold > 0:
                ~ return "Burgher"
            ~ return "Beggar"
        rule temper():
            ~ let mood = "Cross"
            ~ return mood
        page wood:
            ~ facing boar:
                * Dig
                    ~ gold = 1
                    -> wood
                * Leave
                    ~ end draw "Home"
    """
    _, report = reported(tmp_path, text)
    assert report["unreached"] == []
    assert report["lines"]["reached"] == report["lines"]["total"]


def test_loaded_dice_do_not_make_a_loop_endless(tmp_path):
    text = """
        page well:
            ~ while d6! < 9: You try again.
            ~ ask n "How deep?" in 1..5000
            ~ if n == 4321: ~ end win "Water"
            ~ end lose "Dry"
    """
    book, report = reported(tmp_path, text)
    assert report["errors"] == [] and report["unreached"] == []
    for ending in report["endings"]:
        assert replay(book, ending["script"]).scene.ending.title == ending["title"]


def test_ctrl_c_gives_the_report_so_far(tmp_path, monkeypatch):
    merge = cli.Findings.merge
    monkeypatch.setattr(
        cli.Findings, "merge", lambda *given: (merge(*given), signal.raise_signal(signal.SIGINT))
    )
    _, report = reported(tmp_path, QUEST, moves=10**9)
    assert report["interrupted"] and report["moves"] < 2000 and any(e["script"] for e in report["endings"])


def test_two_processes_find_what_needs_company_and_write_scripts_that_pass(tmp_path):
    write(tmp_path / "duel" / "book.yaml", "title: Duel\nplayers: 1-2\n")
    write(
        tmp_path / "duel" / "story.book",
        """
        page field:
            * [if count(players) > 1] Shake hands
                ~ end draw "Friends"
            * [if count(players) > 1] Run
                ~ end lose "Fled"
            * Wait
                ~ end win "Standing"
        """,
    )
    book, folder = tmp_path / "duel", tmp_path / "found"
    done = gamebook("explore", book, "--moves", 50, "--jobs", 2, "--scripts", folder, "--json")
    report = json.loads(done.stdout)
    assert report["moves"] >= 100
    assert [(e["found"], e["puts_out"]) for e in report["endings"]] == [
        (True, False),
        (True, True),
        (True, False),
    ]
    assert "3 passed" in gamebook("test", book, *folder.iterdir()).stdout
    alone = CliRunner().invoke(
        cli.command, [str(book), "--moves", "50", "--jobs", "1", "--players", "1", "--json"]
    )
    assert [e["found"] for e in json.loads(alone.stdout)["endings"]] == [False, False, True]


def test_a_process_goes_on_from_what_another_has_found(tmp_path):
    text = """
        stat height = 0
        page cliff:
            * Climb
                ~ if d20 == 7: ~ height += 1
            * Let go
                ~ height = 0
            ~ if height == 60: -> top
            -> cliff
        page top:
            * Rest -> top
    """
    program = analyse(sources.find(write(tmp_path / "story.book", text))).playable()
    first, second, apart = (
        Search(program, [1], seed, number, 2) for number, seed in ((0, "a"), (1, "b"), (1, "b"))
    )
    found = first.run(lambda: program.routine("top") in first.walker.reached and not first.scout.news)
    moves = len(found.leads[-1].moves) + 50
    told = second.run(lambda: second.walker.moves_made >= moves, [found])
    untold = apart.run(lambda: apart.walker.moves_made >= moves)
    assert "top" in told.reached and "top" not in untold.reached


def test_it_stops_when_its_time_is_up(tmp_path):
    book = write(tmp_path / "story.book", QUEST)
    report = json.loads(gamebook("explore", book, "--seconds", 1, "--jobs", 2, "--json").stdout)
    assert not report["interrupted"] and any(ending["found"] for ending in report["endings"])


def test_it_steers_by_a_rule_that_counts(tmp_path):
    text = """
        stat a = 0
        stat b = 0
        rule both(): ~ return min(a, 15) + min(b, 15)
        page yard:
            * Left
                ~ a += 1
            * Right
                ~ b += 1
            * Drop
                ~ a = 0
                ~ b = 0
            * Show
                ~ if both() == 30: ~ end win "Full"
            ~ if d6 <= 3: ~ end lose "Spilt"
            -> yard
    """
    _, report = reported(tmp_path, text, moves=2500)
    assert all(ending["found"] for ending in report["endings"])


def test_it_does_several_hard_things_in_one_game(tmp_path):
    text = """
        kind gift is item
        gift salt
        gift silk
        gift amber
        gift myrrh
        kind lord each player:
            pleased = false
            wants = nothing
        lord north:
            wants = salt
        lord south:
            wants = silk
        lord east:
            wants = amber
        lord west:
            wants = myrrh
        rule friends(): ~ return count([one for one in all(lord) if one.pleased])
        page court:
            * [if count(gift) == 0] Trade
                ~ if 2d6 == 12: ~ gain pick(all(gift))
            * [for one in all(lord)] Visit {one}
                ~ if has one.wants and d20 == 3: ~ one.pleased = true
                ~ lose all gift
            * Go home
                ~ if friends() == 4: ~ end win "Peace"
                ~ end lose "War"
            ~ if d6 <= 3: ~ end lose "Poisoned"
            -> court
    """
    book, report = reported(tmp_path, text, moves=4000)
    (peace,) = (ending for ending in report["endings"] if ending["title"] == "Peace")
    assert peace["answers"] == 4 * 2 + 1
    assert replay(book, peace["script"]).scene.ending.title == "Peace"


def test_it_plays_a_long_game_over_from_another_opening(tmp_path):
    text = """
        stat hard = false
        stat depth = 0
        page door:
            * Easy -> mine
            * Hard -> mine
                ~ hard = true
        page mine:
            * [for shaft in 1..6] Shaft {shaft}
                ~ if shaft != 1 + depth * depth % 5 or d6 < 6: ~ end lose "Buried"
                ~ depth += 1
            ~ if depth < 25: -> mine
            ~ if hard: ~ end win "Hard won"
            ~ end win "Easily won"
    """
    _, report = reported(tmp_path, text, moves=4000)
    assert all(ending["found"] for ending in report["endings"])


def test_a_second_players_game_is_not_played_over_alone(tmp_path):
    write(tmp_path / "pair" / "book.yaml", "title: Pair\nplayers: 1-2\n")
    text = """
        page field:
            * Rest
                ~ end turn -> field
            * [if me != players[1]] Look round
                ~ if count(players) == 1: ~ end win "Alone"
                ~ end draw "Together"
    """
    write(tmp_path / "pair" / "story.book", text)
    arguments = [str(tmp_path / "pair"), "--moves", "600", "--jobs", "1", "--json"]
    done = CliRunner().invoke(cli.command, arguments, catch_exceptions=False)
    assert [ending["found"] for ending in json.loads(done.stdout)["endings"]] == [False, True]


def test_every_state_of_a_game_can_be_played_up_to_again(tmp_path):
    """The first few are played up to from before the opening, which is a move too."""
    text = """
        stat steps = 0
        page gate:
            * Stay -> gate
            * Go -> road
        page road:
            ~ steps += d6
            * Walk -> road
    """
    search = Search(analyse(sources.find(write(tmp_path / "story.book", text))).playable(), [1], "0")
    runner, nodes = search.runner, [search.roots[1]]
    while len(nodes) < 16:
        nodes.append(runner.move(nodes[-1], runner.habits()))
    for before, after in pairwise(nodes):
        again = search.scout.node_before(nodes[-1], after.trail, runner.habits())
        assert (again.place, again.value_of("steps")) == (before.place, before.value_of("steps"))

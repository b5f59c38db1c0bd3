"""The solver, against figures worked out by hand, by brute force and by simulation."""

import json
from fractions import Fraction
from math import sqrt
from random import Random

import pytest

from gamebook import Game, GamebookError
from gamebook.books import sources
from gamebook.compiler.build import analyse, analyse_text
from gamebook.presentation.scene import Ending
from gamebook.runtime.machine import turns
from gamebook.runtime.machine.opening import opening_state
from gamebook.runtime.machine.stops import Arrived
from gamebook.runtime.odds.explorer import Explorer
from gamebook.runtime.odds.graph import work_out
from gamebook.runtime.program.program import BEGIN
from gamebook.tools import scripts, testing
from gamebook.tools.solver.verdict import Budget, solve
from gamebook.tools.solver.witness import Start
from gamebook.tools.strategy import decide
from helpers import LIGHTHOUSE, gamebook, write


def solved(book, states=100_000, **stats):
    analysis = analyse_text(book) if isinstance(book, str) else analyse(sources.find(book))
    return analysis, solve(analysis, Start(None, stats, ()), Budget(states, 10**6, 100), lambda *_: None)


def replay(analysis, finding, tmp_path):
    [script] = scripts.read(str(write(tmp_path / "script.yaml", finding["script"])))
    return testing.run(analysis, script)


def test_the_lighthouse(tmp_path):
    analysis, report = solved(LIGHTHOUSE)
    assert report["win"] == pytest.approx(1379867 / 1492992, abs=1e-12)
    assert replay(analysis, report["route"], tmp_path).scene.ending.outcome == "win"
    [trap] = report["traps"]
    assert (trap["choice"], trap["line"]) == ("Cross the causeway", 35)
    game = replay(analysis, trap, tmp_path)
    assert game.scene.choices and game.scene.pack == {}
    assert json.loads(gamebook("solve", LIGHTHOUSE, "--json").stdout)["win"] == report["win"]


def test_a_free_loop_is_not_a_win_and_a_cycle_is_summed():
    _, report = solved("""
page a:
    * Dawdle -> b
    * Try
        ~ roll d6:
            1: ~ end win
            2-3: ~ end lose
            4+: -> b
page b:
    * Back -> a
    * Stay -> b
    * Give up
        ~ end lose
""")
    # At random, a = b/2 + (1/6 + b/2)/2 and b = a/2.
    assert (report["win"], report["random"]) == pytest.approx((1 / 3, 2 / 15))


def test_dead_ends_loops_and_faults_come_with_scripts(tmp_path):
    analysis, report = solved("""
stat gold = 0 in 0..1
page start:
    {d6} crows watch.
    * Home
        ~ if gold > 1: ~ end win "Rich"
        ~ end win "Poor"
    * Marsh
        ~ if pick([1, 2, 3]) == 3 and 3d6! == 20: -> bog
        -> start
    * Sums
        ~ gold = 1 / gold
        -> start
page bog:
    * Wade -> mire
page mire:
    * Wade -> bog
""")
    assert [(ending["title"], ending["line"]) for ending in report["unreachable_endings"]] == [("Rich", 6)]
    [loop], [fault] = report["loops"], report["faults"]
    assert (loop["pages"], loop["answers"]) == (["bog", "mire"], ["Marsh"])
    assert replay(analysis, loop, tmp_path).scene.page == "bog"
    with pytest.raises(testing.Failure, match="division by zero"):
        replay(analysis, fault, tmp_path)


def test_the_weakest_and_strongest_characters():
    _, report = solved("stat skill = d6\npage p:\n ~ if d10 <= skill: ~ end win\n ~ end lose")
    assert report["win"] == pytest.approx(0.35)
    assert report["characters"] == {
        "weakest": {"stats": {"skill": 1}, "win": pytest.approx(0.1)},
        "strongest": {"stats": {"skill": 6}, "win": pytest.approx(0.6)},
    }


def test_what_only_feeds_the_prose_is_left_out_of_the_state():
    _, report = solved("""
stat steps "Steps" = 0
stat name = ""
page p:
    ~ ask name "Name?"
    ~ steps += d100
    ~ if visits(p) > 1 and steps % 2 == 0: Welcome back, {name}, after {steps} steps on turn {turn}.
    * Wait
        ~ end turn -> p
    * Go
        ~ if visits(p) >= 3 and 2d6 > 0 and faces[1] == faces[2]: ~ end win
        ~ end lose
""")
    assert (report["win"], report["states"] < 30) == (pytest.approx(1 / 6), True)


def test_counting_a_list_leaves_the_pack_out_of_the_state():
    book = """
item pebble
rule sides():
    ~ return [1, 2]
page p:
    * Gather
        ~ gain pebble
        -> p
    * Go
        ~ let both = sides()
        ~ if d6 <= count(both): ~ end win
        ~ end lose
"""
    assert solved(book, states=100)[1]["win"] == pytest.approx(1 / 3)


@pytest.mark.parametrize("counted", ["many(pebble)", "count(mine)", "count(given)"])
def test_counting_an_item_by_another_name_looks_in_the_pack(counted):
    _, report = solved(f"""
item pebble
rule many(what):
    ~ return count(what)
rule favourite():
    ~ return pebble
page p:
    ~ if d6 == 1: ~ gain pebble
    -> q
page q:
    ~ let mine = pebble
    ~ let given = favourite()
    ~ if {counted} == 1: ~ end win
    ~ end lose
""")
    assert report["win"] == pytest.approx(1 / 6)


def test_a_roll_is_forgotten_when_the_loop_that_reads_it_is_over():
    _, report = solved("""
page p:
    ~ let yours = d100
    ~ let beaten = false
    ~ for bonus in [0]:
        ~ if d2 * 50 + bonus > yours: ~ beaten = true
    ~ if beaten: ~ end lose
    ~ end win
""")
    assert (report["win"], report["states"] < 30) == (pytest.approx((51 + 1) / 200), True)


def test_past_the_budget_there_are_bounds_and_an_estimate(tmp_path):
    text = "stat n = 0\npage p:\n ~ n += 1\n ~ if d2 == 1: -> p\n ~ if n % 2 == 1: ~ end win\n ~ end lose"
    report = json.loads(gamebook("solve", write(tmp_path / "a.book", text), "--json", "--states=10").stdout)
    assert (report["win"], report["exact"], report["stopped_by"]) == (None, False, "states")
    assert 0.6 < report["lower"] < 2 / 3 < report["upper"] < 0.7
    assert report["simulated"][0]["win"] == pytest.approx(2 / 3, abs=0.1)
    assert "not proven" in gamebook("solve", tmp_path / "a.book", "--states=10").stdout


def test_secret_rolls_are_owned_up_to_and_free_text_is_refused():
    guess = 'page p:\n ~ let n = secret d6\n ~ ask g "?" in 1..6\n ~ if g == n: ~ end win\n ~ end lose'
    _, report = solved(guess)
    assert (report["win"], report["random"], report["secret_rolls"]) == (
        pytest.approx(1),
        pytest.approx(1 / 6),
        True,
    )
    with pytest.raises(GamebookError, match=r"book.book:2, vary"):
        solved('page p:\n ~ let word = vary("a", "b")\n ~ if word == "a": ~ end win\n ~ end lose')
    with pytest.raises(GamebookError, match="endless ways"):
        solved('page p:\n ~ ask word "Password?"\n ~ if word == "x": ~ end win\n ~ end lose')


GEMS = "kind g is item:\n v = 0\ng gem\nstat held = nothing\n"


@pytest.mark.parametrize(
    ("book", "win"),
    [
        (
            "page a:\n * Stop\n  ~ if d2 == 1: ~ end win\n  ~ end lose\n"
            " * Go\n ~ if 30d6 == 180: ~ end win\n -> a",
            1,
        ),
        ("page a:\n * Go\n ~ if 30d6 < 180: -> a\n ~ if d3 == 1: ~ end win\n ~ end lose", 1 / 3),
        (
            f"{GEMS}page a:\n ~ held = new gem\n -> b\npage b:\n * [once, for x in [held]] Try {{x}}\n"
            "  ~ if d2 == 1: ~ end win\n  -> a\n * Quit\n ~ end lose",
            1,
        ),
        (
            f"{GEMS}page a:\n ~ let pair = 2 of gem\n ~ held = pair[d2]\n ~ held.v = 1\n"
            " ~ gain pair - [held]\n -> b\n"
            "page b:\n * Go\n ~ gain held\n ~ if pack[1].v == 1: ~ end win\n ~ end lose",
            1 / 2,
        ),
    ],
    ids=["a rare way to win", "a rare way out", "once for each new copy", "the age of copies"],
)
def test_fine_distinctions(book, win):
    assert solved(book)[1]["win"] == pytest.approx(win, abs=1e-12)


def test_a_large_cycle():
    """The gambler's ruin, with a worse bet on offer: from 100 of 400, fair bets win one time in four."""
    _, report = solved("""
stat purse = 100
page p:
    ~ if purse == 0: ~ end lose
    ~ if purse == 400: ~ end win
    * Worse
        ~ purse += 1 if d3 == 1 else -1
    * Fair
        ~ purse += 1 if d2 == 1 else -1
    -> p
""")
    assert report["win"] == pytest.approx(0.25, abs=1e-9)


PARTS = """
stat health = d2 + 1 in 0..top
stat top = 3 in 2..3
stat gold = 0 in 0..2
stat noise = 0 in 0..1
var pet = nothing
kind skill each player:
    value = 0
skill aim
kind beast:
    health = d2
beast rat
item key
item salve:
    * [if health < top] Use the salve
        ~ lose salve
        ~ health += 1
item curse:
    on turn_end:
        ~ health -= 1
when health <= 1 and gold == 2:
    -> p1
when health == 0:
    ~ end lose
rule fight(foe):
    ~ while foe.health > 0:
        * Strike
            ~ if d3 + aim.value > 1: ~ foe.health -= 1
            ~ else: ~ health -= 1
        * [needs gold > 0] Bribe
            ~ gold -= 1
            ~ return
"""
ACTS = [
    *("~ health -= d2 - 1", "~ gold += d2", "~ fight(new rat)", "~ aim.value = 1", "~ top = 2", "~ gold = 0"),
    *(f"~ if not has {item}: ~ gain {item}" for item in ("key", "salve", "curse")),
    *("~ lose key", "~ noise = d2 - 1", "~ if noise > 0: Loud.", "~ pet = new rat"),
    "~ if pet != nothing and pet.health > 1: ~ health += 1",
]
GUARDS = ["", "[once] ", "[if has key] ", "[needs gold > 1] ", "[if health > 1] ", "[try d4 <= gold + 1] "]


def generated(seed, pages=5):
    random, lines = Random(seed), [PARTS]
    for page in range(pages):
        lines += [f"page p{page}:", *(f"    {act}" for act in random.sample(ACTS, 2))]
        for number, guard in enumerate(random.sample(GUARDS, 2)):
            lines += [
                f"    * {guard}Way {number}",
                f"        {'~ if not passed: ~ health -= 1' if 'try' in guard else ''}",
            ]
            lines.append(f"        {random.choice(['->', '~ end turn ->'])} p{random.randrange(pages)}")
        lines += ["    * On", "        ~ health -= d3 / 3", f"        -> p{page + 1}"]
    return "\n".join(
        [*lines, f"page p{pages}:", "    ~ if d6 <= health + gold + count(key): ~ end win", "    ~ end lose"]
    )


class BruteForce(Explorer):
    """Keeps the whole state of the whole program, but for the two counters that no generated book reads."""

    def arrive(self, kind):
        self.state.turn = 1

    def tally(self, key):
        if " * " in key:
            self.me.tallies = dict(sorted({**self.me.tallies, key: 1}.items()))


@pytest.mark.parametrize("seed", range(8))
def test_generated_books_agree_with_brute_force_and_with_simulation(seed, tmp_path):
    analysis, report = solved(generated(seed))
    program = analysis.program
    explorer = BruteForce(program, opening_state(program, 1))

    def start():
        explorer.armed = False
        turns.push_opening(explorer, BEGIN)
        return explorer.go()

    def is_exit(at):
        assert not isinstance(at.stop, Arrived)
        return at.stop.outcome if isinstance(at.stop, Ending) else None

    exact = work_out(explorer, start, is_exit, "win", 10**7).outcomes.get("win", Fraction(0))
    assert report["win"] == pytest.approx(float(exact), abs=1e-9)
    games, wins = 300, 0
    for number in range(games):
        game, random = Game(program, number), Random(number)
        while not game.scene.ending:
            game.answer(decide(game, [], random))
        wins += game.scene.ending.outcome == "win"
    assert wins / games == pytest.approx(report["random"], abs=4 * sqrt(0.25 / games))
    assert replay(analysis, report["route"], tmp_path).scene.ending.outcome == "win"

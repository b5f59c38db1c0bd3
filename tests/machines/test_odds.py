"""Both machines give a `try` the same chance for the same work, or both give none."""

import json
import subprocess
from fractions import Fraction
from pathlib import Path

import pytest

from gamebook import Game, load
from gamebook.presentation.phrases import PHRASES
from gamebook.runtime import limits
from gamebook.runtime.odds.chances import Chances
from helpers import compiled, write
from machines.comparison import Table, needs_node

pytestmark = needs_node

RULES = """
stat gold = 3 in 0..5
stat flags = [true, [1, "1"], nothing]
var alarm = false
kind beast:
    health = d3
    friend = nothing
beast rat
kind skill each player:
    value = 1
skill riding
kind gear is item:
    edge = 1
gear knife
when gold == 5:
    ~ alarm = true
when gold == 0:
    * Beg
    * Steal
rule race(goal):
    ~ let mine = 0
    ~ let theirs = 0
    ~ while mine < goal and theirs < goal:
        ~ if d6 > 3: ~ mine += 1
        ~ else: ~ theirs += 1
    ~ return mine == goal
rule walk(at, goal):
    ~ while at > 0 and at < goal: ~ at += 1 if d3 == 1 else -1
    ~ return at == goal
rule stuck():
    ~ if d2 == 1: ~ return true
    ~ while d2 > 0: ~ let x = 1
    ~ return true
rule spin():
    ~ while true: ~ let x = 1
    ~ return d6 > 3
rule hunt():
    ~ let pair = 2 of rat
    ~ let first = pair[1]
    ~ first.friend = pair[2]
    ~ gain new knife
    ~ riding.value += d2
    ~ while first.health > 0: ~ first.health -= d2 - 1
    ~ return first.friend.health > riding.value
rule earn(amount):
    ~ as players[2]: ~ gold += amount * d2
    ~ return alarm
rule lucky(rounds):
    ~ for i in 1..rounds:
        ~ if 1000d2kh1 == 1: ~ return false
    ~ return true
"""

# Each chance is worked out from the rules of the dice. `...` leaves it to the two machines to agree.
ATTEMPTS = {
    "2d6 > 7": Fraction(15, 36),
    "d66 >= 44": Fraction(15, 36),
    "4d6kh3 == 18": Fraction(21, 1296),
    "3d20kl1 > 10": Fraction(1, 8),
    "d6! > 12": Fraction(1, 36),
    "3d8!7 > 20": ...,
    "2d20!2 > 300": ...,
    "2d66 == 23": Fraction(2, 36**2),
    "(gold - 3)d6 == 0": Fraction(1),
    "101d2 > 151": Fraction(1, 2),
    "2d4 > 0 and faces[1] == faces[2]": Fraction(1, 4),
    "d3! > 0 and pick([1, 2]) == count(faces)": Fraction(4, 9),
    "shuffle([1, 2, 3]) == [3, 2, 1]": Fraction(1, 6),
    "race(4)": Fraction(1, 2),
    "walk(3, 9)": Fraction(2**3 - 1, 2**9 - 1),
    "stuck()": Fraction(1, 2),
    "hunt()": Fraction(1, 6),
    "earn(1)": Fraction(1, 2),
    "lucky(5)": (1 - Fraction(1, 2**1000)) ** 5,
    "lucky(14)": None,  # too long to write
    "earn(-2)": None,  # a `when` asks
    "6 / (d6 - 1) > 1": None,  # a fault
    "spin()": None,
    "9d6 > 0 and faces[1] > 3": None,
    "1000d1000 > 5": None,
    "d100000 > 5": None,
}


def in_python(program, budget):
    m = Game(program, seed=1, players=2).timeline.machine
    chances = Chances(program, m.state, m.frames, [offer for offer in m.stop if offer.option.tries])
    chances._left = budget
    chance = chances.of(0)
    return [None if chance is None else str(chance), chances._left]


def in_javascript(program, budgets):
    request = {"phrases": PHRASES, "program": program.as_json(), "players": 2, "budgets": budgets}
    command = ["node", Path(__file__).with_name("odds_driver.mjs")]
    return json.loads(subprocess.check_output(command, input=json.dumps(request).encode()))


@pytest.mark.parametrize("attempt", ATTEMPTS)
def test_a_chance_costs_the_same_and_is_lost_at_the_same_edge(attempt, tmp_path):
    write(tmp_path / "book" / "book.yaml", "players: 2")
    write(tmp_path / "book" / "a.book", f"{RULES}page p:\n * [once, try {attempt}] Go\n * Stay\n ~ end win")
    program = load(tmp_path / "book")
    found = {limits.TRY_BRANCHES: in_python(program, limits.TRY_BRANCHES)}
    chance, left = found[limits.TRY_BRANCHES]
    if ATTEMPTS[attempt] is not ...:
        assert (chance and Fraction(chance)) == ATTEMPTS[attempt]
    if chance:
        cost = limits.TRY_BRANCHES - left
        found |= {budget: in_python(program, budget) for budget in (cost + 0.02, cost - 0.001, cost / 2)}
        assert [chance for chance, _ in found.values()] == [chance, chance, None, None]
    assert in_javascript(program, list(found)) == list(found.values())


def test_a_menus_budget_runs_out_at_the_same_choice(javascript):
    menu = "page p:\n * [for i in 1..300, try i > 0 and d500 > 7] Try {i}\n * [try d6 > 2] Leap\n ~ end win"
    table = Table(compiled(menu))
    first, *_, hard, easy = (choice.chance for choice in table.game.scene.choices)
    assert (first, hard, easy) == (Fraction(493, 500), None, Fraction(2, 3))
    javascript.check(table)

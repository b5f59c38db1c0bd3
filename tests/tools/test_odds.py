"""Exact odds, against known values and against icepool."""

import json
from fractions import Fraction

import icepool
import pytest
from icepool import d, d6

from gamebook import GamebookError
from gamebook.books import sources
from gamebook.compiler import snippets
from gamebook.compiler.build import analyse, analyse_text
from gamebook.tools.odds import distribution
from helpers import LIGHTHOUSE, gamebook, write

RULES = """
stat skill = d2 + 6
stat unrelated = 100d100
item charm
words result: miss, hit
table strike(edge) on d6:
    | d6  | true | false |
    | 1-2 | miss | miss  |
    | 3   | hit  | miss  |
    | 4+  | hit  | hit   |
rule duel(mine, theirs):
    ~ while mine > 0 and theirs > 0:
        ~ let lead = d6 + count(charm) - d6
        ~ if lead > 0: ~ theirs -= 1
        ~ elif lead < 0: ~ mine -= 1
    ~ return mine > 0
rule reroll():
    ~ let first = d6
    * Wait
        ~ again
    * Keep
        ~ return first >= 5
    * Roll again
        ~ return d6 >= 5
rule peek():
    ~ let hidden = secret d2
    ~ ask guess "Which?" in 1..2
    ~ return guess == hidden
rule cliff():
    ~ roll d4:
        1: ~ end lose "Fell"
        2: -> start
        3:
            ~ while d1 == 1: Falling.
        4: ~ return 4
rule climb():
    ~ let height = 0
    ~ while d2 == 1: ~ height += 1
    ~ return height
page start:
    ~ end draw
"""


def odds(expression, analysis=None, stats=None, items=()):
    analysis = analysis or analyse_text(RULES)
    found = distribution(analysis, snippets.expression(analysis, expression), stats or {}, items, 50_000)
    return {outcome.name: chance for outcome, chance in found.chances.items()}


@pytest.mark.parametrize(
    ("expression", "die"),
    [
        ("2d6 + 1", 2 @ d6 + 1),
        ("100d6", 100 @ d6),
        ("4d6kh3", d6.highest(4, 3)),
        ("10d10kh3", d(10).highest(10, 3)),
        ("5d8kl2", d(8).lowest(5, 2)),
        ("d66", 10 * d6 + d6),
        ("d6!", d6.explode(depth=20)),
        ("2d8!7", 2 @ d(8).explode([7, 8], depth=20)),
        ("(d4)d6", d(4) @ d6),
        ("max(d6, d8) * d4 / 2", icepool.highest(d6, d(8)) * d(4) // 2),
        (" + ".join(["d6"] * 12), 12 @ d6),
        ("pick([1, 1, 5])", icepool.Die([1, 1, 5])),
        ("shuffle(1..4)[2]", d(4)),
        ("skill + d6", d(2) + 6 + d6),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_dice_agree_with_icepool(expression, die):
    assert odds(expression) == {str(total): Fraction(ways, die.denominator()) for total, ways in die.items()}


def test_known_values():
    assert odds("4d6kh3")["18"] == Fraction(7, 432)
    assert odds("2d6 + 7 > 2d6 + 12")["true"] == Fraction(35, 648)
    found = json.loads(gamebook("odds", "hunt", "test(15)", "--json").stdout)["outcomes"]
    assert found == {"critical": "1/20", "success": "7/10", "failure": "1/5", "fumble": "1/20"}


def test_a_table_and_given_stats():
    assert odds("strike(skill > 7)") == {"miss": Fraction(5, 12), "hit": Fraction(7, 12)}
    assert odds("strike(skill > 7)", stats={"skill": 9})["hit"] == Fraction(2, 3)


def test_a_fight_with_ties_is_solved_exactly():
    p = Fraction(21, 21 + 10)  # of 36 throws with +1, 21 win and 10 lose
    assert odds("duel(2, 2)", items=["charm"])["true"] == p**2 + 2 * p**2 * (1 - p)


def test_choices_are_made_for_the_best_and_waiting_is_no_help():
    assert odds("reroll()")["true"] == Fraction(1, 3) + Fraction(2, 3) * Fraction(1, 3)


def test_choices_need_a_true_result_to_aim_at():
    with pytest.raises(GamebookError, match="compare it"):
        odds("1 if reroll() else 0")


def test_endings_jumps_and_endless_play_are_outcomes():
    assert odds("cliff()") == dict.fromkeys(
        ["4", "end lose: Fell", "-> start", "never finishes"], Fraction(1, 4)
    )


def test_a_when_can_end_the_rule():
    p = Fraction(15, 36)  # d6 >= d6 + 1; two hits must come before three misses
    found = odds("fight(new crab)", analyse(sources.find(LIGHTHOUSE)))
    assert found["nothing"] == p**2 * (1 + 2 * (1 - p) + 3 * (1 - p) ** 2)
    assert found["end lose: Lost on the causeway"] == 1 - found["nothing"]


@pytest.mark.parametrize("expression", ["climb()", "1000d1000000", "1000d1000kh500", "d1000000!2"])
def test_what_is_too_large_is_refused(expression):
    with pytest.raises(GamebookError, match="too many outcomes"):
        odds(expression)


def test_the_command_draws_a_chart_a_grid_and_its_caveat(tmp_path):
    book = write(tmp_path / "rules.book", RULES)
    assert " 7   1/6   16.67%  " + "█" * 30 in gamebook("odds", "2d6").stdout.splitlines()
    grid = gamebook(
        "odds", book, "d10 <= skill + unrelated", "--sweep=skill=1..2", "--sweep=unrelated=0,5"
    ).stdout
    assert [line.split() for line in grid.splitlines()[-2:]] == [
        ["1", "10.00%", "60.00%"],
        ["2", "20.00%", "70.00%"],
    ]
    assert "upper bound" in gamebook("odds", book, "peek()").stdout
    assert 'did you mean "skill"' in gamebook("odds", book, "skil", status=2).stderr

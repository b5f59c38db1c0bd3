"""Fights that strain each way in which `odds` saves work, against their rules written out again."""

from functools import cache

import pytest

from gamebook.compiler import snippets
from gamebook.compiler.build import analyse_text
from gamebook.runtime.odds.graph import Budget
from gamebook.tools.fights import course, sampling
from gamebook.tools.fights.methods import Question
from gamebook.tools.odds import BUDGET


@pytest.fixture(autouse=True, params=[30, 10**6], ids=["on a grid", "state by state"])
def sample(request, monkeypatch):
    monkeypatch.setattr(course, "_SAMPLE", request.param)


def odds(book, expression, **options):
    analysis = analyse_text(book + "\npage start:\n    ~ end draw\n")
    return Question(analysis, snippets.expression(analysis, expression), **options).odds({}, ())


def chance(play, name="true"):
    assert play.precision != "estimate"
    return float(sum(p for outcome, p in play.results.chances.items() if outcome.name == name))


DUEL = """
stat life "Life" = 9
kind beast:
    vigour = 12
beast bear
rule duel(foe):
    ~ while life > 0 and foe.vigour > 0:
        ~ if d2 == 1: ~ foe.vigour -= d4
        ~ else: ~ life -= d4
    ~ return RESULT
"""


@pytest.mark.parametrize(
    ("result", "wanted"),
    [("life > 0", lambda life, foe: life > 0), ("foe.vigour == -2", lambda life, foe: foe == -2)],
)
def test_how_far_a_foe_has_fallen_is_forgotten_only_if_nothing_reads_it(result, wanted):
    @cache
    def duel(life, foe):
        if life <= 0 or foe <= 0:
            return wanted(life, foe)
        return sum(duel(life - die, foe) + duel(life, foe - die) for die in range(1, 5)) / 8

    found = odds(DUEL.replace("RESULT", result), "duel(new bear)")
    assert chance(found.plain) == pytest.approx(duel(9, 12), abs=1e-12)


def test_wounds_that_heal():
    book = """
rule walk():
    ~ let mine = 3
    ~ let theirs = 2
    ~ while mine > 0 and mine < 7 and theirs > 0 and theirs < 6:
        ~ let step = 2 * d2 - 3
        ~ if d2 == 1: ~ mine += step
        ~ else: ~ theirs += step
    ~ return mine
"""
    found = odds(book, "walk()").plain  # fair steps leave the mean where it began
    assert float(found.results.mean) == pytest.approx(3, abs=1e-12)
    assert sum(chance(found, str(mine)) for mine in range(8)) == pytest.approx(1)


def test_a_number_with_more_values_than_the_grid_has_room_for():
    book = """
rule climb():
    ~ let height = 0
    ~ while height < 200: ~ height += d2
    ~ return height == 200
"""
    assert chance(odds(book, "climb()").plain) == pytest.approx(2 / 3)  # a step is 1.5 on average


def test_a_formula_follows_the_fields_that_it_reads():
    book = """
kind gauge each player:
    level = 0
    pet = nothing
gauge fever
kind beast:
    age = 0
beast bear
rule level_of(what):
    ~ return what.level
rule age_of(what):
    ~ return what.pet.age
rule wait():
    ~ while level_of(fever) < 3: ~ fever.level += d2
    ~ fever.pet = new bear
    ~ while age_of(fever) < 2: ~ fever.pet.age += d2
    ~ return level_of(fever) == 3 and age_of(fever) == 2
"""
    assert chance(odds(book, "wait()").plain) == pytest.approx(5 / 8 * 3 / 4)


@pytest.mark.parametrize(("limit", "value"), [("_TRIALS", 100), ("_STEPS", 1), ("_STEPS", 50_000)])
def test_a_larger_budget_narrows_an_estimate(monkeypatch, limit, value):
    monkeypatch.setattr(sampling, limit, value)
    monkeypatch.setattr("gamebook.tools.fights.exact.Budget", lambda _: Budget(0))
    book = DUEL.replace("RESULT", "life > 0")
    usual, larger = (odds(book, "duel(new bear)", budget=times * BUDGET).plain for times in (1, 4))
    assert larger.trials == pytest.approx(4 * usual.trials, rel=0.15)
    assert larger.margin < 0.6 * usual.margin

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


CHARM = """
item charm
item sword
stat life "Life" = 5
rule duel():
    ~ gain [sword, charm]
    ~ if d4 == 1: ~ lose charm
    ~ let foe = 6
    ~ while life > 0 and foe > 0 TEST:
        * [for held in pack, if held == sword] Strike
            ~ if d2 == 1: ~ foe -= d2
            ~ else: ~ life -= HARM
        * Yield
            ~ return false
    ~ return foe <= 0
"""


@pytest.mark.parametrize(
    ("harm", "test", "harm_without", "least_without"),
    [
        ("1", "", 1, 1),
        ("1 if has charm else 2", "", 2, 1),
        ("1 if life > 2 or has charm else life", "", 1, 2),
        ("1", "and (life > 2 or has charm)", 1, 3),
    ],
    ids=["it never matters", "it softens blows", "it matters late", "the loop's test reads it"],
)
def test_a_thing_that_no_menu_shows_is_ignored_only_if_it_makes_no_difference(
    harm, test, harm_without, least_without
):
    def wins(life, foe, harm, least):
        if foe <= 0 or life < least:
            return foe <= 0
        after_a_blow = wins(life - harm, foe, harm, least)
        return after_a_blow / 2 + sum(wins(life, foe - die, harm, least) for die in (1, 2)) / 4

    wanted = 3 / 4 * wins(5, 6, 1, 1) + 1 / 4 * wins(5, 6, harm_without, least_without)
    found = odds(CHARM.replace("HARM", harm).replace("TEST", test), "duel()")
    assert chance(found.best) == chance(found.plain) == pytest.approx(wanted, abs=1e-12)


def test_a_thing_that_makes_no_difference_does_not_double_the_fight(monkeypatch):
    sizes, explore = [], course.Course.explore
    monkeypatch.setattr(course.Course, "explore", lambda c, every: (explore(c, every), sizes.append(c.size)))
    book = CHARM.replace("HARM", "1").replace("TEST", "")
    for text in (book, book.replace("lose charm", "life = 5")):
        odds(text, "duel()")
    assert sizes[0] < 1.1 * sizes[1]


def test_a_fault_with_a_pack_that_play_never_has_there_is_not_reported():
    book = """
item charm
item sword
rule duel():
    ~ gain [sword, charm]
    ~ if d2 == 1:
        ~ lose charm
        ~ return d2 == 1
    ~ let foe = 3
    ~ while foe > 0:
        * [for held in pack, if held == sword] Strike
            ~ foe -= d2 / count(charm)
    ~ return true
"""
    assert chance(odds(book, "duel()").plain) == 3 / 4

"""The odds of the kits' most involved fights, against their rules written out again here."""

from collections import Counter
from functools import cache
from itertools import product

import pytest

from gamebook.compiler import snippets
from gamebook.compiler.build import analyse_text
from gamebook.tools.fights.methods import Question

END = "\npage start:\n    ~ end draw\n"


def odds(book, expression, stats, items=(), aim=None):
    analysis = analyse_text(book + END)
    return Question(analysis, snippets.expression(analysis, expression), aim=aim).odds(stats, items)


def chance(play, name):
    return float(sum(p for outcome, p in play.results.chances.items() if outcome.name == name))


@cache
def dice(number):
    totals = Counter({0: 1.0})
    for _ in range(number):
        before, totals = totals, Counter()
        for (total, p), face in product(before.items(), range(1, 7)):
            totals[total + face] += p / 6
    return totals


def together(skill, stamina, luck, foe_skills, foe_staminas, best):
    """Return the chance of surviving foes who attack at once."""

    def lucky(luck):
        return sum(p for total, p in dice(2).items() if total <= luck)

    @cache
    def round_against(target, standing):
        """Return the chance of each pair: whether the target is hit, and how many foes strike."""
        found = Counter()
        for throws in product(dice(2).items(), repeat=len(standing) + 1):
            (mine, p), theirs = throws[0], {}
            for foe, (total, q) in zip(standing, throws[1:], strict=True):
                theirs[foe], p = total + foe_skills[foe] - skill, p * q
            found[theirs[target] < mine, sum(total > mine for total in theirs.values())] += p
        nothing = found.pop((False, 0))
        return {result: p / (1 - nothing) for result, p in found.items()}

    def less(foes, target, amount):
        return tuple(max(0, left - amount) if foe == target else left for foe, left in enumerate(foes))

    @cache
    def attack(me, luck, foes, target):
        standing, total = tuple(foe for foe, left in enumerate(foes) if left), 0
        for (hits, blows), p in round_against(target, standing).items():
            after = less(foes, target, 2 * hits)
            total += p * struck(me, luck, after, target if hits and after[target] else None, 2 * blows, blows)
        return total

    def struck(me, luck, foes, hit, harm, wounds):
        if harm >= me > harm - wounds and luck >= 2:
            good, bad = (struck(me, luck - 1, foes, hit, harm + more, wounds - 1) for more in (-1, 1))
            return lucky(luck) * good + (1 - lucky(luck)) * bad
        return menu(me - harm, luck, foes, hit, wounds)

    @cache
    def menu(me, luck, foes, hit, wounds):
        if me <= 0 or not any(foes):
            return float(me > 0)
        worths = [attack(me, luck, foes, foe) for foe, left in enumerate(foes) if left]
        if not best:
            return worths[0]
        pairs = []
        if hit is not None and luck >= 2:
            pairs.append([menu(me, luck - 1, less(foes, hit, more), None, wounds) for more in (2, -1)])
        if wounds and luck >= 2:
            pairs.append([menu(me + more, luck - 1, foes, hit, wounds - 1) for more in (1, -1)])
        return max(worths + [lucky(luck) * good + (1 - lucky(luck)) * bad for good, bad in pairs])

    return menu(stamina, luck, foe_staminas, None, 0)


def check_two_at_once(skill, stamina, luck, staminas):
    book = "use skill_and_stamina\nenemy rat:\n    skill = 7\n    stamina = {}\n"
    book += "enemy ogre:\n    skill = 8\n    stamina = {}"
    stats = {"skill": skill, "stamina": stamina, "luck": luck}
    found = odds(book.format(*staminas), "fight_together([rat, ogre])", stats)
    for play, best in (found.best, True), (found.plain, False):
        expected = together(skill, stamina, luck, (7, 8), staminas, best)
        assert float(play.survival) == pytest.approx(expected, abs=1e-10)
    assert found.best.survival > found.plain.survival


def test_skill_and_stamina_with_two_foes_at_once():
    check_two_at_once(8, 6, 7, (2, 4))


def scores(value):
    if value >= 20:
        return Counter(min(20, die + value - 20) for die in range(1, 21))
    return Counter(-1 if die == 20 else 20 if die == value else die * (die < value) for die in range(1, 21))


@cache
def blow(number, stopped, stays_up, most):
    """Return the chance of each wound up to `most`, which ends any fight, and of a fall with it."""
    found = Counter()
    for damage, p in dice(number).items():
        wound, falls = min(most, max(0, damage - stopped)), 1 - stays_up if damage > 12 else 0
        found[wound, True] += p * falls
        found[wound, False] += p * (1 - falls)
    return [(*result, p) for result, p in found.items() if p]


@cache
def exchange(most, weapon, down, fallen, disarmed):
    """Return the chance of each result: the two wounds, and the weapon and postures for the next round."""
    value = (15 if weapon == "held" else 5) + 5 * (fallen and not down)
    rival = 12 + 5 * (down and not fallen) - 5 * disarmed
    contests, found, unhurt = Counter(), Counter(), [(0, False, 1)]
    for (mine, m), (theirs, t) in product(scores(value).items(), scores(rival).items()):
        given = (4 if weapon == "held" else 3) + 4 * (mine == 20) if mine >= max(theirs, 1) else 0
        taken = 4 + 4 * (theirs == 20) if theirs >= max(mine, 1) else 0
        contests[given, taken, 0 < mine < theirs, mine < 0, theirs < 0] += m * t / 400
    for (given, taken, guards, i_fumble, it_fumbles), p in contests.items():
        weapons = [(weapon, 1)]
        if weapon == "held" and (i_fumble or (given and taken)):
            weapons = [("dropped", 1)] if i_fumble else [("broken", 1 / 6), ("held", 5 / 6)]
        arms = [(True, 1 / 3), (False, 2 / 3)] if given and taken else [(it_fumbles, 1)]
        gives = blow(given, 6, 0.5, most) if given else unhurt
        takes = blow(taken, 10 + 6 * guards, 0.6, most) if taken else unhurt
        for give, take, (kept, q), (bare, r) in product(gives, takes, weapons, arms):
            found[take[0], give[0], (kept, take[1], give[1], bare)] += p * give[2] * take[2] * q * r
    return found


@cache
def snatch(most, down, fallen, disarmed):
    found = Counter()
    for score, ways in scores(12 + 5 * (down and not fallen) - 5 * disarmed).items():
        for wound, _, p in blow(8 if score == 20 else 4, 10, 1, most) if score > 0 else [(0, False, 1)]:
            found[wound, 0, ("held", False, fallen, disarmed)] += p * ways / 20
    return found


def duel(hit_points, health, best):
    """Return the chance that a knight of Sword 15 beats the default combatant, on foot."""
    postures = list(product(("held", "dropped", "broken"), *[(False, True)] * 3))
    worth, most = {}, max(hit_points - 5, health - 6)

    def after(me, foe, posture):
        return 0 if me < 6 else 1 if foe <= 6 else worth[me, foe].get(posture, 0)

    for me, foe in product(range(6, hit_points + 1), range(7, health + 1)):
        worth[me, foe], moves = {}, {}
        for posture in postures:
            open_to = [exchange(most, *posture)] + [snatch(most, *posture[1:])] * (
                best and posture[0] == "dropped"
            )
            moves[posture] = [
                (
                    sum(p * after(me - a, foe - b, then) for (a, b, then), p in move.items() if a or b),
                    [(then, p) for (a, b, then), p in move.items() if not a and not b],
                )
                for move in open_to
            ]
        for _ in range(60):  # most rounds hurt somebody, so this converges fast
            for posture, each in moves.items():
                worth[me, foe][posture] = max(
                    hurt + sum(p * after(me, foe, then) for then, p in unhurt) for hurt, unhurt in each
                )
    return worth[hit_points, health]["held", False, False, False]


def check_duel(hit_points, health):
    book = f"use opposed_d20\ncombatant bandit:\n    health = {health}"
    stats = {"sword_skill": 15, "hit_points": hit_points}
    found = odds(book, "combat(new bandit)", stats, ["knights_sword"], aim="foe_beaten")
    for play, best in (found.best, True), (found.plain, False):
        assert chance(play, "foe_beaten") == pytest.approx(duel(hit_points, health, best), abs=1e-10)
    assert chance(found.best, "foe_beaten") > chance(found.plain, "foe_beaten")


def test_opposed_d20_with_falls_fumbles_and_broken_swords():
    check_duel(8, 10)


def test_a_rule_that_calls_itself_keeps_each_calls_locals_apart():
    book = """
rule deeper(depth):
    ~ let total = 0
    ~ while total < 2 and depth > 0:
        ~ total += d2
    ~ return total * depth + (deeper(depth - 1) if depth > 0 else 0)
"""
    found = odds(book, "deeper(2)", {}).plain  # each total is 2 three times in four, and otherwise 3
    assert [chance(found, name) for name in "6789"] == [9 / 16, 3 / 16, 3 / 16, 1 / 16]

"""The odds of each kit's fight, against its rules written out again here."""

import json
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from gamebook import GamebookError
from gamebook.compiler import snippets
from gamebook.compiler.build import analyse_text
from gamebook.tools.fights.methods import Question
from helpers import gamebook, write

END = "\npage start:\n    ~ end draw\n"
OGRE = "use skill_and_stamina\nenemy ogre:\n    skill = 8\n    stamina = 4" + END
D6 = range(1, 7)
TWO_D6 = [a + b for a, b in product(D6, D6)]


def odds(book, expression, stats=None, items=(), **options):
    analysis = analyse_text(book)
    return Question(analysis, snippets.expression(analysis, expression), **options).odds(stats or {}, items)


def chances(play):
    return {outcome.name: chance for outcome, chance in play.results.chances.items()}


def classic(skill, foe_skill, stamina, foes, luck, best):
    """Return the chance of surviving and the mean Stamina left. `foes` are fought in turn."""
    leads = [mine + skill - theirs - foe_skill for mine, theirs in product(TWO_D6, TWO_D6)]
    wins = sum(lead > 0 for lead in leads) / sum(lead != 0 for lead in leads)

    def mix(p, first, second):
        return tuple(p * a + (1 - p) * b for a, b in zip(first, second, strict=True))

    def lucky(luck):
        return sum(total <= luck for total in TWO_D6) / 36

    @cache
    def fight(me, foe, luck, waiting):
        if me <= 0:
            return 0, 0
        if foe <= 0:
            return fight(me, waiting[0], luck, waiting[1:]) if waiting else (1, me)
        hit, hurt = fight(me, foe - 2, luck, waiting), fight(me - 2, foe, luck, waiting)
        if luck >= 2:
            if best and foe > 2:
                pressed = (fight(me, foe - harm, luck - 1, waiting) for harm in (4, 1))
                hit = max(hit, mix(lucky(luck), *pressed))
            if me == 2 or (best and me > 2):
                softened = (fight(me - harm, foe, luck - 1, waiting) for harm in (1, 3))
                hurt = max(hurt, mix(lucky(luck), *softened))
        return mix(wins, hit, hurt)

    return fight(stamina, foes[0], luck, foes[1:])


@pytest.mark.parametrize(("expression", "foes"), [("fight(ogre)", (4,)), ("fight([ogre, ogre])", (4, 4))])
def test_skill_and_stamina(expression, foes):
    found = odds(OGRE, expression, {"skill": 7, "stamina": 8, "luck": 8})
    survival, left = classic(7, 8, 8, foes, 8, best=False)
    assert float(found.plain.survival) == pytest.approx(survival, abs=1e-10)
    assert found.plain.losses["stamina"] == pytest.approx(8 - left, abs=1e-9)
    survival, left = classic(7, 8, 8, foes, 8, best=True)
    assert float(found.best.survival) == pytest.approx(survival, abs=1e-10)
    assert found.best.losses["stamina"] == pytest.approx(8 - left, abs=1e-9)


def test_arms_and_magic():
    found = odds("use arms_and_magic\nmonster troll:\n    arms = 4" + END, "fight(new troll)")
    p = Fraction(10, 31)  # at -1, 10 throws of 36 win and 21 lose; two hits must come before four wounds
    by_wounds = [(wounds + 1) * p**2 * (1 - p) ** wounds for wounds in range(4)]
    assert chances(found.best)["true"] == found.plain.survival == sum(by_wounds)
    mean = sum(wounds * chance for wounds, chance in enumerate(by_wounds)) + 4 * (1 - sum(by_wounds))
    assert found.plain.losses == {"wounds": pytest.approx(-float(mean))}


def test_exploding_d6_where_best_play_may_run():
    book = "use exploding_d6\nmonster troll:\n    level = 4\n    life = 1" + END
    found = odds(book, "fight(new troll)", {"life": 2})
    hits, hurt = Fraction(2, 6), Fraction(4, 6)  # bare hands hit on a 5, and a 5 defends
    loses_a_life = (1 - hits) * hurt / (hits + (1 - hits) * hurt)
    assert found.plain.survival == 1 - loses_a_life**2
    assert found.aim == "survival"
    assert found.best.survival == 1
    aimed = odds(book, "fight(new troll)", {"life": 2}, aim="slain")
    assert chances(aimed.best)["slain"] == 1 - loses_a_life**2
    assert chances(odds(book, "fight(new troll)", plain=["run"]).plain) == {"escaped": 1}


def test_opposed_d20_where_any_blow_decides():
    book = "use opposed_d20\ncombatant wolf:\n    hide = 0\n    health = 7\n    dice = 1\n    is_beast = true"
    stats = {"brawling": 15, "armour": 0, "hit_points": 6, "size": 6, "strength": 6, "constitution": 18}
    found = odds(book + END, "combat(new wolf)", stats)

    def score(die, value):
        return -1 if die == 20 else 20 if die == value else die if die < value else 0

    pairs = [(score(a, 15), score(b, 12)) for a, b in product(range(1, 21), repeat=2)]
    wins = sum(mine > max(theirs, 0) for mine, theirs in pairs)
    # A partial success stops 6, which is all of one die, and all of a critical's five only if they are low.
    stopped = Fraction(sum(sum(dice) <= 6 for dice in product(D6, repeat=5)), 6**5)
    losses = sum(
        1 if mine <= 0 or mine == theirs else (1 - stopped) * (theirs == 20)
        for mine, theirs in pairs
        if theirs >= max(mine, 1)
    )
    assert float(chances(found.plain)["foe_beaten"]) == pytest.approx(float(wins / (wins + losses)))


def test_past_the_budget_there_is_an_estimate_with_its_margin(monkeypatch):
    monkeypatch.setattr("gamebook.tools.fights.sampling._TRIALS", 500)
    found = odds(OGRE, "fight(ogre)", {"skill": 7, "stamina": 8, "luck": 8}, budget=50)
    survival, left = classic(7, 8, 8, (4,), 8, best=False)
    assert (found.best, found.plain.precision, found.plain.trials) == (None, "estimate", 500)
    assert abs(found.plain.survival - survival) < found.plain.margin < 0.05
    assert abs(found.plain.losses["stamina"] - (8 - left)) < found.plain.loss_margins["stamina"] < 0.3


def test_the_margin_of_many_numbers_allows_for_ranges_of_them(monkeypatch):
    monkeypatch.setattr("gamebook.tools.fights.sampling._TRIALS", 400)
    found = odds(END, "d1000 + d1000", budget=50).plain
    assert found.margin == pytest.approx(1.96 * 0.5 / 20)
    assert abs(found.results.mean - 1001) < found.mean_margin < 50


RULES = """
kind beast:
    life = 1
beast rat
rule swarm():
    ~ while d2 == 1:
        ~ let one = new rat
        ~ if one.life > d2: ~ return false
    ~ return true
rule reroll():
    ~ let first = d6
    * Wait
        ~ again
    * Keep
        ~ return first >= 5
    * Roll again
        ~ return d6 >= 5
"""


def test_a_loop_that_makes_copies_is_still_exact():
    assert chances(odds(RULES + END, "swarm()").main) == {"true": 1}


def test_plain_play_may_wait_for_ever_but_best_play_does_not():
    found = odds(RULES + END, "reroll()")
    assert chances(found.plain) == {"never finishes": 1}
    assert chances(found.best)["true"] == Fraction(5, 9)
    with pytest.raises(GamebookError, match='no choice in this has "dance"'):
        odds(RULES + END, "reroll()", plain=["dance"])


def test_the_command_sets_both_ways_side_by_side(tmp_path):
    asked = ["odds", write(tmp_path / "ogre.book", OGRE), "fight(ogre)", "--set=skill=7", "--set=luck=8"]
    best, plain = (classic(7, 8, 4, (4,), 8, best)[0] for best in (True, False))
    lines = [line.split() for line in gamebook(*asked, "--set=stamina=4").stdout.splitlines()]
    assert ["Survives", f"{best:.2%}", f"{plain:.2%}"] in lines
    (cell,) = json.loads(gamebook(*asked, "--sweep=stamina=4", "--json").stdout)["sweep"]
    assert float(Fraction(cell["outcomes"]["nothing"])) == cell["survival"] == pytest.approx(best)
    assert cell["plain"]["survival"] == pytest.approx(plain)

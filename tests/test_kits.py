"""What the kits show of a fight, and the names that they leave to a book."""

import pytest

import helpers
from gamebook import Game, load

# For each kit: a kind of foe and a field, the call, the choices for one round and for many, and a hit's dice.
FIGHTS = {
    "skill_and_stamina": (
        "enemy",
        "stamina = 8",
        "fight(new ox)",
        "Attack",
        "Let the fight run",
        [6, 6, 1, 1],
    ),
    "arms_and_magic": ("monster", "vitae = 4", "fight(new ox)", "Attack", "Fight it out", [6, 1]),
    "exploding_d6": ("monster", "nerve = 6", "fight(new ox)", "Strike", "Fight on", [5, 5]),
    "opposed_d20": ("combatant", "health = 30", "combat(new ox)", "Strike", None, [4, 19, 3, 3, 3]),
}


def source(kit, more=""):
    kind, field, call = FIGHTS[kit][:3]
    return f"""use {kit}
{kind} ox "ox":
    {field}
{more}
page field:
    * Begin
    ~ {call}
    * Go home
    ~ end win
"""


def begun(tmp_path, text):
    game = Game(load(helpers.write(tmp_path / "story.book", text)), 1)
    assert game.scene.foes == ()
    take(game, "Begin")
    return game


def take(game, label, dice=()):
    game.forced = dice
    game.answer(next(n for n, choice in enumerate(game.scene.choices, 1) if label in choice.label))


def meters(game):
    return [(foe.label.lower(), foe.meter) for foe in game.scene.foes]


@pytest.mark.parametrize(
    ("kit", "full", "left"),
    [("skill_and_stamina", 8, 6), ("arms_and_magic", 4, 3), ("exploding_d6", 4, 3), ("opposed_d20", 24, 21)],
)
def test_a_hit_lowers_the_meter(kit, full, left, tmp_path):
    game = begun(tmp_path, source(kit))
    assert meters(game) == [("ox", (full, 0, full))]
    take(game, FIGHTS[kit][3], FIGHTS[kit][5])
    assert meters(game) == [("ox", (left, 0, full))]
    assert game.scene.folds == ()


@pytest.mark.parametrize(
    ("kit", "dice", "rounds"),
    [
        ("skill_and_stamina", [6, 6, 1, 1] * 4, 3),  # the last round is shown
        ("arms_and_magic", [6, 1] * 4, 4),
        ("exploding_d6", [5, 5, 5, 5, 5, 1, 5, 5], 2),  # so is the first; the 1 is for morale
    ],
)
def test_rounds_that_run_are_folded_and_the_foe_then_leaves(kit, dice, rounds, tmp_path):
    game = begun(tmp_path, source(kit))
    take(game, FIGHTS[kit][4], dice)
    assert [fold.rounds for fold in game.scene.folds] == [rounds]
    assert [choice.label for choice in game.scene.choices] == ["Go home"]
    assert game.scene.foes == ()


def test_a_fallen_foe_leaves_those_who_fight_together(tmp_path):
    text = source("skill_and_stamina", 'enemy rat "rat":\n    stamina = 2')
    game = begun(tmp_path, text.replace("fight(new ox)", "fight_together([rat, ox])"))
    assert meters(game) == [("rat", (2, 0, 2)), ("ox", (8, 0, 8))]
    take(game, "Attack the rat", [6, 6, 1, 1, 1, 1])
    assert meters(game) == [("ox", (8, 0, 8))]


@pytest.mark.parametrize("kit", FIGHTS)
def test_a_foe_can_hide_its_meter(kit, tmp_path):
    assert meters(begun(tmp_path, source(kit, "    meter is nothing"))) == [("ox", None)]


OWN_NAMES = {
    "stats": "stat meter = 1\nstat meter_top = 2\nstat facing = 3\nstat fold = 4\nstat vary = 5",
    "another kind": """kind taxi:
    meter = "off"
    meter_top = "brass"
taxi cab
rule hail(it):
    ~ it.meter = "on"
on turn_start:
    ~ hail(new cab)""",
    "a kind of foe": """kind poet is KIND:
    meter = "iambic"
    meter_top = "spondee"
poet bard
on turn_start:
    ~ let rival = new bard
    ~ rival.meter = "trochaic"
    {rival.meter + rival.meter_top}""",
}


@pytest.mark.parametrize("kit", FIGHTS)
@pytest.mark.parametrize("names", OWN_NAMES)
def test_a_book_keeps_its_own_names(kit, names, tmp_path):
    game = begun(tmp_path, source(kit, OWN_NAMES[names].replace("KIND", FIGHTS[kit][0])))
    assert game.scene.foes[0].meter

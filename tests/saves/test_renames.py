"""A game saved before `gamebook rename` goes on as if nothing had happened."""

import pytest

from gamebook import Game
from gamebook.books.sources import Book
from gamebook.compiler.build import analyse
from gamebook.tools.renaming.index import Index
from gamebook.tools.renaming.plan import carry_out, plan
from helpers import compiled, write

BOOK = """
stat Gold "Gold" = 5
stat luck "Luck" = 6
var alarms = 0
words sky: calm, stormy
words mood: sad, stormy
var weather = sky.calm
var temper = mood.sad
item old_rope "old rope":
    * [once] Coil the {self}
        ~ luck += 1
item lamp "Lamp"
kind skill "Skills" each player:
    rank = 1
skill riding
kind beast:
    health = 3
    on ambush(bonus):
        * Duck
            ~ luck += bonus
        * Stand
beast wolf
event ambush(bonus)
achievement brave "Brave":
    about = "Fight."

table loot on d6:
    | 1-3 | 1 |
    | 4-6 | 2 |

appendix notes "Notes":
    You have {gold}.

when Gold * 2 > 12:
    ~ alarms += 1
    * Hide it
    * Show it

when weather == sky.stormy and temper == mood.stormy:
    ~ alarms += 10

page gate:
    {first: A gate. | The gate again.}
    * Enter
        ~ gain old_rope
        ~ gain lamp
        ~ weather = stormy
        ~ temper = stormy
        ~ riding.rank += 1
        ~ initial(luck) += 2
        -> 12

page 12:
    ~ let foe = new wolf
    * [once] Count your {Gold} gold {if has lamp: by the lamp | in the dark}
        ~ gold += 2
        ~ again
    * [once, for thing in pack] Polish the {thing}
        ~ again
    * [once here] Rest
        ~ again
    * Fight
        ~ let found = loot()
        ~ let first = fight(foe)
        ~ let second = fight(new wolf)
        ~ gold = (gold) + found + first + second
        ~ award brave
        ~ again
    * Leave -> gate
    * Stop
        {gold} {luck} {initial(luck)} {alarms} {weather} {riding.rank} {visits(gate)} {visits(12)}
        ~ end win

rule fight(foe):
    ~ fire ambush(1)
    ~ while foe.health > 1:
        The {foe} has {foe.health} left.
        * Strike with {luck}
            ~ foe.health -= 1
        * Flee
            ~ return 0
    ~ return 7
"""
ROUTE = [
    *("Enter", "Count", "Hide", "Polish the old", "Coil", "Rest", "Fight", "Strike", "Strike"),
    *("Strike", "Flee", "Leave", "Enter", "Stop"),
]
RENAMES = [
    *("gold", "luck", "alarms", "sky", "sky.stormy", "mood.stormy", "weather", "old_rope", "lamp", "skill"),
    *(
        "riding",
        ".rank",
        "beast",
        ".health",
        "wolf",
        "ambush",
        "brave",
        "loot",
        "notes",
        "gate",
        "12",
        "fight",
    ),
]


def step(game, wanted):
    while (labels := [choice.label for choice in game.scene.choices])[0] == "Duck":
        game.answer("Duck")
    game.answer(next(n for n, label in enumerate(labels, 1) if label.startswith(wanted)))


def seen(game):
    scene = game.scene
    return scene.text, [(c.label, c.enabled) for c in scene.choices], scene.sheets, scene.ending, game.notice


def renamed(path, pairs):
    for old, new in pairs:
        analysis = analyse(Book(str(path)), indexed=True)
        index = Index(analysis)
        carry_out(analysis, plan(index, index.key_for(old), new))
    return analyse(Book(str(path)), cached=False).playable()


@pytest.mark.parametrize(
    "pairs",
    [
        *([(old, "Other")] for old in RENAMES),
        [("12", "2")],
        [("gold", "coins"), ("coins", "purse"), ("sky.stormy", "wild"), ("sky", "heaven")],
        [(old, f"name{n}") for n, old in enumerate(reversed(RENAMES))],
    ],
    ids=lambda pairs: "+".join(old for old, _ in pairs[:4]),
)
def test_a_save_from_any_stop_plays_on_alike(tmp_path, pairs):
    path = write(tmp_path / "tale.book", BOOK)
    game = Game(analyse(Book(str(path)), cached=False).playable(), seed=1)
    saves, scenes = [], []
    for wanted in ROUTE:
        saves.append(game.save())
        scenes.append(seen(game))
        step(game, wanted)
    program = renamed(path, pairs)
    for start, save in enumerate(saves):
        resumed = Game.restore(program, save)
        for at in range(start, len(ROUTE)):
            assert seen(resumed) == scenes[at], (start, at)
            step(resumed, ROUTE[at])
        assert seen(resumed) == seen(game), start


def test_a_first_with_the_name_in_it_stays_met(tmp_path):
    path = write(tmp_path / "tale.book", "stat gold = 1\npage a:\n {first: {gold} | Again.}\n * On -> a\n")
    save = Game(renamed(path, [])).save()
    game = Game.restore(renamed(path, [("gold", "coins")]), save)
    game.answer("On")
    assert game.scene.text == ["Again."]


def test_a_save_in_the_middle_of_a_sum(tmp_path):
    path = write(
        tmp_path / "tale.book",
        """
        stat gold = 1
        rule one():
            ~ return d6 * 0
        rule haggle():
            * Go
            ~ gold += 10
            ~ return 2
        page a:
            * On
            ~ gold = gold + one() + haggle()
            {gold}
            ~ end win
        """,
    )
    game = Game(renamed(path, []))
    game.answer("On")
    game = Game.restore(renamed(path, [("gold", "coins")]), game.save())
    assert game.notice is None
    game.answer("Go")
    assert game.scene.text == ["3"]


def test_a_page_that_had_an_items_name_does_not_take_the_item_away():
    program = compiled('item lamp "Lamp"\npage cellar was lamp:\n ~ gain lamp\n * Wait -> cellar')
    game = Game.restore(program, Game(program).save())
    assert (game.scene.pack, game.notice) == ({"lamp": 1}, None)

"""Saving and restoring is invisible, and every released format still opens."""

import json
import shutil
from contextlib import closing
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gamebook import Game, SaveError, load
from gamebook.books import shelf
from gamebook.books.sources import Book
from gamebook.compiler.build import analyse
from gamebook.saves.store import Place, Store
from gamebook.tools.strategy import decide
from helpers import LIGHTHOUSE, TESTS, compiled, labels, play_json, view

FIXTURES = TESTS / "saves" / "fixtures"


@cache
def program_of(book):
    return analyse(book, cached=False).playable()


def any_answer(game, random):
    ask = game.scene.ask
    if ask and ask.kind == "dice":
        return [random.randint(1, ask.high) for _ in range(ask.faces)]
    return decide(game, [], random)


@pytest.mark.parametrize("book", shelf.bundled(), ids=lambda book: book.name)
@settings(max_examples=3)
@given(seed=st.integers(0, 2**64 - 1), own_dice=st.booleans(), most_players=st.booleans())
def test_restoring_at_every_step_gives_the_same_game(book, seed, own_dice, most_players):
    program, random = program_of(book), Random(seed)
    straight, restored = (
        Game(program, seed, own_dice=own_dice, players=program.players[-most_players]) for _ in range(2)
    )
    seen = [view(straight.scene)]
    while not straight.scene.ending and len(seen) < 50:
        restored = Game.restore(program, restored.save())
        assert (view(restored.scene), restored.notice) == (seen[-1], None)
        answer = any_answer(straight, random)
        seen.append(view(straight.answer(answer)))
        assert view(restored.answer(answer)) == seen[-1]
    assert [scene.events for scene in restored.story()] == [scene[3] for scene in seen]
    while restored.can_undo:
        seen.pop()
        assert view(restored.undo()) == seen[-1]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda text: text[:-40], "damaged"),
        (lambda text: "PK\x03\x04", "not a saved game"),
        (lambda text: '{"format": "other"}', "not a saved game"),
        (lambda text: text.replace('"version":2', '"version":3'), "newer version"),
        (lambda text: text.replace("ighthouse", "ake"), 'belongs to "Lake"'),
        (lambda text: text.replace('"turn":1', '"turn":"1"'), "damaged"),
        (lambda text: "[" * 100_000, "not a saved game"),
        (lambda text: text + " " * 9_000_000, "larger than any save"),
    ],
)
def test_a_save_that_cannot_be_used_says_why(change, message):
    program = load(LIGHTHOUSE)
    with pytest.raises(SaveError, match=message):
        Game.restore(program, change(Game(program).save()))


def test_control_characters_in_a_save_never_reach_a_scene():
    game = Game(load(LIGHTHOUSE), dice=[3, 4])
    game.answer(3)
    save = game.save().replace("Cross the causeway", "\\u001b[2J").replace("Player 1", "\\u009b\\ud800")
    assert all(c.isprintable() for c in "".join(map(str, Game.restore(game.program, save).scene.events[0])))
    assert Game.restore(game.program, save).scene.sheets[0].name == "\ufffd\ufffd"


@pytest.mark.parametrize("version", [1, 2])
def test_every_format_opens(version):
    """The fixture: two players, 55 waits at one menu, and a fight stopped at a half-thrown exploding die."""
    game = Game.restore(load(FIXTURES / "keep"), (FIXTURES / f"save-{version}.json").read_bytes())
    assert (game.notice, game.scene.player, game.scene.ask.prompt) == (None, 2, "Throw another d6")
    assert [(sheet.name, sheet.stats[0].value) for sheet in game.scene.sheets] == [("Ann", "55"), ("Bo", "0")]
    assert game.answer("2").text == ["You deal 8, leaving the wolf 12."]
    for _ in range(5):
        game.undo()
    assert (labels(game), game.scene.stats["waits"], game.scene.pack) == (["Wait", "Go"], 54, {"charm": 1})


def test_version_1_stops_short_of_an_ending_that_it_had_not_reached():
    text = (
        (FIXTURES / "keep" / "keep.book").read_text().replace("    * Strike", "    ~ end lose\n    * Strike")
    )
    files = {"book.yaml": (FIXTURES / "keep" / "book.yaml").read_bytes(), "keep.book": text.encode()}
    program = analyse(Book("keep"), files).playable()
    game = Game.restore(program, (FIXTURES / "save-1.json").read_bytes())
    assert (game.scene.ending, labels(game), game.scene.stats["waits"]) == (None, ["Wait", "Go"], 55)
    assert "taken back" in game.notice


def test_half_a_character_in_a_save_does_not_stop_it_being_written():
    game = Game(compiled('stat name = "Ann"\npage p:\n * Go\n  ~ name += "!"\n  -> p'))
    game.answer(1)
    game = Game.restore(game.program, game.save().replace("Ann", "\\ud800"))
    assert Game.restore(game.program, game.save().encode()).undo().stats == {"name": "\ufffd"}


@pytest.mark.usefixtures("no_home")
def test_store_1_opens(home):
    home.mkdir()
    shutil.copy(FIXTURES / "store-1.sqlite3", home / "saves.sqlite3")
    with closing(Store()) as store:
        assert [(save.book, save.slot) for save in store.listing("")] == [("keep", "autosave")]
        assert json.loads(store.read(Place("", "keep"))[0]) == json.loads(
            (FIXTURES / "save-1.json").read_bytes()
        )
    assert play_json(LIGHTHOUSE, answers=[2])[-1]["pack"] == {"gaff": 1}  # and takes new games

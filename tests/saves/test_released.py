"""Games of the bundled books as the first release saved them, with what that release showed for each."""

import json
import shutil
from functools import cache
from random import Random
from zipfile import ZipFile

import pytest

from fuzz_saves import any_answer
from gamebook import Game, load
from gamebook.books import editions
from gamebook.play.slots import imported
from helpers import TESTS, view

with ZipFile(TESTS / "saves/fixtures/bundled-1.zip") as archive:
    FILES = {name: archive.read(name) for name in archive.namelist()}
NAMES = [name.removesuffix(".save.json") for name in FILES if name.endswith(".save.json")]
book = cache(load)


def opened(name):
    return imported(book(name.split("/")[0]), FILES[f"{name}.save.json"])


def assert_shows(game, then, with_choices):
    scene = game.scene
    now = {
        "page": scene.page,
        "turn": scene.turn,
        "player": scene.player,
        "answers": game.answers,
        "own_dice": game.own_dice,
        "names": [sheet.name for sheet in scene.sheets],
        "stats": [  # a later edition may have more
            {name: scene.ledger.stats(player)[name] for name in stats}
            for player, stats in enumerate(then["stats"], 1)
        ],
        "pack": [scene.ledger.pack(sheet.player) for sheet in scene.sheets],
    }
    if with_choices:
        now["choices"] = [[choice.label, choice.enabled] for choice in scene.choices]
    assert json.loads(json.dumps(now)) == {key: then[key] for key in now}
    for key, parts in ("ask", ("kind", "low", "high", "faces")), ("ending", ("outcome", "title", "player")):
        found = getattr(scene, key)
        assert (found and [getattr(found, p) for p in parts]) == (then[key] and [then[key][p] for p in parts])
    assert game.notice is None


def test_every_book_has_each_kind_of_game():
    kinds = "early", "fight", "late", "real-dice", "finished"
    wanted = {f"{name}/{kind}" for name in ("sea", "castle", "hunt", "paladin", "errant") for kind in kinds}
    assert set(NAMES) == wanted | {"errant/two-players", "errant/two-players-fight"}
    assert {json.loads(FILES[f"{name}.save.json"])["version"] for name in NAMES} == {1}


@pytest.mark.parametrize("name", NAMES)
def test_in_its_own_edition_it_opens_where_it_stood_and_undoes_to_what_the_player_had(name):
    edition = editions.of_version_1(book(name.split("/")[0]))
    game, then = Game.restore(edition, FILES[f"{name}.save.json"]), json.loads(FILES[f"{name}.shown.json"])
    for each in game, Game.restore(edition, game.save()):
        assert_shows(each, then, with_choices=True)
        each.undo()
        assert_shows(each, then["after_undo"], with_choices=True)


@pytest.mark.parametrize("name", NAMES)
def test_in_todays_book_it_opens_on_the_same_page_with_the_same_sheet(name):
    game, then = opened(name), json.loads(FILES[f"{name}.shown.json"])
    assert_shows(game, then, with_choices=False)
    assert_shows(Game.restore(game.program, game.save()), then, with_choices=False)


def test_an_authors_copy_of_a_bundled_book_has_no_earlier_edition(tmp_path):
    shutil.copytree(book("castle").folder, tmp_path / "castle")
    assert editions.of_version_1(load(tmp_path / "castle")) is None


@pytest.mark.parametrize("name", NAMES)
def test_it_plays_on_and_saves(name):
    game, random = opened(name), Random(1)
    if game.scene.ending:
        game.undo()
    first = game.answers
    while game.answers < first + 5 and not game.scene.ending:
        game.answer(any_answer(game.scene, random))
    assert game.answers > first
    assert view(Game.restore(game.program, game.save()).scene) == view(game.scene)

"""Reasons, foes, folds, achievements and endings found, through each reader that needs no screen."""

import re
import shutil
import time
from contextlib import closing

import pytest

from gamebook import Game, load
from gamebook.saves.store import LOCAL, Find, Store
from gamebook_web import create_app
from helpers import TESTS, gamebook, play_json


@pytest.fixture
def ford(tmp_path):
    return shutil.copytree(TESTS / "presentation/ford", tmp_path / "ford")


def plain(book, *lines, flag="--new"):
    return gamebook("play", book, flag, stdin="".join(f"{line}\n" for line in lines)).stdout


def edit(path, old, new):
    path.write_text(path.read_text().replace(old, new))


def test_json_keeps_every_round(ford):
    bank, fight, end, refused = play_json(ford, answers=[2, 1, 1])
    assert [choice["reason"] for choice in bank["choices"]] == ["needs 5 Gold", None]
    assert fight["text"].count("You trade blows.") == 3
    assert fight["foes"] == [{"label": "Grey wolf", "about": "", "meter": {"value": 3, "most": 6}}]
    assert (end["awards"], refused["awards"], "foes" in end) == (["merciful"], [], False)


def test_plain_lines(ford):
    bank, unread, fight, rounds, collar, end, found, _ = plain(
        ford, "/read", 2, "/rounds", "/read", 1, "/found", "/quit"
    ).split("\n> ")
    assert "== 1. The bank ==" in bank and "\n    Pay, or wade.\n" in bank
    assert "nothing more to read" in unread and "miller" in collar
    assert "[3 rounds: Health -3 (now 6)." in fight and "[Facing: Grey wolf 3/6]" in fight
    assert (fight.count("blows"), rounds.count("blows")) == (0, 3)
    assert "[Achievement: Merciful - Spare a beaten foe.]" in end
    assert "Endings found: 1 of 3 · Achievements: 1 of 3" in end
    assert "Across, with 2 gold" in found and "Not yet earned: Rich" in found and "1 is hidden" in found
    assert "Butcher" not in found


def test_finds_outlast_games_renames_and_a_new_id(ford):
    plain(ford, 2, 1)
    edit(ford / "ford.book", 'achievement merciful "Merciful"', 'achievement kindly "Kind" was merciful')
    edit(ford / "ford.book", "award merciful", "award kindly")
    edit(ford / "book.yaml", "numbers:", "id: ford-1\nnumbers:")
    found = plain(ford, 2, 2, "/found")
    assert "Earned: Kind" in found and "Earned: Butcher" in found and "hidden" not in found
    assert "Endings found: 2 of 3 · Achievements: 2 of 3" in gamebook(stdin="q\n").stdout


def test_no_save_keeps_nothing(ford, home):
    assert "Endings found: 2 of 3" in plain(ford, 2, 1, "/undo", 2, flag="--no-save")
    assert not (home / "saves.sqlite3").exists()


def test_an_imported_game_brings_its_achievements(ford, tmp_path):
    edit(ford / "ford.book", "    Words are", "    ~ award rich\n    Words are")
    game = Game(load(ford))
    game.answer(2)
    (tmp_path / "game.json").write_text(game.save())
    gamebook("saves", "import", ford, tmp_path / "game.json")
    assert "Earned: Rich" in plain(ford, "/found", flag="--slot=autosave")


def test_finds_are_pruned_with_their_visitor():
    with closing(Store()) as store:
        for owner in (LOCAL, "visitor"):
            store.add_finds(owner, "sea", [Find("achievement", "brave")])
        store.prune(time.time() - 60)
        assert store.finds("visitor", "sea")
        store.prune(time.time() + 60)
        assert (len(store.finds(LOCAL, "sea")), store.finds("visitor", "sea")) == (1, [])


def test_a_right_to_left_book(ford):
    edit(ford / "book.yaml", "numbers:", "language: he\nnumbers:")
    edit(ford / "ford.book", "Words are cut into the *last* milestone.", "Ann נכנס.")
    client = (app := create_app([ford])).test_client()
    form = dict(re.findall(r'name="(csrf|moment)" value="([^"]*)"', client.get("/books/ford/").text))
    with closing(app.extensions["gamebook"].store):
        page = client.post("/books/ford/new", data=form, follow_redirects=True).text
    assert 'dir="rtl">Ann נכנס.' in page and 'dir="ltr">Pay, or wade.' in page


def test_the_browser(ford):
    app, home = create_app([ford]), "/books/ford/"
    client = app.test_client()

    def post(path, **fields):
        form = dict(re.findall(r'name="(csrf|moment)" value="([^"]*)"', client.get(home + "new").text))
        return client.post(home + path, data=form | fields, follow_redirects=True).text

    with closing(app.extensions["gamebook"].store):
        for page in (client.get("/").text, client.get(home).text):
            assert 'data-theme="greenwood"' in page and f'src="{home}pictures/cover.svg"' in page
        assert client.get(home + "pictures/cover.svg", buffered=True).status_code == 200
        bank = post("new")
        assert "needs 5 Gold" in bank and "Pay, or wade.</blockquote>" in bank and "The collar" not in bank
        assert client.get(home + "appendix/collar").status_code == 404
        fight = post("answer", answer=2)
        [rounds] = re.findall(r'<details class="rounds">(.*?)</details>', fight, re.S)
        assert "3 rounds: Health -3 (now 6)" in rounds and rounds.count("blows") == 3
        assert "Grey wolf" in fight and "miller" in client.get(home + "appendix/collar").text
        end = post("answer", answer=1)
        post("new")
        for page in (end, client.get("/").text):
            assert "Endings found: 1 of 3" in page and "Earned: Merciful" in page and "Butcher" not in page
        assert "Endings found" not in app.test_client().get("/").text

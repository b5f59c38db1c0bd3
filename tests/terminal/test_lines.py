"""The plain and JSON readers, and the shelf, through pipes."""

import json

import pytest

from helpers import LIGHTHOUSE, gamebook, play_json, write


def test_json_has_the_promised_shape():
    scene = play_json(LIGHTHOUSE, "--dice=3,4", answers=["buy a flask of oil (2 coins)", 2])[-1]
    assert scene == {
        "page": "causeway",
        "turn": 1,
        "player": 1,
        "text": ["Nothing troubles you but the spray.", "The last span has fallen into the sea."],
        "rolls": [{"dice": "2d6", "faces": [3, 4], "total": 7, "label": "The crossing"}],
        "changes": [],
        "awards": [],
        "choices": [
            {"label": "Leap the gap", "enabled": True, "chance": "7/12", "reason": None},
            {"label": "Wade across", "enabled": True, "chance": None, "reason": None},
        ],
        "stats": {"nerve": 7, "health": 3, "coins": 0},
        "pack": {"oil": 1},
        "ask": None,
        "ending": None,
        "notice": None,
    }


def test_a_refused_answer_gets_a_notice_and_an_ending_can_be_undone():
    first, refused, _, ended, undone = play_json(LIGHTHOUSE, "--dice=3,4", answers=[9, 3, 2, "/undo"])
    assert refused["notice"] and refused | {"notice": None, "text": first["text"]} == first
    assert (ended["ending"], undone["page"]) == ({"outcome": "lose", "title": "A dark night"}, "causeway")


def test_the_autosave_continues_unless_new_and_an_authors_game_never_touches_it():
    play_json(LIGHTHOUSE, answers=[2])
    assert play_json(LIGHTHOUSE, "--at=lamp_room", "--give=oil")[0]["ending"]["outcome"] == "win"
    assert play_json(LIGHTHOUSE, "--set=coins=9", answers=[1])[-1]["stats"]["coins"] == 7
    assert play_json(LIGHTHOUSE)[0]["pack"] == {"gaff": 1}
    assert play_json(LIGHTHOUSE, "--new")[0]["pack"] == {}


def test_plain_has_no_escapes_and_takes_real_dice():
    out = gamebook("play", LIGHTHOUSE, "--own-dice", stdin="1\n/sheet\n2\n9 9\n3,4\n1\n1 1\n").stdout
    for line in (
        "[Coins -2 (now 0)]",
        "Health: 3/3",
        "The crossing: throw 2d6",
        "A d6 shows from 1 to 6. Type each face, not the total.",
        "1. Leap the gap (58%, 7 in 12)",
        "[Leap the gap, 2d6: 1, 1 = 2, passed]",
        "*** You win: The lamp is lit ***",
    ):
        assert line in out.splitlines()
    assert "\x1b" not in out
    assert "(2 coins) (not available: needs 2 Coins)" in gamebook("play", LIGHTHOUSE, "--set=coins=1").stdout


def test_plain_saves_loads_and_restarts():
    out = gamebook("play", LIGHTHOUSE, stdin="2\n/save one\n/restart\nyes\n/load one\nyes\n/sheet\n").stdout
    assert "  Gaff - Adds 1 to your fighting rolls." in out.splitlines()


def test_a_fault_is_a_notice_and_the_status_is_1(tmp_path):
    book = write(tmp_path / "a.book", "page p:\n * Break\n  {1 / 0}\n * Win\n ~ end win")
    _, faulted, won = play_json(book, answers=[1, 2], status=1)
    assert (faulted["notice"], won["ending"]["outcome"]) == ("a.book:3: fault: division by zero", "win")


def test_undo_can_be_turned_off_and_players_are_named(tmp_path):
    write(tmp_path / "b" / "book.yaml", "undo: no\nplayers: 1-2")
    write(tmp_path / "b" / "a.book", "page p:\n {me}\n * Pass\n ~ end turn")
    _, second, refused = play_json(tmp_path / "b", "--name=Ann", "--name=Bo", answers=[1, "/undo"])
    assert (second["player"], second["text"], refused["notice"]) == (
        2,
        ["Bo"],
        "This book does not allow undo.",
    )
    assert "1 to 2 players" in gamebook("play", tmp_path / "b", "--new", "--players=3", status=2).stderr


def test_the_shelf_starts_a_book_and_then_offers_to_continue_it():
    assert "How many are playing?" in gamebook(stdin="1\n1\n1\n").stdout
    assert "(continue: " in gamebook().stdout.splitlines()[2]


def test_a_locale_that_is_not_utf_8_gets_question_marks(tmp_path):
    book = write(tmp_path / "a.book", "page p:\n “Café” — 日本\n * Go -> p")
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert "?Caf?? ? ??" in gamebook("play", book, stdin="é\n", env=env).stdout


def for_two(tmp_path, outcome="win"):
    write(tmp_path / "b" / "book.yaml", "players: 2")
    text = f'stat gold "Gold" = 0\npage p:\n * Dig\n  ~ gold += d6!\n ~ end {outcome} "Done"'
    return write(tmp_path / "b" / "a.book", text).parent


@pytest.mark.parametrize("reader", ["--plain", "--json"])
def test_two_players_cannot_share_a_name(tmp_path, reader):
    refused = gamebook("play", for_two(tmp_path), reader, "--name=Ann", "--name= ann", status=2)
    assert 'two players are called "ann"' in refused.stderr


@pytest.mark.parametrize(
    ("outcome", "words"), [("win", "Ann wins"), ("draw", "Ann ends the game"), ("lose", "Bo loses")]
)
def test_plain_says_whose_each_thing_is_and_what_a_die_has_shown(tmp_path, outcome, words):
    arguments = "--name=Ann", "--name=Bo", "--own-dice"
    out = gamebook("play", for_two(tmp_path, outcome), *arguments, stdin="1\n6\n6\n2\n1\n1\n").stdout
    for part in (
        "[d6! so far: 6, 6]",
        "[Ann · d6!: 6, 6, 2 = 14]",
        "[Ann · Gold +14 (now 14)]",
        f"*** {words}",
    ):
        assert part in out


def test_json_says_whose_each_thing_is_and_what_a_die_has_shown(tmp_path):
    *_, asked, ended = play_json(for_two(tmp_path), "--name=Ann", "--own-dice", answers=[1, 6, 2])
    assert (asked["ask"]["dice"], asked["ask"]["thrown"]) == ("d6!", [6])
    assert (ended["rolls"][0]["whose"], ended["ending"]["whose"]) == ("Ann", "Ann")
    assert ended["changes"] == ["Ann · Gold +8 (now 8)"]


@pytest.mark.parametrize("encoding", ["cp1252", "ascii", "cp932"])
def test_json_loses_nothing_through_pipes_that_are_not_utf_8(tmp_path, encoding):
    book = write(tmp_path / "a.book", 'page p:\n * 行く\n ~ ask name "Who?"\n “{name}”\n ~ end win')
    out = gamebook("play", book, "--json", stdin="行く\nZoë\n", env={"PYTHONIOENCODING": encoding}).stdout
    assert out.isascii() and json.loads(out.splitlines()[-1])["text"] == ["“Zoë”"]

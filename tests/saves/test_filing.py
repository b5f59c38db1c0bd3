"""What games are filed under: a book's id, the names of slots, and pruning."""

import re
import shutil
import sqlite3
import subprocess
import sys
import time
import unicodedata
from contextlib import closing, suppress

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from gamebook import BookError, UsageError, load
from gamebook.books import sources
from gamebook.play.slots import Slots
from gamebook.saves.store import LOCAL, Place, Store, slot_name
from gamebook.text import fold, one_line
from helpers import TESTS, gamebook, play_json, write

FIXTURES = TESTS / "saves/fixtures"
DAY = 24 * 60 * 60


def counter(folder, identity=None):
    write(folder / "story.book", "stat n = 0\npage p:\n * Go\n  ~ n += 1\n  -> p\n")
    write(folder / "book.yaml", "title: Counter\n" + (f"id: {identity}\n" if identity else ""))
    return folder


def sql(home, statement, *values):
    with closing(sqlite3.connect(home / "saves.sqlite3", isolation_level=None)) as db:
        return db.execute(statement, values).fetchall()


def put(home, owner, book, slot, text, age=0):
    with closing(Store()) as store:
        store.write(Place(owner, book, slot), text, "Title", "Summary", None)
    sql(home, "UPDATE saves SET saved_at = ? WHERE data = ?", int(time.time()) - age, text.encode())


def contents(slots):
    return {save.slot: slots.text(save.slot).decode() for save in slots.listing()}


def test_saves_follow_a_moved_book(tmp_path):
    play_json(counter(tmp_path / "a", "counter-1"), answers=[1, 1])
    moved = (tmp_path / "a").rename(tmp_path / "b")
    assert gamebook("saves").stdout.startswith("id:counter-1 ")
    assert gamebook("saves", "export", "id:counter-1", "-").stdout
    assert play_json(moved)[0]["stats"] == {"n": 2}
    assert gamebook("saves").stdout.startswith(f"{moved} ")
    assert re.search(r"Counter.*continue: 2 answers in", gamebook().stdout)
    gamebook("saves", "copy", moved, "autosave", "spare")
    gamebook("saves", "delete", moved, "autosave")
    [line] = gamebook("saves", "list", moved).stdout.splitlines()
    assert "spare" in line


def test_saves_under_the_path_are_adopted_for_every_owner(tmp_path, home):
    book = counter(tmp_path / "a")
    play_json(book, answers=[1, 1, 1])
    put(home, "visitor", str(book), "autosave", "theirs")
    assert play_json(counter(book, "counter-1"))[0]["stats"] == {"n": 3}
    moved = book.rename(tmp_path / "b")
    assert play_json(moved)[0]["stats"] == {"n": 3}
    with closing(Store()) as store:
        assert contents(Slots.of(store, "visitor", sources.find(moved))) == {"autosave": "theirs"}


def test_adopting_keeps_both_games_of_one_slot(tmp_path, home):
    book, long = counter(tmp_path / "a", "c"), "x" * 40
    for key, slot, text, age in [
        (str(book), "autosave", "newer, by path", 1),
        ("id:c", "autosave", "older, by id", 100),
        ("id:c", "autosave 2", "in the way", 100),
        (str(book), long, "older, by path", 100),
        ("id:c", long, "newer, by id", 1),
    ]:
        put(home, LOCAL, key, slot, text, age)
    with closing(Store()) as store:
        assert contents(Slots.of(store, LOCAL, sources.find(book))) == {
            "autosave": "newer, by path",
            "autosave 2": "in the way",
            "autosave 3": "older, by id",
            long: "newer, by id",
            f"{long[:38]} 2": "older, by path",
        }
        assert len(store.listing(LOCAL)) == 5


def test_an_id_cannot_take_a_bundled_books_saves(tmp_path):
    play_json("sea", answers=[1])
    before = gamebook("saves", "export", "sea", "-").stdout
    assert play_json(counter(tmp_path / "sea", "sea"), answers=[1])[-1]["stats"] == {"n": 1}
    assert gamebook("saves", "export", "sea", "-").stdout == before


@pytest.mark.parametrize("identity", ["/books/other", "two words", "x" * 65, "[a, b]"])
def test_a_bad_id_is_refused_by_name(tmp_path, identity):
    with pytest.raises(BookError, match=r'book.yaml:2.*"id"'):
        load(counter(tmp_path / "a", identity))


@pytest.mark.usefixtures("no_home")
def test_books_with_one_id_are_compiled_apart(tmp_path, home):
    assert [load(counter(tmp_path / name, "Same")).id for name in "ab"] == ["same", "same"]
    assert len(list((home / "cache").iterdir())) == 2


def test_a_compiled_book_finds_its_saves_without_yaml(tmp_path):
    load(book := counter(tmp_path / "a", "c"))
    command = [sys.executable, "-X", "importtime", "-m", "gamebook", "play", book, "--json"]
    imports = subprocess.run(command, input="1\n", capture_output=True, text=True, check=True).stderr
    assert "gamebook.play.slots" in imports and "yaml" not in imports


def test_new_gives_each_book_an_id_of_its_own(tmp_path):
    ways = {"a/tower": [], "b/tower": [], "塔": ["--from=sea"], "x" * 80: ["--kit=opposed_d20"]}
    for folder, how in ways.items():
        gamebook("new", tmp_path / folder, *how)
    assert len({load(tmp_path / folder).id for folder in ways} - {""}) == len(ways)


AWKWARD = "´¨˜ͺᾼİßẞǰŉﷺ\u0301\u0345\u0323\u200b\u00ad\u3000\u3164\x1c\x85 Aa"


@given(st.text(st.sampled_from(AWKWARD) | st.characters(), max_size=6))
@example("´tis done")
@example("a \u200b b")
def test_folding_twice_gives_the_same_name(typed):
    assert fold(fold(typed)) == fold(typed)
    with suppress(UsageError):
        slot_name(typed)  # an empty name is refused
        typed = slot_name(typed)
        assert slot_name(one_line(typed)) == typed


def test_every_character_that_folding_changes_is_folded_once():
    characters = map(chr, range(0x20000))
    changed = [c for c in characters if unicodedata.decomposition(c) or c.casefold() != c]
    assert len(changed) > 5_000
    for character in changed:
        assert fold(fold(character)) == fold(character)
        name = slot_name(f"{character}x {character}")
        assert slot_name(name) == name == one_line(name)


@pytest.mark.usefixtures("no_home")
def test_slots_named_by_the_first_release_can_be_typed_as_listed(home):
    home.mkdir()
    shutil.copy(FIXTURES / "store-1.sqlite3", home / "saves.sqlite3")
    copy = "INSERT INTO saves SELECT owner, book, ?, revision, saved_at, title, summary, checksum, data"
    for stored in (" \u0301tis done", "\u0301tis done", "a  b", " "):  # of "´tis done", "a \u200b b"...
        sql(home, f"{copy} FROM saves WHERE slot = 'autosave'", stored)
    with closing(Store()) as store:
        listed = [save.slot for save in store.listing(LOCAL)]
    assert set(listed) == {"autosave", "\u0301tis done", "\u0301tis done 2", "a b", "unnamed"}
    for slot in listed:
        assert "gamebook-save" in gamebook("saves", "export", "keep", "-", "--slot", slot).stdout
        gamebook("saves", "delete", "keep", slot)
    assert sql(home, "SELECT * FROM saves") == []


@pytest.mark.usefixtures("no_home")
def test_store_2_opens(tmp_path, home):
    home.mkdir()
    shutil.copy(FIXTURES / "store-2.sqlite3", home / "saves.sqlite3")
    with closing(Store()) as store:
        assert store.paths() == {"id:keep-1": "/books/keep"}
        slots = Slots.of(store, LOCAL, sources.find(counter(tmp_path / "a", "keep-1")))
        assert slots.text("autosave") == (FIXTURES / "save-1.json").read_bytes()
        assert slots.finds() == [("achievement", "merciful", ""), ("win", "Home, …", "Home, Ann")]


def test_prune_takes_only_the_games_of_visitors_who_stayed_away(home):
    put(home, LOCAL, "sea", "autosave", "a terminal's", 400 * DAY)
    put(home, "gone", "sea", "autosave", "large" * 200_000, 31 * DAY)
    put(home, "gone", "hunt", "kept", "small", 90 * DAY)
    put(home, "regular", "sea", "autosave", "recent", 29 * DAY)
    put(home, "regular", "hunt", "kept", "an old favourite", 90 * DAY)
    assert "Deleted 2 games" in gamebook("saves", "prune", "--older-than", 30).stdout
    assert sql(home, "SELECT owner FROM saves ORDER BY owner") == [(LOCAL,), ("regular",), ("regular",)]
    assert (home / "saves.sqlite3").stat().st_size < 100_000
    assert "Deleted 2 games" in gamebook("saves", "prune", "--older-than", 0).stdout
    assert sql(home, "SELECT owner FROM saves") == [(LOCAL,)]


@pytest.mark.parametrize("arguments", [[], ["--older-than=-1"], ["--older-than=soon"]])
def test_prune_needs_a_number_of_days(arguments):
    assert "--older-than" in gamebook("saves", "prune", *arguments, status=2).stderr

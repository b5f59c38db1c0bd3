"""Saves are one format. A save holds a checksum of its own text, so two that compare equal are identical."""

import json
import zlib
from random import Random

import pytest

import fuzz_saves
from gamebook import Game, load
from gamebook.books import editions, shelf
from helpers import LIGHTHOUSE, compiled
from machines.comparison import Table, needs_node
from saves import test_edits, test_released, test_sizes
from saves.test_round_trip import FIXTURES

pytestmark = needs_node


def opened_and_played(program, save):
    """Return a table that has opened a save and, unless it was refused, gone both ways from there.

    Details are recorded on opening it, and after every third move from then on.
    """
    table, random = Table(program, seed=2, details_every=3), Random(1)
    if table.make("restore", save) is None:
        for move in ("story", "save", "answer", "answer", "save", "undo", "undo", "undo", "undo", "save"):
            table.make(move, fuzz_saves.any_answer(table.game.scene, random) if move == "answer" else None)
    return table


def save_and_restore(table):
    assert table.make("restore", table.make("save")) is None


@pytest.mark.parametrize("book", [book.name for book in shelf.bundled()])
def test_every_stop_of_a_bundled_book_is_saved_and_opened_alike(javascript, book):
    program, random = load(book), Random(book)
    table = Table(program, players=program.players[:2][-1], own_dice=True, details_every=4)
    while table.game.answers < 30 and not table.game.scene.ending:
        save_and_restore(table)
        table.make("answer", fuzz_saves.any_answer(table.game.scene, random))
    table.make("story")
    javascript.check(table)


def test_every_sort_of_waiting_routine_is_saved_and_opened_alike(javascript):
    table = Table(compiled(test_edits.NESTED), own_dice=True)
    for answer in ["2", "5", "Bind it", "7", "Drink", "Sip", "Pay", "3", "4", "Pay"]:
        table.make("answer", answer)
        save_and_restore(table)
    assert table.game.scene.ending
    javascript.check(table)


def test_numbered_pages_and_names_that_objects_have_keep_their_order(javascript):
    book = "page 9:\n * On -> constructor\npage constructor:\n ~ let __proto__ = d6\n * {__proto__} -> 2\n"
    table = Table(compiled(book + 'page 2:\n "7": 🐉 ,"8":\n * On -> 9'))
    for _ in range(110):
        table.make("answer", 1)
        save_and_restore(table)
    assert '"tallies":[{"9":37,"constructor":37,"2":37}]' in table.game.save()
    javascript.check(table)


def test_a_save_that_would_be_too_large_leaves_out_the_same_stops(javascript):
    loop = ' ~ while true:\n  ~ let mark = d1000000\n  ~ more = ["é{mark}" + t for i in 1..15]\n  * On\n'
    table = Table(compiled(test_sizes.LONG + loop))
    for _ in range(6):
        table.make("answer", 1)
    assert len(json.loads(table.make("save"))["history"]) < 6
    javascript.check(table)


@pytest.mark.parametrize(
    "name", [name for name in test_released.NAMES if not name.endswith(("early", "late"))]
)
def test_a_released_save_opens_alike(javascript, name):
    save = test_released.FILES[f"{name}.save.json"].decode()
    today = test_released.book(name.split("/")[0])
    edition = editions.of_version_1(today)
    # An exported page has no earlier edition, so the two steps of Python's upgrade are compared one by one.
    program, text = (today, Game.restore(edition, save).save()) if "fight" in name else (edition, save)
    table = opened_and_played(program, text)
    assert table.views[1]["result"] is None
    javascript.check(table)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    "edit",
    [("", ""), ("    * Strike", "    ~ end lose\n    * Strike"), ("Wait", "Tarry"), ("charm", "amulet")],
    ids=["unedited", "ending", "reworded", "item gone"],
)
def test_each_format_opens_alike(javascript, tmp_path, version, edit):
    for file in (FIXTURES / "keep").iterdir():
        (tmp_path / file.name).write_text(file.read_text("utf-8").replace(*edit), "utf-8")
    table = opened_and_played(load(tmp_path), (FIXTURES / f"save-{version}.json").read_text("utf-8"))
    assert table.views[1]["result"] is None
    javascript.check(table)


def sealed(text):
    body = text[: text.rindex(',"checksum"')]
    return f'{body},"checksum":"{zlib.crc32(body.encode()):08x}"}}'


CHANGES = {
    "byte order mark": lambda text: "\ufeff" + text,
    "line ends": lambda text: text.replace("\n", "\r\n") + "\r\n",
    "indented": lambda text: json.dumps(json.loads(text), indent=2),
    "half a character": lambda text: text.replace("Player 1", "\\u009b\\ud800"),
    "empty": lambda text: "",
    "cut short": lambda text: text[:-40],
    "deep": lambda text: "[" * 100_000 + "]" * 100_000,
    "vast": lambda text: text + " " * 9_000_000,
    "newer": lambda text: text.replace('"version":2', '"version":3'),
    "another book's": lambda text: text.replace("ighthouse", "ake"),
    "damaged where only undo looks": lambda text: sealed(text.replace('{"answers":0', '{"answers":null')),
    "garbled where only saving looks": lambda text: sealed(text.replace('{"answers":0', "{")),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_changed_file_is_opened_or_refused_alike(javascript, change):
    game = Game(load(LIGHTHOUSE), 1)
    game.answer(2)
    save = CHANGES[change](game.save())
    assert save != game.save()
    javascript.check(opened_and_played(game.program, save))


def test_mangled_saves_are_opened_or_refused_alike(javascript):
    cases = sorted(map(fuzz_saves.case, range(60)), key=lambda case: id(case[0]))
    refused = 0
    for program, save in cases:
        table = opened_and_played(program, save.decode())
        javascript.check(table)
        refused += table.views[1]["result"] is not None
    assert 0 < refused < len(cases)

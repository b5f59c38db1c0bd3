"""`gamebook rename`. What it means for saves is in tests/saves/test_renames.py."""

import os
import re
import shutil

import pytest

from gamebook.books import sources
from gamebook.compiler.build import analyse
from gamebook.errors import GamebookError
from gamebook.tools import scripts, testing
from gamebook.tools.renaming.index import Index
from gamebook.tools.renaming.plan import carry_out, plan
from helpers import gamebook, write

BOOK = """\
stat gold "Gold" = 3 in 0..   // gold is scarce
var luck = 1
words sky: calm, stormy, grey "Overcast"
var weather = calm
item old_rope
kind beast "Beasts":
    health = 2
beast wolf "Wolf":
    health = 4
beast grey_bear
event ambush
achievement brave "Brave":
    about = "Be brave."
table omen(n) on d6:
    | 1-3 | calm |
    | 4-6 | stormy |
rule bite(foe, depth = (1)):
    ~ let harm = depth + luck
    ~ gold -= harm + foe.health
appendix notes "Notes" if gold > 0:
    Notes.
page quay "The Quay":
    Your gold: {( gold )}. {if gold > 1: Much gold, {GOLD}. | None.}
    * [needs gold >= 1, else "Only {gold}"] Sail -> 7
    * Wait -> 7
page 7:
    ~ gain old_rope
    ~ weather = omen(1)
    ~ fire ambush
    ~ award brave
    ~ end win "gold"
"""
SCRIPT = """\
# gold
- name: gold
  at: quay
  set: {gold: 2, weather: sky.stormy}
  give: [old_rope]
  steps:
    - expect: {text: Your gold, holds: ["gold == 2", 'has old_rope and "gold" != ""']}
    - run: |  # gold
        Some gold.
        ~ bite(wolf, gold - 7)
    - run: "~ gold += 0\\n~ gold += 0"
    - {roll: omen(1), dice: [6], result: stormy}
    - {roll: '"stormy"', result: stormy}
    - choose: Sail
      dice: [5]
  expect:
    page: 7
    stats: {gold: 2, weather: stormy, wolf.health: 4}
    pack: {old_rope: 2}
    awards: [brave]
"""


@pytest.fixture
def book(tmp_path):
    write(tmp_path / "book.yaml", "title: Gold\nstart: 'Quay'  # quay\n")
    write(tmp_path / "story.book", BOOK)
    write(tmp_path / "tests/sail.yaml", SCRIPT)
    write(tmp_path / "careful.yaml", "- prefer: gold\n  if: gold > 1 and has old_rope\n")
    return tmp_path


def rename(book, old, new):
    analysis = analyse(sources.find(book), indexed=True)
    index = Index(analysis)
    carry_out(analysis, plan(index, index.key_for(old), new))


def files(book):
    return {path: path.read_bytes() for path in book.rglob("*") if path.is_file()}


def test_a_stat_changes_in_code_and_nowhere_else(book):
    said = gamebook("rename", book, "gold", "coins").stdout
    assert said.endswith("Renamed gold to coins in 15 places.\n")
    assert (book / "story.book").read_text() == (
        BOOK.replace('gold "Gold"', 'coins "Gold" was gold')
        .replace("gold -=", "coins -=")
        .replace("gold >", "coins >")
        .replace("( gold )", "( coins )")
        .replace("{GOLD}", "{coins}")
        .replace("{gold}", "{coins}")
    )
    assert (book / "tests/sail.yaml").read_text() == re.sub(r"gold(?=: 2| ==| - | \+=)", "coins", SCRIPT)
    assert (book / "careful.yaml").read_text() == "- prefer: gold\n  if: coins > 1 and has old_rope\n"
    gamebook("test", book)


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("quay", "dock", 'page dock "The Quay" was quay:'),
        ("7", "70", "page 70 was 7:"),
        ("7", "sea", "page sea was 7:"),
        ("luck", "fate", "var fate was luck = 1"),
        ("sky", "air", 'words air was sky: calm, stormy, grey "Overcast"'),
        ("stormy", "wild", 'words sky: calm, wild "stormy" was stormy, grey "Overcast"'),
        ("grey", "dull", 'words sky: calm, stormy, dull "Overcast" was grey'),
        ("old_rope", "cord", "item cord was old_rope"),  # a label would put it on the sheet
        ("grey_bear", "bruin", 'beast bruin "grey bear" was grey_bear'),
        ("beast", "animal", 'kind animal "Beasts" was beast:'),
        ("wolf", "dog", 'beast dog "Wolf" was wolf:'),
        ("health", "hp", "    hp was health = 2"),
        ("ambush", "trap", "event trap was ambush"),
        ("brave", "bold", 'achievement bold "Brave" was brave:'),
        ("omen", "sign", "table sign(n) was omen on d6:"),
        ("bite", "nip", "rule nip(foe, depth = (1)) was bite:"),
        ("notes", "help", 'appendix help "Notes" was notes if gold > 0:'),
    ],
)
def test_each_sort_gains_was_and_loses_it_on_the_way_back(book, old, new, line):
    write(book / "book.yaml", "start: quay\n")
    before = files(book)
    rename(book, old, new)
    assert line in (book / "story.book").read_text().splitlines()
    analysis = analyse(sources.find(book), cached=False)
    for script in scripts.read(str(book / "tests/sail.yaml")):
        testing.run(analysis, script)
    rename(book, new, old)
    assert files(book) == before


def test_the_start_follows_and_old_names_add_up(book):
    rename(book, "quay", "dock")
    rename(book, "dock", "pier")
    assert (book / "book.yaml").read_text() == "title: Gold\nstart: 'pier'  # quay\n"
    assert 'page pier "The Quay" was quay, dock:' in (book / "story.book").read_text()


@pytest.mark.parametrize(
    ("encoding", "mark", "end"),
    [
        ("utf-8", "\ufeff", "\r\n"),
        ("cp1252", "", "\r\n"),
        ("utf-16-le", "\ufeff", "\r\n"),
        ("utf-16-be", "\ufeff", "\n"),
        ("utf-8", "", "\r"),
    ],
)
def test_encoding_line_ends_and_mode_are_kept(tmp_path, encoding, mark, end):
    text = mark + "stat {} = 1\npage a:\n\tL’été déjà passé, {{{}}} pièces.  \n\t~ end win".replace("\n", end)
    path = tmp_path / "a.book"
    path.write_bytes(text.format("gold", "gold").encode(encoding))
    path.chmod(0o640)
    rename(path, "gold", "écus")
    assert path.read_bytes() == text.format("écus was gold", "écus").encode(encoding)
    assert path.stat().st_mode & 0o777 == 0o640
    if encoding == "cp1252":
        with pytest.raises(GamebookError, match="cannot hold that name"):
            rename(path, "écus", "金")


def test_a_script_may_be_indented_with_tabs(book):
    script = write(book / "tests/sail.yaml", "expect:\n\tstats:\n\t\tgold: 3\n\tholds: gold > 0\n")
    rename(book, "gold", "coins")
    assert script.read_text() == "expect:\n\tstats:\n\t\tcoins: 3\n\tholds: coins > 0\n"


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("gold", "luck", "would break the book"),
        ("gold", "if", "would break the book"),
        ("gold", "12", "would break the book"),
        ("luck", "depth", "hide the other|would break"),
        ("gold", "two words", "not a name"),
        ("glod", "coins", 'did you mean "gold"'),
        ("gold", "gold", "already"),
        ("health", "meter", "the sheet shows"),
    ],
)
def test_harm_is_refused_and_nothing_changes(book, old, new, why):
    before = files(book)
    with pytest.raises(GamebookError, match=why):
        rename(book, old, new)
    assert files(book) == before


def test_a_script_at_fault_stops_it(book):
    write(book / "tests/bad.yaml", "expect:\n  holds: gold >\n")
    before = files(book)
    assert "bad.yaml:2" in gamebook("rename", book, "gold", "coins", status=1).stderr
    assert files(book) == before


def test_a_failure_to_write_puts_the_other_files_back(book, monkeypatch):
    before, replace = files(book), os.replace

    def failing(source, target):
        if str(target).endswith("sail.yaml"):
            raise PermissionError(13, "Permission denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", failing)
    with pytest.raises(GamebookError, match=r"sail\.yaml cannot be written"):
        rename(book, "gold", "coins")
    assert files(book) == before


def test_a_dry_run_changes_nothing(book):
    before = files(book)
    assert "Would rename" in gamebook("rename", book, "gold", "coins", "--dry-run").stdout
    assert files(book) == before


def test_a_kit_and_a_bundled_book_are_left_alone(tmp_path):
    folder = shutil.copytree(os.path.join(sources.STORIES, "starter/skill_and_stamina"), tmp_path / "mine")
    assert "belongs to the kit" in gamebook("rename", folder, "stamina", "puff", status=1).stderr
    assert "--from sea" in gamebook("rename", "sea", "a", "b", status=2, cwd=tmp_path).stderr


def test_a_stat_and_a_field_that_are_read_alike_change_together(tmp_path):
    text = "stat {0} = 1\nkind foe:\n {0} = 2\nrule f(x):\n ~ return x.{1}\npage a:\n {{f(me)}}\n ~ end win"
    path = write(tmp_path / "a.book", text.format("gold", "gold"))
    rename(path, "gold", "coins")
    assert path.read_text() == text.format("coins was gold", "coins")


def test_a_name_in_a_drawing(tmp_path):
    text = "stat {0} = 1\npage a:\n    ```\n      gold\t|{{{1}}}--{{({1})}}\n    ```\n    ~ end win\n"
    path = write(tmp_path / "a.book", text.format("gold", "gold"))
    rename(path, "gold", "coins")
    assert path.read_text() == text.format("coins was gold", "coins")

"""A check must be able to fail: text is read whole, and what tests nothing is refused or warned of."""

import json

import pytest

from gamebook import GamebookError, load
from gamebook.books import sources
from gamebook.compiler.build import analyse
from gamebook.tools import scripts, testing
from helpers import gamebook, write

BOOK = """
stat hp "Health" = 3 in 0..5
stat top = d2 + 4
stat luck = 1 in 0..top
stat alias = "Agent #1"
item rope "Coil of rope"
item lamp "Lamp"
page hall "The Great Hall":
    You are in room #4.
    ~ gain rope
    * Door #1
        ~ ask said "Password #1?"
        ~ alias = said
        ~ again
    * Door #2
        ~ end win "Exit #2"
    * [if hp > 4] Ring the *brass* bell -> cellar
    * [if hp > 4] Buy {lamp} for {hp} gold -> cellar
page cellar "Cellar":
    It is dark.
    ~ hp -= luck
    ~ end lose
"""


@pytest.fixture
def book(tmp_path):
    return write(tmp_path / "b" / "a.book", BOOK).parent


def warnings(book, text):
    analysis = analyse(sources.find(book))
    doubts = testing.Doubts(analysis.playable())
    for script in scripts.read(str(write(book / "tests" / "a.yaml", text))):
        testing.run(analysis, script, doubts=doubts)
    return doubts.warnings


def test_a_stat_set_out_of_range_is_warned_of_in_a_script_and_a_roll(book):
    assert "starts at 5" in warnings(book, "set: {hp: 9}\nexpect: {page: hall}")[0]
    assert "starts at 5" in gamebook("roll", book, "hp", "--set", "hp=9").stderr


def test_a_manifest_is_read_whole_and_keeps_its_comments(book):
    write(
        book / "book.yaml",
        """
        #a comment
        title: Lone Fox #2: The Return  # a comment
        blurb: #1 in the north, and #2 in the south ## a comment
        author:
          - Team #9
        credits: "Mine" #a comment
        language: no #Norwegian
        players: 1-2 #hot seat
        start: cellar #for now
        undo: no #harsh
        """,
    )
    found = load(book)
    assert (found.title, found.author, found.credits) == ("Lone Fox #2: The Return", "Team #9", "Mine")
    assert found.blurb == "#1 in the north, and #2 in the south"
    assert (found.language, found.players, found.start, found.undo) == ("no", range(1, 3), "cellar", False)


@pytest.mark.parametrize(
    "script",
    [
        "expect:\n  text: “room #4” # a comment\n  no_text: room #7\n  choices:\n  - Door #1\n  - Door #2",
        "steps: #two\n- Door #2\nexpect:\n  ending: Exit #2",
        "steps:\n- choose: Door #2\nexpect:\n  ending: win #at last",
        "seed: 1 #any\nat: hall #here\nset:\n  hp: 2 #low\nexpect:\n  stats:\n    hp: 2 #still",
        'set:\n  alias: Agent #7\nexpect:\n  holds: alias == "Agent #7"\n  stats:\n    alias: Agent #7',
        'steps:\n- answer: 1 #first\n- answer: Key #3\nexpect:\n  stats: {alias: "Key #3"}',
        "steps:\n- roll: alias #text\n  result: Agent #1",
        "expect: {not_offered: [ring the brass bell, Buy lamp for 12 gold, lamp], no_text: [dark, dragon]}",
    ],
)
def test_a_sound_script_passes_without_a_word(book, script):
    assert warnings(book, script) == []


@pytest.mark.parametrize(
    ("script", "complaint"),
    [
        ("expect:\n  text: You are in room #7", 'text with "You are in room #7"'),
        ("expect:\n  text:\n  - room #7", 'text with "room #7"'),
        ("expect:\n  offered: Door #3", 'a choice with "Door #3"'),
        ("steps:\n- Door #1\nexpect:\n  ask: Password #2", 'a question with "Password #2"'),
        ("expect: {text: room #7}\nseed: 1", 'a.yaml:1:21: the # of "#7" starts a comment'),
        ("expect:\n  text: room #7 is\n    dark", 'a.yaml:2:14: the # of "#7" starts a comment'),
        ("expect:\n  chance:\n    Door #2: 1/2", 'the # of "#2" starts a comment'),
        ("expect: {choices: [Who goes there?]}", "needs quotes"),
        ('expect: {text: " "}', "blank phrase"),
        ('expect: {text: [room, ""]}', "blank phrase"),
        ('expect: {text: "\\u200b"}', "blank phrase"),
    ],
)
def test_a_script_that_is_wrong_or_empty_does_not_pass(book, script, complaint):
    with pytest.raises(GamebookError) as caught:
        warnings(book, script)
    assert complaint in str(caught.value)


@pytest.mark.parametrize(
    ("expect", "warning"),
    [
        ("no_text: The Great Hall", "is a title"),
        ("no_text: great hall", "is a title"),
        ("no_text: Cellar", "is a title"),
        ("no_text: Coil of rope", "is a change"),
        ('no_text: "Gained: Lamp"', "is a change"),
        ("no_text: Health -1", "is a change"),
        ("not_offered: Ring the bras bell", "no choice in the book"),
        ("not_offered: Buy lantern", "no choice in the book"),
        ("not_offered: Swim", "no choice in the book"),
    ],
)
def test_a_check_that_cannot_fail_is_warned_of(book, expect, warning):
    [found] = warnings(book, f"expect:\n  {expect}")
    assert "a.yaml:2: warning: " in found and warning in found


def test_a_warning_does_not_fail_the_command(book):
    write(book / "tests" / "a.yaml", "expect: {not_offered: Swim}")
    done = gamebook("test", book)
    assert done.stdout == "1 passed, 0 failed\n" and '"Swim", so this cannot fail' in done.stderr


def test_a_stat_set_out_of_range_is_warned_of(book, tmp_path):
    said = 'warning: 9 is outside the range of "hp", so it starts at 5.\n'
    done = gamebook("odds", book, "hp", "--set", "hp=9", "--json")
    assert (json.loads(done.stdout)["outcomes"], done.stderr) == ({"5": "1/1"}, said)
    assert gamebook("odds", book, "hp", "--set", "hp=5", "--set", "luck=5").stderr == ""
    assert "after some starting rolls" in gamebook("odds", book, "luck", "--sweep", "luck=5,6").stderr
    small = write(tmp_path / "a.book", "stat hp = 3 in 0..5\npage p:\n    {hp}\n    ~ end win\n")
    assert gamebook("solve", small, "--set", "hp=9").stderr == said

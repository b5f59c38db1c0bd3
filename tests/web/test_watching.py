"""`play --watch`: noticing an edit, and what the terminal readers make of it."""

import pexpect.popen_spawn
import pytest

from gamebook.books import sources, watching
from helpers import COMMAND, write


@pytest.mark.parametrize("name", ["b", "b/a.book"])
def test_the_stamp_follows_a_picture_that_comes_changes_and_goes(tmp_path, name):
    write(tmp_path / "b" / "a.book", "page p:\n ![A tower](art/tower (1).svg)\n ~ end win")
    book, picture = sources.find(tmp_path / name), tmp_path / "b" / "art" / "tower (1).svg"
    missing = watching.stamp(book)
    write(tmp_path / "b" / "notes.txt", "No part of the book.")
    assert watching.stamp(book) == missing
    write(picture, "<svg/>")
    first = watching.stamp(book)
    write(picture, "<svg></svg>")
    assert len({missing, first, watching.stamp(book)}) == 3
    picture.unlink()
    assert watching.stamp(book) == missing


BOOK = """\
page a:
 * On
  Old steps.
  -> b
page b:
 Old words, {6 / 2} of them.
 * Stay -> b
"""


class Author:
    """Plays through a pipe, and edits between answers."""

    def __init__(self, path, reader):
        self.path = write(path, BOOK)
        self.child = pexpect.popen_spawn.PopenSpawn(
            [*COMMAND, "play", str(path), "--watch", reader], encoding="utf-8"
        )
        self.prompt = "\n> " if reader == "--plain" else "}\n"
        self.child.expect_exact(self.prompt)

    def send(self, line, text=None):
        if text:
            write(self.path, text)
        self.child.sendline(line)
        self.child.expect_exact(self.prompt)
        return self.child.before + self.prompt


@pytest.fixture(params=["--plain", "--json"])
def author(request, tmp_path):
    author = Author(tmp_path / "a.book", request.param)
    assert "Old words" in author.send("1")
    yield author
    author.child.sendeof()
    author.child.expect(pexpect.EOF)
    author.child.wait()
    author.child.proc.stdout.close()


def test_warnings_are_shown_as_they_come(author):
    assert "unreachable-page" in author.send("", BOOK + "page lost:\n -> a\n")
    assert "unreachable-page" not in author.send("", BOOK)


def test_a_fault_in_an_answer_comes_with_its_line(author):
    author.send("", BOOK.replace("Stay -> b", "Stay\n  Oops {1 / 0}.\n  -> b"))
    shown = author.send("1")
    assert "a.book:8: fault: division by zero" in shown and "Oops {1 / 0}." in shown


def test_redraw_takes_in_the_prose_before_the_last_jump(author):
    shown = author.send("", BOOK.replace("Old", "Fresh"))
    assert "Fresh steps." in shown and "Fresh words" in shown


def test_redraw_shows_a_fault_and_keeps_the_place_until_it_is_mended(author):
    shown = author.send("", BOOK.replace("6 / 2", "6 / 0"))
    assert "a.book:6: fault: division by zero" in shown and "{6 / 0} of them." in shown
    assert "division by zero" in author.send("1")
    assert "Old words, 2 of them." in author.send("", BOOK.replace("6 / 2", "6 / 3"))

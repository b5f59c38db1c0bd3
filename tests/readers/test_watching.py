"""`play --watch`: noticing an edit, and what the terminal readers make of it."""

import pytest

from gamebook import sources, watching
from helpers import write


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
